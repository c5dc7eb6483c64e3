#include "app/gui/lesson_player.h"

#include "app/gui/user.h"
#include "gui/panels/lessons/lesson_panels.h"
#include "gui/panels/lessons/lesson_view.h"
#include "support/suite.h"
#include "teaching/lessons/views.h"
#include "teaching/panel_states/panel_state.h"

namespace movalab::test {
namespace {

void awaitView(const User& user)
{
    const auto* panels = dynamic_cast<LessonPanels*>(user.look(Tr::tr("The lesson's view")));
    QVERIFY(!panels || QTest::qWaitFor([panels] { return !panels->isBusy(); }, 120'000));
}

void pickChoice(const User& user, const lesson::Choices& choices, bool rightly)
{
    const auto choice = std::ranges::find(choices, rightly, &lesson::Choice::isRight);
    user.click(u"%1. %2"_s.arg(lesson::choiceLetter(choice - choices.begin()), choice->text.plainText()));
}

void typeReply(const User& user, const lesson::Reply& reply)
{
    user.paste(Tr::tr("Your answer"), reply.spellings.first());
    user.click(Tr::tr("Check my answer"));
}

/// Gives a wrong answer, if the task foresees one.
void answerWrongly(const User& user, const lesson::Task& task)
{
    const auto* typed = std::get_if<lesson::TypedAnswer>(&task.solution);
    if (const auto* choices = std::get_if<lesson::Choices>(&task.solution)) {
        pickChoice(user, *choices, false);
    } else if (typed && !typed->mistakes.empty()) {
        typeReply(user, typed->mistakes.front());
    } else {
        user.click(Tr::tr("Hint"));
    }
    user.await(Tr::tr("Explanation"), Tr::tr("Hint:").simplified());
}

void solveTask(const User& user, const LessonView& view, const lesson::Task& task)
{
    if (const auto* goal = std::get_if<lesson::Goal>(&task.solution)) {
        user.click(Tr::tr("Go on with the lesson"));
        awaitView(user);
        const std::optional<PanelState> state = view.panelState();
        QVERIFY2(!goal->canBeShown || (state && lesson::isReached(*goal, *state)), qPrintable(task.prompt.plainText()));
        return;
    }
    if (const auto* choices = std::get_if<lesson::Choices>(&task.solution)) {
        pickChoice(user, *choices, true);
    } else {
        typeReply(user, std::get<lesson::TypedAnswer>(task.solution).right);
    }
    user.await(Tr::tr("Explanation"), Tr::tr("Right."));
}

} // namespace

QStringList flawsOfLesson(const lesson::CourseEntry& entry, QSize projector, QList<QStringList> facts)
{
    const User user;
    user.click(lesson::numberedTitle(entry.path, entry.outline));
    if (projector.isValid()) {
        user.project(projector);
    }
    const LessonView& view = *user.window().findChild<LessonView*>();
    QStringList flaws;
    for (std::size_t index = 0; index < entry.outline.pageCount; ++index) {
        const lesson::Page page = view.reading()->page();
        const auto examine = [&](char stage) {
            awaitView(user);
            if (const QSize overflow = user.overflow(); !overflow.isNull()) {
                flaws << u"%1 (%2) scrolls by %3x%4"_s.arg(page.title)
                             .arg(stage)
                             .arg(overflow.width())
                             .arg(overflow.height());
            }
            for (const QString& text : user.crampedTexts()) {
                flaws << u"%1 (%2) cramps “%3”"_s.arg(page.title).arg(stage).arg(text);
            }
            user.photograph(
                u"%1-%2%3"_s.arg(fromUtf8(QTest::currentDataTag())).arg(index + 1, 2, 10, QChar(u'0')).arg(stage));
        };
        user.await(Tr::tr("Place in the lesson"), Tr::tr("Page %1 of %2").arg(index + 1).arg(entry.outline.pageCount));
        examine('a');
        if (user.look(Tr::tr("Explanation")) || user.look(Tr::tr("&Next →").remove(u'&'))) {
            flaws << page.title + u" opens with an explanation or a second Next"_s;
        }
        if (page.task) {
            answerWrongly(user, *page.task);
            examine('b');
            solveTask(user, view, *page.task);
            examine('c');
        }
        facts.removeIf([&](const QStringList& fact) {
            return fact.at(0) == page.title && user.read(fact.at(1)).contains(fact.at(2));
        });
        user.click(Tr::tr("Go on with the lesson"));
    }
    for (const QStringList& fact : facts) {
        flaws << u"Never seen: "_s + fact.join(u" | ");
    }
    return flaws;
}

} // namespace movalab::test
