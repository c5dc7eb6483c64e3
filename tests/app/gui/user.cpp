#include "app/gui/user.h"

#include "gui/widgets/drawings/canvas_view.h"
#include "support/suite.h"
#include "text/formula/writers.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextEdit>

namespace movalab::test {
namespace {

void waitUntil(const std::function<bool()>& condition, const QString& what)
{
    if (!QTest::qWaitFor(condition, 60'000)) {
        qWarning() << "Never saw" << what;
        throw std::runtime_error("the window did not get there");
    }
}

QString withoutMnemonic(QString text)
{
    return text.remove(u'&');
}

} // namespace

User::User()
{
    restart();
}

User::User(const User* first) : m_home(first->m_home)
{
    restart();
}

void User::restart()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(m_home->path());
    m_window->resize(1280, 720);
    m_window->show();
    m_window->activateWindow();
    waitUntil([this] { return m_window->isActiveWindow(); }, u"the window"_s);
}

QWidget* User::look(QStringView name) const
{
    QWidget* found = nullptr;
    for (QWidget* widget : m_window->findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (widget->isVisible() &&
            (widget->accessibleName() == name || (button && withoutMnemonic(button->text()) == name))) {
            found = widget; // the last, so that a dialog comes before the panel under it
        }
    }
    return found;
}

QWidget* User::find(QStringView name) const
{
    waitUntil([&] { return look(name) && look(name)->isEnabled(); }, name.toString());
    return look(name);
}

QString User::read(QStringView name) const
{
    QWidget* widget = look(name);
    if (qobject_cast<CanvasView*>(widget)) {
        return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Description).simplified();
    }
    if (const auto* list = qobject_cast<const QListWidget*>(widget)) {
        QStringList items;
        for (int row = 0; row < list->count(); ++row) {
            items << list->item(row)->text();
        }
        return items.join(u'\n');
    }
    for (const char* property : {"plainText", "currentText", "text", "accessibleDescription"}) {
        if (const QVariant value = widget ? widget->property(property) : QVariant(); value.isValid()) {
            return value.toString().simplified();
        }
    }
    return {};
}

void User::await(QStringView name, QStringView text) const
{
    waitUntil([&] { return read(name).contains(text); }, u"“%1” in %2"_s.arg(text, name));
}

void User::goTo(QStringView panel) const
{
    auto* sidebar = qobject_cast<QListWidget*>(find(Tr::tr("Panels")));
    const QListWidgetItem* item = sidebar->findItems(panel.toString(), Qt::MatchExactly).value(0);
    if (!item) {
        throw std::runtime_error("the sidebar has no such panel");
    }
    sidebar->scrollToItem(item);
    QTest::mouseClick(sidebar->viewport(), Qt::LeftButton, {}, sidebar->visualItemRect(item).center());
}

