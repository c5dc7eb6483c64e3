#pragma once

#include "gui/panels/hall/hall_picture.h"
#include "storage/key.h"

namespace movalab::hall {

/// The large QR code with the address, and those who have joined.
class JoinPicture : public HallPicture {
public:
    JoinPicture(const Hall& hall, const JoinAddress& address) : HallPicture(hall, address, Tr::tr("How to join")) {}

    /// Shows the key's fingerprint and its warnings.
    void setKey(const Key& key);

protected:
    void draw(Canvas& canvas, const QRectF& room) const override;

private:
    void drawCode(Canvas& canvas, QRectF box) const;
    void drawRoom(Canvas& canvas, QRectF box) const;

    QString m_fingerprint;
    QString m_warning;
};

} // namespace movalab::hall
