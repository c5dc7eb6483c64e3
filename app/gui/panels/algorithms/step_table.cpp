#include "gui/panels/algorithms/step_table.h"

#include "render/formulas/formula_lines.h"
#include "text/formula/builders.h"
#include "text/formula/writers.h"

#include <numeric>

namespace movalab {
namespace {

constexpr double stepTablePixels = 18;
constexpr double stepTableRowHeight = 24;
constexpr double stepTableColumnGap = 12;

} // namespace

StepTable::StepTable()
    : FillingPicture({330, 140}, Tr::tr("Steps so far")),
      m_choose([this](std::size_t frame) { emit frameChosen(frame); })
{
}

void StepTable::setExploration(const Exploration& exploration)
{
    m_invariant = exploration.invariant;
    m_headings = QList{Formula()} << exploration.columns;
    m_rows.clear();
    m_columnWidths.assign(m_headings.size(), 0);
    const auto measure = [this](const QList<Formula>& cells) {
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const double width = cells[column].isEmpty() ? 0 : layOut(cells[column], stepTablePixels).width;
            m_columnWidths.at(column) = std::max(m_columnWidths.at(column), width + stepTableColumnGap);
        }
    };
    measure(m_headings);
    for (const Frame& step : exploration.frames) {
        measure(m_rows.emplace_back(QList{formula::remark(step.rule)} << step.cells));
    }
    showFrame(0, 0);
}

void StepTable::showFrame(std::size_t frame, std::size_t lastListed)
{
    m_frame = frame;
    m_lastListed = lastListed;
    contentChanged();
}

void StepTable::drawCells(Canvas& canvas, QRectF box, const QList<Formula>& cells, const QColor& ink) const
{
    // Spare room widens the columns, and a lack of it shrinks the type of them all alike.
    const double stretch = box.width() / std::accumulate(m_columnWidths.begin(), m_columnWidths.end(), 0.0);
    const double pixels = std::floor(stepTablePixels * std::clamp(stretch, Canvas::leastScale, 1.0));
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const QRectF cell = cutFromLeft(box, m_columnWidths.at(column) * stretch).adjusted(3, 0, -3, 0);
        canvas.formula(cell, cells[column],
                       {pixels, ink, false, (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter});
    }
}

void StepTable::draw(Canvas& canvas, const QRectF& room) const
{
    const Colours& colours = canvas.colours();
    QRectF rest = room.adjusted(4, 3, -4, -3);
    const double invariantHeight = layOutLines({m_invariant}, stepTablePixels, rest.width()).size.height();
    canvas.formulaLines(cutFromTop(rest, std::min(invariantHeight, rest.height() * 0.42)), {m_invariant},
                        {stepTablePixels, colours.text, false, Qt::AlignLeft | Qt::AlignTop});
    if (m_rows.empty()) {
        return;
    }
    const QRectF headings = cutFromTop(rest, stepTableRowHeight);
    drawCells(canvas, headings, m_headings, colours.muted);
    canvas.painter().setPen(colours.border);
    canvas.painter().drawLine(headings.bottomLeft(), headings.bottomRight());
    cutFromTop(rest, 2);

    // The row after the marked one stays in sight, so that clicks can lead to every listed step.
    const auto fitting = static_cast<std::size_t>(std::max(1, qFloor(rest.height() / stepTableRowHeight)));
    const std::size_t end = std::min(m_lastListed + 1, std::max(m_frame + 2, fitting));
    const std::size_t begin = end - std::min(fitting, end);
    if (begin > 0) {
        canvas.text(headings.adjusted(3, 0, 0, 0), Tr::tr("↑ %1 more").arg(begin),
                    {13, colours.muted, false, Qt::AlignLeft | Qt::AlignVCenter});
    }
    for (std::size_t frame = begin; frame < end; ++frame) {
        const QRectF line = cutFromTop(rest, stepTableRowHeight);
        if (frame == m_frame) {
            canvas.card(line, colours.highlight, {}, 5);
        }
        const Formula whole = formula::listed(m_rows.at(frame));
        canvas.group({line, formula::plainText(whole), whole, std::bind_front(m_choose, frame)},
                     [&] { drawCells(canvas, line, m_rows.at(frame), colours.text); });
    }
}

} // namespace movalab
