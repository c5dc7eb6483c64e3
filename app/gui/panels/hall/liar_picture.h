#pragma once

#include "gui/panels/hall/hall_picture.h"

namespace movalab::hall {

/// "Catch the liar" on the projector: a tile for each student, and those still fooled against the theory's curve.
class LiarPicture : public HallPicture {
public:
    LiarPicture(const Hall& hall, const JoinAddress& address)
        : HallPicture(hall, address, Tr::tr("The liar and the room"))
    {
    }

protected:
    void draw(Canvas& canvas, const QRectF& room) const override;

private:
    void drawStudents(Canvas& canvas, const QRectF& box, long round) const;
};

} // namespace movalab::hall
