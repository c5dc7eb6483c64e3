#pragma once

#include <QProxyStyle>

namespace movalab {

/// Qt's Fusion style, with drop-down lists and number fields drawn like the program's buttons.
/// A style sheet could round them too, but only with bitmaps for their arrows, which follow neither zoom nor theme.
class ControlStyle : public QProxyStyle {
public:
    ControlStyle();

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    [[nodiscard]] QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                       const QWidget* widget) const override;
    [[nodiscard]] QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                         const QWidget* widget) const override;
};

/// The size of a list or a spin box whose text is this wide, as ControlStyle draws it.
[[nodiscard]] QSize fieldSize(int textWidth, const QFontMetrics& metrics);

} // namespace movalab
