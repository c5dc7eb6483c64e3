#include "gui/widgets/control_style.h"

#include "common/text.h"
#include "gui/widgets/appearance.h"
#include "gui/widgets/spacing.h"

#include <QAbstractSpinBox>
#include <QPainter>
#include <QStyleOption>

namespace movalab {
namespace {

constexpr int fieldIndent = 8;
constexpr int fieldArrowWidth = 22;

void drawChevron(QPainter& painter, const QRectF& box, Qt::ArrowType direction, const QColor& colour)
{
    const double reach = 3.5 * SpacingScale::instance().factor();
    const double drop = (direction == Qt::DownArrow ? reach : -reach) / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, reach * 0.45, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(box.center());
    painter.drawPolyline(QPolygonF({{-reach, -drop}, {0, drop}, {reach, -drop}}));
    painter.restore();
}

void drawFieldFrame(QPainter& painter, const QStyleOption& option, const QColor& fill)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? colours().accent : colours().border);
    painter.setBrush(option.state.testFlag(QStyle::State_Enabled) ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), zoomed(7), zoomed(7));
    painter.restore();
}

QColor chevronColour(bool isEnabled)
{
    return isEnabled ? colours().muted : colours().border;
}

} // namespace

ControlStyle::ControlStyle() : QProxyStyle(u"Fusion"_s) {} // the one style that follows a palette everywhere

void ControlStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                      const QWidget* widget) const
{
    const bool isEnabled = option->state.testFlag(State_Enabled);
    const auto boxOfPart = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    if (control == CC_ComboBox) {
        const bool isLit = option->state.testAnyFlags(State_MouseOver | State_HasFocus);
        drawFieldFrame(*painter, *option, isLit ? colours().highlight : colours().card);
        drawChevron(*painter, boxOfPart(SC_ComboBoxArrow), Qt::DownArrow, chevronColour(isEnabled));
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawFieldFrame(*painter, *option, colours().card);
        drawChevron(*painter, boxOfPart(SC_SpinBoxUp).adjusted(0, zoomed(4), 0, 0), Qt::UpArrow,
                    chevronColour(isEnabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled)));
        drawChevron(*painter, boxOfPart(SC_SpinBoxDown).adjusted(0, 0, 0, -zoomed(4)), Qt::DownArrow,
                    chevronColour(isEnabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled)));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const
{
    if (element == PE_IndicatorArrowDown) {
        drawChevron(*painter, option->rect, Qt::DownArrow, chevronColour(option->state.testFlag(State_Enabled)));
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

QRect ControlStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                   const QWidget* widget) const
{
    const QRect whole = option->rect;
    const QRect arrows = whole.adjusted(whole.width() - zoomed(fieldArrowWidth), 0, 0, 0);
    if ((control == CC_ComboBox && part == SC_ComboBoxEditField) ||
        (control == CC_SpinBox && part == SC_SpinBoxEditField)) {
        return whole.adjusted(zoomed(fieldIndent), 2, -arrows.width(), -2);
    }
    if (control == CC_ComboBox && part == SC_ComboBoxArrow) {
        return arrows;
    }
    if (control == CC_SpinBox && (part == SC_SpinBoxUp || part == SC_SpinBoxDown)) {
        const int half = arrows.height() / 2;
        return part == SC_SpinBoxUp ? arrows.adjusted(0, 0, 0, -half) : arrows.adjusted(0, half, 0, 0);
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QSize ControlStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                     const QWidget* widget) const
{
    return type == CT_ComboBox ? fieldSize(contents.width(), option->fontMetrics)
                               : QProxyStyle::sizeFromContents(type, option, contents, widget);
}

QSize fieldSize(int textWidth, const QFontMetrics& metrics)
{
    // The height is that of a button: a line of text, the padding and the border.
    return {textWidth + zoomed(fieldIndent + fieldArrowWidth) + 4, metrics.height() + 2 * zoomed(5) + 2};
}

} // namespace movalab
