#include "render/homework/step_chart.h"

#include "render/drawing/boxes.h"
#include "render/export/pdf_writing.h"

#include <QPdfWriter>

namespace movalab::homework {
namespace {

constexpr double stepChartHeadHeight = 54;
constexpr double stepSectionHeight = 32;
constexpr double stepRowHeight = 20;
constexpr Qt::Alignment atLineStart = Qt::AlignLeft | Qt::AlignVCenter;

void paintStepLegend(Canvas& canvas, QRectF line, long handInCount)
{
    const Colours& colours = canvas.colours();
    for (const auto& [colour, name] :
         {std::pair(colours.bad, Tr::tr("wrong")), {colours.muted, Tr::tr("left empty")}}) {
        canvas.card(alignedBox({12, 12}, cutFromLeft(line, 18), atLineStart), colour, {}, 2);
        canvas.text(cutFromLeft(line, 84), name, {13, colours.text, false, atLineStart});
    }
    canvas.text(line, Tr::tr("A full bar is all who handed in: %1.").arg(handInCount),
                {13, colours.muted, false, atLineStart});
}

} // namespace

StepChart::StepChart(const Gradebook& gradebook) : m_handInCount(gradebook.handInCount())
{
    for (qsizetype index = 0; index < gradebook.assignment.sections.size(); ++index) {
        m_sections.append({gradebook.assignment.numberedTitle(index), gradebook.talliesOf(index)});
    }
}

double StepChart::height() const
{
    double sum = stepChartHeadHeight;
    for (const auto& [title, tallies] : m_sections) {
        sum += stepSectionHeight + stepRowHeight * static_cast<double>(tallies.size());
    }
    return sum;
}

void StepChart::paint(Canvas& canvas) const
{
    const Colours& colours = canvas.colours();
    QRectF rest(0, 0, width, height());
    canvas.text(cutFromTop(rest, 30), Tr::tr("Which steps the class got wrong"), {18, colours.text, true, atLineStart});
    paintStepLegend(canvas, cutFromTop(rest, stepChartHeadHeight - 30), m_handInCount);
    for (const auto& [title, tallies] : m_sections) {
        canvas.text(cutFromTop(rest, stepSectionHeight).adjusted(0, 8, 0, 0), title,
                    {14, colours.text, true, atLineStart});
        for (const StepTally& tally : tallies) {
            paintTally(canvas, cutFromTop(rest, stepRowHeight), tally);
        }
    }
}

void StepChart::paintTally(Canvas& canvas, QRectF line, const StepTally& tally) const
{
    const Colours& colours = canvas.colours();
    const QString counts = filled(Tr::tr("%1 wrong, %2 empty"), tally.wrong, tally.empty);
    canvas.group({line, Tr::tr("%1: %2").arg(tally.column.number() + u' ' + tally.column.step, counts)}, [&] {
        canvas.text(cutFromLeft(line, 30), tally.column.number(), {13, colours.muted, false, atLineStart});
        canvas.text(cutFromLeft(line, 180), tally.column.step, {13, colours.text, false, atLineStart});
        const QRectF note = cutFromRight(line, 150).adjusted(8, 0, 0, 0);
        if (tally.wrong + tally.empty > 0) {
            canvas.text(note, counts, {13, colours.text, false, atLineStart});
        }
        QRectF track = line.adjusted(0, 3, 0, -3);
        const double perStudent = track.width() / static_cast<double>(std::max(m_handInCount, 1L));
        canvas.painter().fillRect(track, colours.publicFill);
        for (const auto& [count, colour] : {std::pair(tally.wrong, colours.bad), {tally.empty, colours.muted}}) {
            // A PDF reader shows even a bar without width as a hairline.
            if (count > 0) {
                canvas.painter().fillRect(cutFromLeft(track, perStudent * static_cast<double>(count)), colour);
            }
        }
    });
}

QByteArray StepChart::pdf() const
{
    constexpr double margin = 20;
    const QPageSize size(QSizeF(width + 2 * margin, height() + 2 * margin), QPageSize::Point, {},
                         QPageSize::ExactMatch);
    return writtenPdf(Tr::tr("Which steps the class got wrong"), {size, QPageLayout::Portrait, {}},
                      [&](QPdfWriter& writer) {
                          writer.setResolution(72); // one unit is then one point
                          QPainter painter(&writer);
                          painter.translate(margin, margin);
                          Canvas canvas(painter, lightColours());
                          paint(canvas);
                      });
}

} // namespace movalab::homework
