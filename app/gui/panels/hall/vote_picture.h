#pragma once

#include "gui/panels/hall/hall_picture.h"

namespace movalab::hall {

/// "Vote" on the projector: the question, how many have answered, and the bars once they are revealed.
class VotePicture : public HallPicture {
public:
    VotePicture(const Hall& hall, const JoinAddress& address) : HallPicture(hall, address, Tr::tr("The vote")) {}

protected:
    void draw(Canvas& canvas, const QRectF& room) const override;
};

} // namespace movalab::hall
