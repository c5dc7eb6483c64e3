#include "gui/widgets/drawings/formula_view.h"

#include "gui/widgets/controls.h"
#include "render/formulas/formula_lines.h"

namespace movalab {
namespace {

/// Room around the lines for the frame that shows the keyboard's place, in pixels.
constexpr int focusMargin = 4;

} // namespace

FormulaView::FormulaView(const QString& accessibleName, double scale, Qt::Alignment alignment)
    : CanvasView(accessibleName), m_scale(scale), m_alignment(alignment)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void FormulaView::setLines(const QList<Formula>& lines)
{
    m_lines = lines;
    updateGeometry();
    contentChanged();
}

int FormulaView::heightForWidth(int width) const
{
    return qCeil(layOutLines(m_lines, em(this, m_scale), width - 2 * focusMargin).size.height()) + 2 * focusMargin;
}

QSize FormulaView::sizeHint() const
{
    const int width = qCeil(layOutLines(m_lines, em(this, m_scale), em(this, 40)).size.width()) + 2 * focusMargin;
    return {width, heightForWidth(width)};
}

void FormulaView::drawWidget(Canvas& canvas) const
{
    const QRectF box = rect().adjusted(focusMargin, focusMargin, -focusMargin, -focusMargin);
    canvas.formulaLines(box, m_lines,
                        {static_cast<double>(em(this, m_scale)), canvas.colours().text, false, m_alignment});
}

} // namespace movalab
