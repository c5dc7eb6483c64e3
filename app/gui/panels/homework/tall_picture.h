#pragma once

#include "gui/widgets/drawings/canvas_view.h"

namespace movalab::homework {

/// A drawing that is scaled to the widget's width, and is as high as it then needs. It is meant to be scrolled.
class TallPicture : public CanvasView {
public:
    explicit TallPicture(const QString& accessibleName);

    /// `draw` paints in a box of this size.
    void setDrawing(const QSizeF& size, std::function<void(Canvas&)> draw);
    /// Puts the picture into a new scroll area, and returns that.
    [[nodiscard]] QWidget* inScrollArea();

    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void drawWidget(Canvas& canvas) const override;

private:
    QSizeF m_size{1, 0};
    std::function<void(Canvas&)> m_draw;
};

} // namespace movalab::homework
