#pragma once

#include "gui/widgets/drawings/filling_picture.h"
#include "teaching/algorithms/exploration.h"

namespace movalab {

/// What stays true during an algorithm, above a table of its steps so far. Where room is short, it shows the latest
/// rows. A click on a row goes to that step.
class StepTable : public FillingPicture {
    Q_OBJECT

public:
    StepTable();

    /// The columns are measured with all rows, so that they do not move from step to step.
    void setExploration(const Exploration& exploration);
    /// Lists the steps up to `lastListed`, and marks that of `frame`.
    void showFrame(std::size_t frame, std::size_t lastListed);

signals:
    void frameChosen(std::size_t frame);

protected:
    void draw(Canvas& canvas, const QRectF& room) const override;

private:
    void drawCells(Canvas& canvas, QRectF box, const QList<Formula>& cells, const QColor& ink) const;

    Formula m_invariant;
    QList<Formula> m_headings;
    /// A row for each frame. Its first cell is the name of the step's rule.
    std::vector<QList<Formula>> m_rows;
    std::vector<double> m_columnWidths;
    std::size_t m_frame = 0;
    std::size_t m_lastListed = 0;
    std::function<void(std::size_t)> m_choose;
};

} // namespace movalab
