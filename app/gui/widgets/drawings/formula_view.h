#pragma once

#include "gui/widgets/drawings/canvas_view.h"

namespace movalab {

/// Formulas one below the other, in type that follows the zoom. It is as high as its lines need.
class FormulaView : public CanvasView {
public:
    /// The scale at which the words in a formula are as large as ordinary text.
    static constexpr double proseScale = 1.33;

    /// `scale` is the size of the formulas' type, as a multiple of that of ordinary text.
    explicit FormulaView(const QString& accessibleName, double scale = 1.45,
                         Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignTop);

    void setLines(const QList<Formula>& lines);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void drawWidget(Canvas& canvas) const override;

private:
    QList<Formula> m_lines;
    double m_scale;
    Qt::Alignment m_alignment;
};

} // namespace movalab
