#include "render/drawing/qr_code.h"

#include <qrcodegen/qrcodegen.hpp>

namespace movalab {

void drawQrCode(Canvas& canvas, const QRectF& box, const QString& text)
{
    constexpr int margin = 4; // in modules, as the standard asks
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    QImage modules(code.getSize() + 2 * margin, code.getSize() + 2 * margin, QImage::Format_RGB32);
    modules.fill(Qt::white);
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            modules.setPixelColor(x + margin, y + margin, code.getModule(x, y) ? Qt::black : Qt::white);
        }
    }
    const double side = std::min(box.width(), box.height());
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(alignedBox({side, side}, box), modules);
    painter.restore();
}

} // namespace movalab
