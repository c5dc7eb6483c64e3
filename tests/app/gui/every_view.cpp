#include "app/gui/every_view.h"

#include "common/job.h"
#include "gui/shell/panel_table.h"
#include "gui/widgets/drawings/canvas_view.h"
#include "gui/widgets/drawings/motion.h"
#include "gui/widgets/settings_file.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QTextDocumentFragment>
#include <QTextEdit>

namespace movalab::test {
namespace {

template <class Widget>
QList<Widget*> visibleWidgets(const User& user)
{
    QList<Widget*> widgets = user.window().findChildren<Widget*>();
    widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
    return widgets;
}

QList<QPushButton*> buttonsWithRole(const User& user, const QString& role)
{
    QList<QPushButton*> buttons = visibleWidgets<QPushButton>(user);
    buttons.removeIf([&role](const QPushButton* each) { return each->property("role") != role || !each->isEnabled(); });
    return buttons;
}

/// Waits for the work that the last click started. A long measurement goes on, and is examined as far as it has come.
void awaitJobs(const User& user)
{
    std::ignore = QTest::qWaitFor(
        [&user] {
            return std::ranges::none_of(user.window().findChildren<Job*>(), &Job::isRunning) &&
                   visibleWidgets<QProgressBar>(user).isEmpty();
        },
        3000);
}

void visitSteps(const User& user, const QString& view, const std::function<void(const QString&)>& examine)
{
    constexpr int mostSteps = 10;
    awaitJobs(user);
    examine(view);
    for (int step = 1; step <= mostSteps; ++step) {
        const QList<QPushButton*> main = buttonsWithRole(user, u"primary"_s);
        if (main.isEmpty() || (step > 1 && main.last()->text() != Tr::tr("&Next →"))) {
            return;
        }
        main.last()->click();
        awaitJobs(user);
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->close();
        }
        examine(u"%1-step%2"_s.arg(view).arg(step));
    }
}

/// Visits each tab in view, and then the tabs that it brings with it.
void visitTabs(const User& user, const QString& view, const QList<QPushButton*>& outerTabs,
               const std::function<void(const QString&)>& examine)
{
    const QList<QPushButton*> tabs = buttonsWithRole(user, u"tab"_s);
    int count = 0;
    for (QPushButton* tab : tabs) {
        if (!outerTabs.contains(tab) && tab->isVisible()) {
            tab->click();
            visitTabs(user, u"%1-tab%2"_s.arg(view).arg(++count), tabs + outerTabs, examine);
        }
    }
    if (count == 0) {
        visitSteps(user, view, examine);
    }
}

bool lacksRoom(const QLabel& label)
{
    if (label.wordWrap()) {
        return label.heightForWidth(label.width()) > label.height();
    }
    return label.sizeHint().width() > label.width();
}

} // namespace

void visitEveryView(const User& user, const std::function<void(const QString& view)>& examine)
{
    Motion::setEnabled(false);
    QSettings(settingsPath(user.path({})), QSettings::IniFormat).setValue("hall/port", 0); // any free port
    int count = 0;
    for (const PanelEntry& entry : panelTable()) {
        user.goTo(entry.title);
        ++count;
        // The main buttons of these two leave the panel, or open a port that another test may be using.
        if (entry.id == PanelId::Lessons || entry.id == PanelId::Answer) {
            examine(u"panel%1"_s.arg(count));
        } else {
            visitTabs(user, u"panel%1"_s.arg(count), {}, examine);
        }
    }
}

QStringList textsInView(const User& user)
{
    const auto plain = [](const QString& text) { return QTextDocumentFragment::fromHtml(text).toPlainText(); };
    QStringList texts;
    for (const QWidget* widget : visibleWidgets<QWidget>(user)) {
        texts << widget->accessibleName() << plain(widget->toolTip()) << widget->property("placeholderText").toString();
        if (qobject_cast<const QLabel*>(widget) || qobject_cast<const QAbstractButton*>(widget)) {
            texts << plain(widget->property("text").toString().remove(u'&'));
        } else if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
            for (int item = 0; item < box->count(); ++item) {
                texts << box->itemText(item);
            }
        } else if (const auto* page = qobject_cast<const QTextEdit*>(widget); page && page->isReadOnly()) {
            texts << page->toPlainText();
        } else if (const auto* view = qobject_cast<const CanvasView*>(widget)) {
            std::ranges::transform(view->regions(), std::back_inserter(texts), &Region::description);
        }
    }
    for (const QAction* action : user.window().findChildren<QAction*>()) {
        texts << action->text().remove(u'&');
    }
    return texts;
}

QStringList cutOffTexts(const User& user)
{
    const int sideways = user.overflow().width();
    QStringList texts = user.crampedTexts();
    if (sideways > 0 || user.window().size() != QSize(1280, 720)) {
        texts << u"(the window is too narrow by %1)"_s.arg(sideways + user.window().width() - 1280);
    }
    for (const QLabel* label : visibleWidgets<QLabel>(user)) {
        texts << (lacksRoom(*label) ? QStringList{label->text()} : QStringList());
    }
    for (const QAbstractButton* button : visibleWidgets<QAbstractButton>(user)) {
        const bool isCut = !button->text().isEmpty() && button->minimumSizeHint().width() > button->width();
        texts << (isCut ? QStringList{button->text()} : QStringList());
    }
    return texts;
}

QStringList clashingAccessKeys(const User& user)
{
    QStringList texts;
    std::ranges::transform(user.window().menuBar()->actions(), std::back_inserter(texts), &QAction::text);
    std::ranges::transform(visibleWidgets<QAbstractButton>(user), std::back_inserter(texts), &QAbstractButton::text);
    QMap<QKeySequence, QString> owners;
    QStringList clashes;
    for (const QString& text : std::as_const(texts)) {
        if (const QKeySequence key = QKeySequence::mnemonic(text); !key.isEmpty() && owners.contains(key)) {
            clashes << owners[key] + u" / "_s + text;
        } else {
            owners[key] = text;
        }
    }
    return clashes;
}

} // namespace movalab::test
