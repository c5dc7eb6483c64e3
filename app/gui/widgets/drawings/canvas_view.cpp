#include "gui/widgets/drawings/canvas_view.h"

#include "gui/widgets/appearance.h"
#include "gui/widgets/value_dialog.h"
#include "text/formula/writers.h"
#include "text/glossary.h"

#include <QAccessibleWidget>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

namespace movalab {
namespace {

/// Gives a screen reader the whole drawing as the description, and the region under the keyboard as the value.
class AccessibleCanvas : public QAccessibleWidget {
public:
    explicit AccessibleCanvas(CanvasView* view) : QAccessibleWidget(view, QAccessible::Graphic), m_view(view) {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Description) {
            return transcriptOf(m_view->regions());
        }
        return kind == QAccessible::Value ? m_view->cursorText() : QAccessibleWidget::text(kind);
    }

private:
    const CanvasView* m_view;
};

QAccessibleInterface* accessibleCanvasFor(const QString& /*className*/, QObject* object)
{
    auto* view = qobject_cast<CanvasView*>(object);
    return view ? new AccessibleCanvas(view) : nullptr;
}

/// The whole of a shortened number or byte string, or of those on a tile.
std::optional<markup::LinkedValue> shortenedValueOf(const Formula& shown)
{
    if (const auto* bytes = formula::nodeAs<formula::ByteString>(shown)) {
        return markup::LinkedValue{{}, hex(bytes->value)};
    }
    const auto* tile = formula::nodeAs<Tile>(shown);
    const Formula face = tile ? formula::faceOf(*tile) : shown;
    const auto* number = formula::nodeAs<formula::Number>(face);
    if (!number || markup::isShownWhole(number->value)) {
        return std::nullopt;
    }
    return markup::LinkedValue{{{number->value}}, {}};
}

QString copiedText(const Region& region)
{
    return region.formula.isEmpty() ? region.description : formula::plainText(region.formula, formula::Digits::All);
}

QString copiedText(const std::vector<Region>& regions)
{
    QStringList lines;
    for (const Region& region : regions) {
        if (!region.description.isEmpty()) {
            lines << copiedText(region);
        }
    }
    return lines.join(u'\n');
}

} // namespace

