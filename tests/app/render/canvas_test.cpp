#include "render/drawing/canvas.h"
#include "support/suite.h"

#include <QBitmap>
#include <QImage>

namespace movalab::test {

class CanvasTest : public QObject {
    Q_OBJECT

    /// The smallest box, in the painter's units, around all that is painted when the text is put into `box`.
    static QRectF inkOf(const QString& text, const QRectF& box, double scale)
    {
        QImage image(QSize(400, 160) * scale, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.scale(scale, scale);
        Canvas canvas(painter, lightColours());
        canvas.card(box, Qt::transparent); // A card without a border leaves the painter without a pen.
        canvas.text(box, text, {16, Qt::black, true, Qt::AlignLeft | Qt::AlignVCenter});
        painter.end();
        const QRect ink = QRegion(QBitmap::fromImage(image.createAlphaMask())).boundingRect();
        return {QPointF(ink.topLeft()) / scale, QSizeF(ink.size()) / scale};
    }

private slots:
    void aTextOnACardStaysInItsBoxAtEveryWidth()
    {
        for (const double height : {21.0, 42.0}) {
            for (const double scale : {0.83, 1.0, 1.17}) {
                for (int quarters = 440; quarters < 760; ++quarters) {
                    const QRectF box(50, 50, quarters / 4.0, height);
                    const QRectF ink = inkOf(u"3  La fonction secrète"_s, box, scale);
                    QVERIFY2(!ink.isEmpty() && box.adjusted(-3, -3, 3, 3).contains(ink),
                             qPrintable(u"%1 by %2 at %3"_s.arg(box.width()).arg(height).arg(scale)));
                }
            }
        }
    }
};

MOVALAB_SUITE(CanvasTest);

} // namespace movalab::test

#include "canvas_test.moc"