void User::click(QStringView name) const
{
    QWidget* widget = find(name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void User::clickInside(QStringView name, QStringView part) const
{
    auto* view = qobject_cast<CanvasView*>(find(name));
    std::optional<QPointF> place;
    const auto isThere = [&] {
        const std::vector<Region> regions = view->regions();
        const auto found = std::ranges::find_if(regions, [part](const Region& region) {
            return region.description.isEmpty() && formula::plainText(region.formula) == part;
        });
        const auto described =
            std::ranges::find_if(regions, [part](const Region& region) { return region.description.startsWith(part); });
        const auto chosen = found == regions.end() ? described : found;
        place = chosen == regions.end() ? std::nullopt : std::optional(chosen->box.center());
        return place.has_value();
    };
    waitUntil(isThere, u"“%1” in %2"_s.arg(part, name));
    QTest::mouseClick(view, Qt::LeftButton, {}, place.value_or(QPointF()).toPoint());
}

void User::type(QStringView name, const QString& text) const
{
    QWidget* widget = find(name);
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(widget, text);
    if (qobject_cast<QAbstractSpinBox*>(widget)) {
        QTest::keyClick(widget, Qt::Key_Enter);
    }
}

void User::paste(QStringView name, const QString& text) const
{
    QWidget* widget = find(name);
    QGuiApplication::clipboard()->setText(text);
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(widget, Qt::Key_V, Qt::ControlModifier);
}

void User::pick(QStringView name, QStringView item) const
{
    auto* box = qobject_cast<QComboBox*>(find(name));
    waitUntil([&] { return box->findText(item.toString(), Qt::MatchStartsWith) >= 0; }, item.toString());
    // A list may change as it is used, so the item's place is looked up again for each key.
    const auto wanted = [&] { return box->findText(item.toString(), Qt::MatchStartsWith); };
    for (int press = 0; press < box->count() && box->currentIndex() != wanted(); ++press) {
        QTest::keyClick(box, box->currentIndex() < wanted() ? Qt::Key_Down : Qt::Key_Up);
    }
}

QLineEdit* User::fileNameField() const
{
    const auto dialog = [this] { return m_window->findChild<QFileDialog*>(); };
    waitUntil([&] { return dialog() && dialog()->isVisible(); }, u"a file dialog"_s);
    return dialog()->findChild<QLineEdit*>(u"fileNameEdit"_s);
}

QString User::offeredFileName() const
{
    return fileNameField()->text();
}

void User::answerFileDialog(const QString& path) const
{
    QLineEdit* name = fileNameField();
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Enter);
    waitUntil([this] { return !m_window->findChild<QFileDialog*>(); }, u"the file dialog close"_s);
}

void User::chooseMenuItem(QStringView text) const
{
    const QList<QAction*> actions = m_window->findChildren<QAction*>();
    const auto action = std::ranges::find_if(actions, [text](const QAction* each) {
        // Two panels have an Export menu.
        const auto* owner = qobject_cast<QWidget*>(each->parent()->parent());
        return withoutMnemonic(each->text()).startsWith(text) && (!owner || owner->isVisible());
    });
    waitUntil([&] { return action != actions.end(); }, text.toString());
    (*action)->trigger();
}

void User::chooseForLesson(QStringView text) const
{
    click(u"More for this lesson");
    QApplication::activePopupWidget()->close();
    chooseMenuItem(text);
}

void User::chooseFromButton(QStringView button, QStringView text) const
{
    qobject_cast<QPushButton*>(find(button))->menu()->popup({});
    QApplication::activePopupWidget()->close();
    chooseMenuItem(text);
}

void User::zoomToTwiceTheSize() const
{
    for (int step = 0; step < 10; ++step) {
        chooseMenuItem(u"Zoom in");
    }
}

void User::drop(const QStringList& paths) const
{
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    // Qt 6.12 wants a QPointF here, which 6.4 does not take.
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QT_WARNING_POP
    QCoreApplication::sendEvent(m_window.get(), &enter);
    QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &release);
}

void User::stepToTheEnd(int steps) const
{
    await(u"Step", u"Step 1 of %1"_s.arg(steps));
    for (int step = 2; step <= steps; ++step) {
        click(u"Next →");
        await(u"Step", u"Step %1 of %2"_s.arg(step).arg(steps));
    }
}

void User::press(Qt::Key key) const
{
    m_window->activateWindow();
    waitUntil([this] { return QApplication::activeWindow() == m_window.get(); }, u"the window"_s);
    QTest::keyClick(m_window.get(), key);
}

void User::project(QSize screen) const
{
    if (!look(Tr::tr("Presenter's strip"))) {
        press(Qt::Key_F11);
    }
    m_window->showNormal(); // the test's own screen has another size
    m_window->resize(screen);
    waitUntil([&] { return m_window->size() == screen; }, u"the projector's size"_s);
}

QSize User::overflow() const
{
    QTest::qWait(50); // layouts settle over several passes of the event loop
    QSize most(0, 0);
    for (const QScrollArea* area : m_window->findChildren<QScrollArea*>()) {
        if (area->isVisible() && area->accessibleName() != Tr::tr("Chart")) {
            // A worksheet is read from top to bottom, like a page.
            const bool isLong = area->inherits("movalab::homework::WorksheetView");
            most = most.expandedTo(
                {area->horizontalScrollBar()->maximum(), isLong ? 0 : area->verticalScrollBar()->maximum()});
        }
    }
    return most;
}

QStringList User::crampedTexts() const
{
    QStringList texts;
    for (const CanvasView* view : m_window->findChildren<CanvasView*>()) {
        texts << (view->isVisible() ? view->crampedTexts() : QStringList());
    }
    constexpr int fieldMargins = 4; // QLineEdit keeps two pixels free on each side.
    for (const QAbstractSpinBox* box : m_window->findChildren<QAbstractSpinBox*>()) {
        if (box->isVisible() &&
            box->fontMetrics().horizontalAdvance(box->text()) + fieldMargins > box->findChild<QLineEdit*>()->width()) {
            texts << box->text();
        }
    }
    return texts;
}

void User::photograph(const QString& name) const
{
    if (const QString folder = qEnvironmentVariable("MOVALAB_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(400);
        QWidget* active = QApplication::activeWindow();
        (active ? active : m_window.get())->grab().save(QDir(folder).filePath(name + u".png"_s));
    }
}

} // namespace movalab::test