CanvasView::CanvasView(const QString& accessibleName)
{
    QAccessible::installFactory(accessibleCanvasFor); // Qt ignores a factory that it has already
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void CanvasView::drawOffScreen(const std::function<void(const Canvas&)>& read) const
{
    QImage pixel(1, 1, QImage::Format_RGB32);
    QPainter painter(&pixel);
    Canvas canvas(painter, colours());
    drawWidget(canvas);
    read(canvas);
}

std::vector<Region> CanvasView::regions() const
{
    std::vector<Region> found;
    drawOffScreen([&found](const Canvas& canvas) { found = canvas.regions(); });
    return found;
}

QStringList CanvasView::crampedTexts() const
{
    QStringList found;
    drawOffScreen([&found](const Canvas& canvas) { found = canvas.crampedTexts(); });
    return found;
}

const Region* CanvasView::cursorRegion() const
{
    return m_cursor && *m_cursor < m_regions.size() ? &m_regions[*m_cursor] : nullptr;
}

QString CanvasView::cursorText() const
{
    const Region* region = cursorRegion();
    if (!region) {
        return {};
    }
    const QString shown = region->description.isEmpty() ? formula::plainText(region->formula) : region->description;
    const QString explanation = explanationOf(*region);
    return explanation.isEmpty() ? shown : Tr::tr("%1: %2").arg(shown, explanation);
}

void CanvasView::contentChanged()
{
    m_regions.clear(); // their actions belong to what was shown before
    update();
    QAccessibleEvent event(this, QAccessible::DescriptionChanged);
    QAccessible::updateAccessibility(&event);
}

bool CanvasView::event(QEvent* event)
{
    // On the projector the arrow keys change the step, unless the user has moved the focus into a drawing.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Up || key == Qt::Key_Down) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void CanvasView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    Canvas canvas(painter, colours());
    drawWidget(canvas);
    m_regions = canvas.regions();
    if (hasFocus()) {
        const Region* region = cursorRegion();
        painter.resetTransform();
        painter.setPen(QPen(colours().accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(region ? region->box.adjusted(-3, -3, 3, 3) : QRectF(rect()).adjusted(1, 1, -1, -1), 5,
                                5);
    }
}

QString CanvasView::explanationOf(const Region& region) const
{
    const auto* letter = formula::nodeAs<formula::Letter>(region.formula);
    return letter ? (glossaryMeaning(letter->name, m_topic) + u' ' + m_origins.value(letter->name)).trimmed()
                  : QString();
}

bool CanvasView::isClickable(const Region& region) const
{
    return region.activate || shortenedValueOf(region.formula) || !explanationOf(region).isEmpty();
}

const Region* CanvasView::clickableAt(const QPointF& position) const
{
    // What is drawn later lies on top.
    const auto found = std::ranges::find_if(m_regions.rbegin(), m_regions.rend(), [&](const Region& region) {
        return region.box.contains(position) && isClickable(region);
    });
    return found == m_regions.rend() ? nullptr : &*found;
}

void CanvasView::activate(const Region& region)
{
    if (region.activate) {
        const std::function<void()> action = region.activate; // it may replace the regions, and so its own storage
        action();
    } else if (const std::optional<markup::LinkedValue> value = shortenedValueOf(region.formula)) {
        showWholeValue(this, *value);
    } else if (const QString explanation = explanationOf(region); !explanation.isEmpty()) {
        const Markup letter = markup::bold(formula::richText(region.formula));
        const Markup tip = markup::paragraph(Markup(Tr::tr("%1: %2")).arg(letter, explanation));
        QToolTip::showText(mapToGlobal(region.box.bottomLeft()).toPoint(), tip.html(), this);
    }
}

void CanvasView::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(clickableAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void CanvasView::mousePressEvent(QMouseEvent* event)
{
    // Qt closes a tooltip when the button is released, so a click takes effect on release.
    event->accept();
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event)
{
    m_regions = regions();
    const Region* region = clickableAt(event->position());
    if (region && event->button() == Qt::LeftButton) {
        activate(*region);
    }
}

void CanvasView::moveCursor(int direction)
{
    const std::size_t count = m_regions.size();
    const std::size_t beforeFirst = direction > 0 ? count - 1 : 0;
    std::size_t index = cursorRegion() ? m_cursor.value_or(0) : beforeFirst;
    for (std::size_t tried = 0; tried < count; ++tried) {
        index = (index + count + direction) % count;
        if (!m_regions[index].description.isEmpty() || isClickable(m_regions[index])) {
            m_cursor = index;
            break;
        }
    }
    update();
    QAccessibleValueChangeEvent event(this, cursorText());
    QAccessible::updateAccessibility(&event);
}

void CanvasView::keyPressEvent(QKeyEvent* event)
{
    m_regions = regions();
    const Region* region = cursorRegion();
    const int key = event->key();
    if (key == Qt::Key_Down || key == Qt::Key_Right) {
        moveCursor(1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Left) {
        moveCursor(-1);
    } else if (region && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        activate(*region);
    } else if (event->matches(QKeySequence::Copy)) {
        QGuiApplication::clipboard()->setText(region ? copiedText(*region) : copiedText(m_regions));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void CanvasView::contextMenuEvent(QContextMenuEvent* event)
{
    const std::vector<Region> all = regions();
    const bool byKeyboard = event->reason() == QContextMenuEvent::Keyboard && cursorRegion();
    const QPointF position = byKeyboard ? cursorRegion()->box.center() : event->pos();
    const auto pointed = std::ranges::find_if(all.rbegin(), all.rend(), [&position](const Region& region) {
        return region.box.contains(position) && !region.description.isEmpty();
    });
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [menu](const QString& label, const QString& text) {
        menu->addAction(label, [text] { QGuiApplication::clipboard()->setText(text); });
    };
    if (pointed != all.rend()) {
        offer(Tr::tr("&Copy"), copiedText(*pointed));
        if (!pointed->formula.isEmpty()) {
            offer(Tr::tr("Copy as &LaTeX"), formula::latexMath(pointed->formula, formula::Digits::All));
        }
    }
    offer(Tr::tr("Copy &all the text"), copiedText(all));
    menu->popup(event->globalPos());
}

} // namespace movalab
