#include "gui/panels/grid/hom_grid.h"

#include "gui/widgets/appearance.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/spacing.h"
#include "render/drawing/tile_painter.h"
#include "text/formula/builders.h"

#include <QKeyEvent>

namespace movalab {
namespace {

/// The room for "x mod p", to the left of the rows' headings.
constexpr double headingLabelWidth = 72;

long rowInGrid(const HomGrid::Arrangement& arrangement, long x)
{
    return arrangement.byRemainders ? x % arrangement.rows : x / arrangement.columns;
}

/// Draws a unit with as much as its box can hold: a tile with its badge, or its number and value side by side, or the
/// value alone.
void drawGridUnit(Canvas& canvas, const QRectF& box, long x, const HomValue& colour)
{
    const QString value = badgeText(colour);
    const double pixels = std::min(box.height() * 0.72, box.width() / (2.6 + 0.5 * static_cast<double>(value.size())));
    if (box.height() >= 32 && box.width() >= 44) {
        canvas.tile(box, {formula::number(x), colour});
    } else if (pixels >= 9) {
        const QColor ink = canvas.colours().inkOf(colour);
        const QRectF inner = box.adjusted(3, -2, -3, 2);
        canvas.card(box, canvas.colours().fillOf(colour), {}, 4);
        canvas.formula(inner, formula::number(x), {pixels * 1.1, ink, false, Qt::AlignLeft | Qt::AlignVCenter});
        const QSizeF badgeSize(pixels * (0.5 + 0.45 * static_cast<double>(value.size())), pixels * 0.95);
        const QRectF badge = alignedBox(badgeSize, inner.adjusted(0, 0, 1, 0), Qt::AlignRight);
        canvas.card(badge, canvas.colours().card, {}, badge.height() / 2);
        canvas.text(badge.adjusted(-2, -2, 2, 2), value, {pixels * 0.7, canvas.colours().text, true});
    } else {
        canvas.tile(box, {{}, colour});
    }
}

void drawGridNonUnit(Canvas& canvas, const QRectF& box, long x)
{
    const double pixels = std::min({box.height() * 0.6, box.width() * 0.5, 20.0});
    if (pixels >= 8) {
        canvas.formula(box, formula::number(x), {pixels, canvas.colours().muted});
    }
}

void drawGridOutline(Canvas& canvas, const QRectF& box, const QPen& pen)
{
    canvas.painter().setPen(pen);
    canvas.painter().setBrush(Qt::NoBrush);
    canvas.painter().drawRoundedRect(box, 7, 7);
}

} // namespace

HomGrid::HomGrid()
{
    setAccessibleName(Tr::tr("Grid of residues"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void HomGrid::setMap(const HomMap& map, const Arrangement& arrangement, std::optional<long> outlined)
{
    if (std::ssize(m_cells) != map.modulus()) {
        m_rearranging.finish();
        m_formerArrangement = arrangement;
        m_cursor = 1;
    } else if (arrangement != m_arrangement) {
        m_formerArrangement = m_arrangement;
        m_rearranging.start();
    }
    m_arrangement = arrangement;
    m_cells.clear();
    for (long x = 0; x < map.modulus(); ++x) {
        const bool isPicked = x == outlined || (!outlined && std::ranges::count(map.factors(), x) > 0);
        const Mark mark = isPicked ? Mark::Picked : Mark::None;
        m_cells.push_back({map.isUnit(x), map.colourOf(x), !outlined && x == map.product() ? Mark::Product : mark});
    }
    m_dimsUnmarked = !outlined && map.product().has_value();
    moveCursorTo(m_cursor);
    updateGeometry();
}

QSize HomGrid::minimumSizeHint() const
{
    return {em(this, 14), em(this, 14)};
}

QRectF HomGrid::boxAt(const Arrangement& arrangement, long row, long column) const
{
    const double label = arrangement.byRemainders ? headingLabelWidth : 0;
    const QSizeF room = QSizeF(size()) / SpacingScale::instance().factor() - QSizeF(12 + label, 10);
    const QSizeF headings = arrangement.byRemainders ? QSizeF(34, 27) : QSizeF(0, 0);
    const auto rows = static_cast<double>(arrangement.rows);
    const auto columns = static_cast<double>(arrangement.columns);
    const double widest = (room.width() - headings.width()) / columns;
    const double high = std::min({(room.height() - headings.height()) / rows, 1.5 * widest, 90.0});
    const double wide = std::min(widest, std::max(1.6 * high, 60.0));
    const QPointF corner(5 + label + (room.width() + headings.width() - wide * columns) / 2,
                         3 + (room.height() + headings.height() - high * rows) / 2);
    const double left = corner.x() + (column < 0 ? -headings.width() : wide * static_cast<double>(column));
    const double top = corner.y() + (row < 0 ? -headings.height() : high * static_cast<double>(row));
    const double space = std::clamp(std::min(wide, high) * 0.07, 0.5, 5.0);
    return QRectF(left, top, column < 0 ? headings.width() : wide, row < 0 ? headings.height() : high)
        .adjusted(space, space, -space, -space);
}

QRectF HomGrid::boxIn(const Arrangement& arrangement, long x) const
{
    return boxAt(arrangement, rowInGrid(arrangement, x), x % arrangement.columns);
}

QRectF HomGrid::boxOf(long x) const
{
    const double zoom = SpacingScale::instance().factor();
    return QTransform::fromScale(zoom, zoom).mapRect(boxIn(m_arrangement, x));
}

QRectF HomGrid::movingBoxOf(long x) const
{
    const QRectF box = boxIn(m_arrangement, x);
    return box.translated((boxIn(m_formerArrangement, x).center() - box.center()) * (1 - m_rearranging.progress()));
}

void HomGrid::drawHeadings(Canvas& canvas) const
{
    using namespace formula;
    const Colours& theme = canvas.colours();
    const long rows = m_arrangement.rows;
    const long columns = m_arrangement.columns;
    const QRectF cell = boxAt(m_arrangement, 0, 0);
    const TextStyle style{std::min({18.0, cell.height(), cell.width() * 0.7}), theme.secret};
    const QRectF top = boxAt(m_arrangement, -1, 0) | boxAt(m_arrangement, -1, columns - 1);
    const QRectF side = boxAt(m_arrangement, 0, -1) | boxAt(m_arrangement, rows - 1, -1);
    canvas.card(top.adjusted(0, -2, 0, 2), theme.secretFill, {}, 6);
    canvas.card(side, theme.secretFill, {}, 6);
    for (long row = 0; row < rows; ++row) {
        canvas.formula(boxAt(m_arrangement, row, -1).adjusted(0, -3, 0, 3), number(row), style);
    }
    for (long column = 0; column < columns; ++column) {
        canvas.formula(boxAt(m_arrangement, -1, column).adjusted(0, -3, 0, 3), number(column), style);
    }
    const auto drawLabel = [&](const QRectF& band, long prime) {
        canvas.formula({band.left() - headingLabelWidth - 6, band.center().y() - 14, headingLabelWidth, 28},
                       letter(u"x"_s) + words(u" mod "_s) + number(prime),
                       {19, theme.secret, false, Qt::AlignRight | Qt::AlignVCenter});
    };
    drawLabel(top, columns);
    drawLabel(side, rows);
}

void HomGrid::drawCell(Canvas& canvas, long x) const
{
    const Cell& cell = m_cells.at(x);
    const QRectF box = movingBoxOf(x);
    if (cell.mark != Mark::None) {
        const double reach = cell.mark == Mark::Product ? 4.5 : 2.5;
        drawGridOutline(canvas, box.adjusted(-reach, -reach, reach, reach), QPen(canvas.colours().text, reach));
    }
    canvas.faded(m_dimsUnmarked && cell.mark == Mark::None ? 0.35 : 1, [&] {
        if (cell.isUnit) {
            drawGridUnit(canvas, box, x, cell.colour);
        } else {
            drawGridNonUnit(canvas, box, x);
        }
    });
}

void HomGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const double zoom = SpacingScale::instance().factor();
    painter.scale(zoom, zoom);
    Canvas canvas(painter, colours());
    if (m_arrangement.byRemainders) {
        drawHeadings(canvas);
    }
    // The marked cells come last, so that no neighbour covers their outlines.
    for (const bool marked : {false, true}) {
        for (long x = static_cast<long>(m_cells.size()) - 1; x >= 0; --x) {
            if ((m_cells[x].mark != Mark::None) == marked) {
                drawCell(canvas, x);
            }
        }
    }
    if (hasFocus()) {
        const QPen dotted(colours().text, m_showsCursor ? 2 : 0.5, Qt::DotLine);
        drawGridOutline(canvas, movingBoxOf(m_cursor).adjusted(-2, -2, 2, 2), dotted);
    }
}

void HomGrid::mousePressEvent(QMouseEvent* event)
{
    for (long x = 0; x < std::ssize(m_cells) && event->button() == Qt::LeftButton; ++x) {
        if (boxOf(x).contains(event->position())) {
            m_showsCursor = false;
            moveCursorTo(x);
            emit picked(x);
            return;
        }
    }
}

void HomGrid::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        stepCursor(0, key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        stepCursor(key == Qt::Key_Up ? -1 : 1, 0);
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit picked(m_cursor);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void HomGrid::stepCursor(long down, long across)
{
    const auto count = static_cast<long>(m_cells.size());
    const auto placeOf = [this](long x) {
        return rowInGrid(m_arrangement, x) * m_arrangement.columns + x % m_arrangement.columns;
    };
    const long wanted = (placeOf(m_cursor) + down * m_arrangement.columns + across + count) % count;
    m_showsCursor = true;
    for (long x = 0; x < count; ++x) {
        if (placeOf(x) == wanted) {
            moveCursorTo(x);
            return;
        }
    }
}

void HomGrid::moveCursorTo(long x)
{
    m_cursor = x;
    const Cell& cell = m_cells.at(x);
    setAccessibleDescription(cell.isUnit ? u"Hom(%1) = %2"_s.arg(QString::number(x), badgeText(cell.colour))
                                         : Tr::tr("%1 is not a unit").arg(x));
    update();
}

} // namespace movalab
