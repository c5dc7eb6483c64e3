#include "render/drawing/canvas.h"

#include "render/drawing/tile_painter.h"
#include "render/formulas/formula_layout.h"
#include "render/formulas/formula_lines.h"
#include "text/formula/writers.h"

namespace movalab {
namespace {

/// The factor, at most 1, by which something of this size must shrink to fit the box.
double scaleToFit(const QSizeF& size, const QRectF& box)
{
    return std::min({1.0, box.width() / std::max(size.width(), 1.0), box.height() / std::max(size.height(), 1.0)});
}

} // namespace

Canvas::Canvas(QPainter& painter, const Colours& colours) : m_painter(painter), m_colours(colours)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

void Canvas::card(const QRectF& box, const QColor& fill, const QColor& border, double radius)
{
    m_painter.setPen(border.isValid() ? QPen(border, 1) : QPen(Qt::NoPen));
    m_painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    m_painter.drawRoundedRect(box, radius, radius);
}

QRectF Canvas::text(const QRectF& box, const QString& text, const TextStyle& style)
{
    if (text.isEmpty()) {
        return alignedBox({0, 0}, box, style.alignment);
    }
    const int flags = static_cast<int>(style.alignment) | Qt::TextWordWrap | Qt::TextDontClip;
    constexpr double smallestPixels = 6;
    double pixels = std::round(style.pixels);
    QRectF covered;
    m_painter.setPen(style.colour); // A painter without a pen measures every text as empty.
    for (;; --pixels) {
        m_painter.setFont(textFont(pixels, style.bold));
        covered = m_painter.boundingRect(box, flags, text);
        if (pixels <= smallestPixels || (covered.width() <= box.width() + 1 && covered.height() <= box.height() + 1)) {
            break;
        }
    }
    noteScale(pixels / style.pixels, text);
    m_painter.drawText(box, flags, text);
    addRegion({covered, text});
    return covered;
}

QRectF Canvas::formula(const QRectF& box, const Formula& formula, const TextStyle& style)
{
    if (formula.isEmpty()) {
        return alignedBox({0, 0}, box, style.alignment);
    }
    const FormulaLayout layout = layOut(formula, style.pixels);
    const double scale = scaleToFit(layout.size(), box);
    const QRectF covered = alignedBox(layout.size() * scale, box, style.alignment);
    const QString description = formula::plainText(formula);
    noteScale(scale, description);
    addRegion({covered, description, formula});
    m_painter.save();
    m_painter.translate(covered.topLeft());
    m_painter.scale(scale, scale);
    paintFormula(*this, layout, {0, layout.ascent}, style.colour);
    m_painter.restore();
    return covered;
}

QRectF Canvas::formulaLines(const QRectF& box, const QList<Formula>& lines, const TextStyle& style)
{
    // Smaller type lets more fit on a line, so each size gets line breaks of its own.
    LinesLayout layout;
    double scale = 0;
    for (const double tried : {1.0, 0.9, 0.8, 0.7}) {
        LinesLayout candidate = layOutLines(lines, style.pixels, box.width() / tried);
        const double fitting = scaleToFit(candidate.size, box);
        if (fitting > scale) {
            scale = fitting;
            layout = std::move(candidate);
        }
        if (scale >= tried) {
            break;
        }
    }
    const QRectF covered = alignedBox(layout.size * scale, box, style.alignment);
    m_painter.save();
    m_painter.translate(covered.topLeft());
    m_painter.scale(scale, scale);
    for (const LinesLayout::Line& line : layout.lines) {
        const QString description = formula::plainText(line.formula);
        noteScale(scale, description);
        addRegion(
            {QRectF(line.origin - QPointF(0, line.layout.ascent), line.layout.size()), description, line.formula});
        paintFormula(*this, line.layout, line.origin, style.colour);
    }
    m_painter.restore();
    return covered;
}

void Canvas::tile(const QRectF& box, const Tile& tile)
{
    const Formula whole(tile);
    group({box, formula::plainText(whole), whole}, [&] { paintTile(*this, box, tile); });
}

void Canvas::icon(const QRectF& box, Icon icon, const QColor& colour)
{
    m_painter.setFont(iconFont(std::min(box.width(), box.height())));
    m_painter.setPen(colour);
    m_painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QChar(static_cast<char16_t>(icon)));
}

void Canvas::group(Region region, const std::function<void()>& draw)
{
    addRegion(std::move(region));
    ++m_groupDepth;
    draw();
    --m_groupDepth;
}

void Canvas::addRegion(Region region)
{
    if (m_groupDepth == 0) {
        region.box = m_painter.worldTransform().mapRect(region.box);
        m_regions.push_back(std::move(region));
    }
}

void Canvas::faded(double opacity, const std::function<void()>& draw)
{
    const double before = m_painter.opacity();
    m_painter.setOpacity(before * opacity);
    draw();
    m_painter.setOpacity(before);
}

void Canvas::noteScale(double scale, const QString& text)
{
    if (scale < leastScale) {
        m_crampedTexts << text;
    }
}

QString transcriptOf(const std::vector<Region>& regions)
{
    QStringList lines;
    for (const Region& region : regions) {
        if (!region.description.isEmpty()) {
            lines << region.description;
        }
    }
    return lines.join(u'\n');
}

QRectF alignedBox(const QSizeF& size, const QRectF& outer, Qt::Alignment alignment)
{
    QRectF box({}, size);
    box.moveCenter(outer.center());
    if (alignment.testFlag(Qt::AlignLeft)) {
        box.moveLeft(outer.left());
    } else if (alignment.testFlag(Qt::AlignRight)) {
        box.moveRight(outer.right());
    }
    if (alignment.testFlag(Qt::AlignTop)) {
        box.moveTop(outer.top());
    } else if (alignment.testFlag(Qt::AlignBottom)) {
        box.moveBottom(outer.bottom());
    }
    return box;
}

} // namespace movalab
