#include "gui/panels/algorithms/diagram_view.h"

#include "render/drawing/shapes.h"
#include "render/formulas/formula_layout.h"

namespace movalab {
namespace {

constexpr double diagramCaptionHeight = 40;

} // namespace

DiagramView::DiagramView()
    : FillingPicture({340, 300}, Tr::tr("Diagram")),
      m_choose([this](const QStringList& inputs) { emit inputsChosen(inputs); })
{
}

void DiagramView::setDiagram(Diagram diagram)
{
    m_diagram = std::move(diagram);
    contentChanged();
}

QColor DiagramView::colourOf(const Colours& colours, Diagram::Tone tone)
{
    switch (tone) {
    case Diagram::Tone::Faint:
        return colours.border;
    case Diagram::Tone::Muted:
        return colours.muted;
    case Diagram::Tone::Plain:
        return colours.text;
    case Diagram::Tone::First:
        return colours.accent;
    case Diagram::Tone::Second:
        return colours.secret;
    case Diagram::Tone::Found:
        break;
    }
    return colours.good;
}

QTransform DiagramView::placementIn(QRectF room)
{
    cutFromBottom(room, diagramCaptionHeight);
    const double scale = std::min(room.width() / Diagram::width, room.height() / Diagram::height);
    const QRectF box = alignedBox(QSizeF(Diagram::width, Diagram::height) * scale, room);
    return QTransform::fromTranslate(box.left(), box.top()).scale(scale, scale);
}

QPointF DiagramView::diagramPointAt(const QPointF& position) const
{
    return placementIn(currentRoom()).inverted().map(position / roomScale());
}

void DiagramView::draw(Canvas& canvas, const QRectF& room) const
{
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setWorldTransform(placementIn(room), true);
    drawDiagram(canvas);
    painter.restore();
    QRectF rest = room;
    canvas.text(cutFromBottom(rest, diagramCaptionHeight), (m_diagram.caption + u' ' + m_diagram.invitation).trimmed(),
                {14, canvas.colours().muted});
}

void DiagramView::drawDot(Canvas& canvas, const Diagram::Dot& dot)
{
    const Colours& colours = canvas.colours();
    const QColor colour = colourOf(colours, dot.tone);
    QPainter& painter = canvas.painter();
    if (dot.face.isEmpty()) {
        painter.setPen(dot.hollow ? QPen(colour, dot.radius > 5 ? 2.5 : 1.2) : Qt::NoPen);
        painter.setBrush(dot.hollow ? Qt::NoBrush : QBrush(colour));
        painter.drawEllipse(dot.at, dot.radius, dot.radius);
        return;
    }
    QColor fill = colour;
    QColor edge = colour;
    QColor ink = colours.card;
    if (dot.tone == Diagram::Tone::Faint) {
        fill = colours.card;
        ink = colours.muted;
    } else if (dot.tone == Diagram::Tone::Plain) {
        fill = colours.highlight;
        edge = colours.accent;
        ink = colours.text;
    }
    painter.setPen(QPen(edge, 1.5));
    painter.setBrush(fill);
    painter.drawEllipse(dot.at, dot.radius, dot.radius);
    canvas.formula(alignedBox(QSizeF(1.8, 1.8) * dot.radius, {dot.at, dot.at}), dot.face,
                   {std::min(dot.radius * 1.25, 24.0), ink});
}

void DiagramView::drawParts(Canvas& canvas, const Diagram& diagram) const
{
    const Colours& colours = canvas.colours();
    QPainter& painter = canvas.painter();
    for (const Diagram::Stroke& stroke : diagram.strokes) {
        const QPen pen(colourOf(colours, stroke.tone), stroke.thickness, Qt::SolidLine, Qt::FlatCap);
        if (stroke.hasHead && stroke.line.length() > 0) {
            drawArrow(canvas, stroke.line, pen);
        } else {
            painter.setPen(pen);
            painter.drawLine(stroke.line);
        }
    }
    for (const Diagram::Dot& dot : diagram.dots) {
        if (dot.description.isEmpty()) {
            drawDot(canvas, dot);
            continue;
        }
        const bool isClickable = !dot.inputsOnClick.isEmpty();
        Region region{alignedBox(QSizeF(2, 2) * std::max(dot.radius, isClickable ? 15.0 : 5.0), {dot.at, dot.at}),
                      dot.description};
        if (isClickable) {
            region.activate = std::bind_front(m_choose, dot.inputsOnClick);
        }
        canvas.group(std::move(region), [&] { drawDot(canvas, dot); });
    }
    for (const Diagram::Label& label : diagram.labels) {
        const double pixels = label.tone == Diagram::Tone::Plain || label.tone == Diagram::Tone::Muted ? 18 : 23;
        const QRectF box = alignedBox(layOut(label.text, pixels).size(), {label.at, label.at});
        // A patch of the background keeps a label legible among dots and lines.
        canvas.faded(0.8, [&] { canvas.card(box.adjusted(-2, 2, 2, -1), colours.card, {}, 5); });
        canvas.formula(box, label.text, {pixels, colourOf(colours, label.tone)});
    }
}

} // namespace movalab
