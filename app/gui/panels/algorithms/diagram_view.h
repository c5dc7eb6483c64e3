#pragma once

#include "gui/widgets/drawings/filling_picture.h"
#include "teaching/algorithms/diagram.h"

namespace movalab {

/// Draws a diagram as large as it has room for, with its caption below.
class DiagramView : public FillingPicture {
    Q_OBJECT

public:
    DiagramView();

    void setDiagram(Diagram diagram);

signals:
    /// The user has clicked a dot that stands for these inputs.
    void inputsChosen(const QStringList& inputs);

protected:
    void draw(Canvas& canvas, const QRectF& room) const final;
    /// Paints the diagram in its own coordinates.
    virtual void drawDiagram(Canvas& canvas) const { drawParts(canvas, m_diagram); }

    void drawParts(Canvas& canvas, const Diagram& diagram) const;
    [[nodiscard]] static QColor colourOf(const Colours& colours, Diagram::Tone tone);
    /// The point of the diagram that is drawn at this position of the widget.
    [[nodiscard]] QPointF diagramPointAt(const QPointF& position) const;

private:
    /// Maps the diagram's coordinates to those of the room.
    [[nodiscard]] static QTransform placementIn(QRectF room);
    static void drawDot(Canvas& canvas, const Diagram::Dot& dot);

    Diagram m_diagram;
    std::function<void(const QStringList&)> m_choose;
};

} // namespace movalab
