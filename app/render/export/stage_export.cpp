#include "render/export/stage_export.h"

#include "render/export/pdf_writing.h"

#include <QBuffer>
#include <QPdfWriter>

namespace movalab {
namespace {

/// Runs `draw` on a canvas of this size, which is scaled to fit the painter's device.
void paintOnPage(QPainter& painter, const QSizeF& size, const std::function<void(Canvas&)>& draw)
{
    const QSizeF device(painter.device()->width(), painter.device()->height());
    const double scale = std::min(device.width() / size.width(), device.height() / size.height());
    Canvas canvas(painter, lightColours());
    stage::paintScaled(canvas, alignedBox(size * scale, QRectF({}, device), Qt::AlignTop), scale,
                       [&](const QRectF&) { draw(canvas); });
}

} // namespace

QImage imageOf(const stage::StepView& stepView)
{
    QImage image(1920, 1080, QImage::Format_RGB32);
    image.fill(lightColours().window);
    QPainter painter(&image);
    paintOnPage(painter, stage::slideSize, [&](Canvas& canvas) { stage::paintSlide(canvas, stepView); });
    painter.end();
    return image;
}

QByteArray pngOf(const stage::StepView& stepView)
{
    QBuffer buffer;
    imageOf(stepView).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray slidesOf(const QString& title, const std::vector<stage::StepView>& stepViews)
{
    return writtenPdf(title, slideLayout(), [&](QPdfWriter& writer) {
        QPainter painter(&writer);
        for (const stage::StepView& stepView : stepViews) {
            if (&stepView != &stepViews.front()) {
                writer.newPage();
            }
            paintOnPage(painter, stage::slideSize, [&](Canvas& canvas) { stage::paintSlide(canvas, stepView); });
        }
    });
}

QByteArray pdfOf(const stage::Handout& handout)
{
    const QPageLayout layout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {11, 11, 11, 11},
                             QPageLayout::Millimeter);
    return writtenPdf(handout.title, layout, [&](QPdfWriter& writer) { printHandout(handout, writer); });
}

void printHandout(const stage::Handout& handout, QPagedPaintDevice& printer)
{
    QPainter painter;
    if (!painter.begin(&printer)) {
        throw UserError(Tr::tr("The printer did not start. Choose another, or export the handout as a PDF."));
    }
    paintOnPage(painter, stage::handoutSize, [&](Canvas& canvas) { stage::paintHandout(canvas, handout); });
}

} // namespace movalab
