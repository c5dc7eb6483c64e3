#pragma once

#include "gui/panels/hall/hall_picture.h"

namespace movalab::hall {

/// "Check my signature" on the projector: each published document, and who has had it confirmed or denied.
class DocumentsPicture : public HallPicture {
public:
    DocumentsPicture(const Hall& hall, const JoinAddress& address);

    /// Shows only who has checked what, so that the first student does not give the answers away.
    void setHidesVerdicts(bool hides) { m_hidesVerdicts = hides; }

protected:
    void draw(Canvas& canvas, const QRectF& room) const override;

private:
    void drawDocument(Canvas& canvas, QRectF box, const PublishedDocument& document) const;

    /// The id of the document whose card fills the picture, so that all its names show; empty if none does.
    QByteArray m_enlarged;
    bool m_hidesVerdicts = false;
    std::function<void(const QByteArray& id)> m_toggleEnlarged;
};

} // namespace movalab::hall
