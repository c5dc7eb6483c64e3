#include "app/gui/user.h"
#include "gui/panels/lessons/lesson_panels.h"
#include "gui/panels/lessons/lesson_view.h"
#include "support/files.h"
#include "support/suite.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/views.h"
#include "teaching/panel_states/panel_state.h"

namespace movalab::test {

/// Plays every page of every built-in lesson in the real window.
class CoursePlayTest : public QObject {
    Q_OBJECT

    /// The lines of tests/lessons/NAME.tsv, if there is such a file. Each has a page's title, the accessible name of a
    /// widget, and a text that the widget shows once the page's task is done. They keep a lesson's text from drifting
    /// away from what the engine computes.
    static QList<QStringList> factsOf(const QString& name)
    {
        const QString path = samplePath(u"../lessons/%1.tsv"_s.arg(name));
        QList<QStringList> facts;
        for (const QString& line :
             QString::fromUtf8(QFile::exists(path) ? contentOf(path) : QByteArray()).split(u'\n', Qt::SkipEmptyParts)) {
            facts << line.split(u'\t');
        }
        return facts;
    }

    static void awaitView(const User& user)
    {
        const auto* panels = dynamic_cast<LessonPanels*>(user.look(u"The lesson's view"));
        QVERIFY(!panels || QTest::qWaitFor([panels] { return !panels->isBusy(); }, 120'000));
    }

    static void choose(const User& user, const lesson::Choices& choices, bool rightly)
    {
        const auto choice = std::ranges::find(choices, rightly, &lesson::Choice::isRight);
        user.click(u"%1. %2"_s.arg(lesson::choiceLetter(choice - choices.begin()), choice->text.plainText()));
    }

    static void typeReply(const User& user, const lesson::Reply& reply)
    {
        user.paste(u"Your answer", reply.spellings.first());
        user.click(u"Check my answer");
    }

    /// Gives a wrong answer, if the task foresees one.
    static void answerWrongly(const User& user, const lesson::Task& task)
    {
        const auto* typed = std::get_if<lesson::TypedAnswer>(&task.solution);
        if (const auto* choices = std::get_if<lesson::Choices>(&task.solution)) {
            choose(user, *choices, false);
        } else if (typed && !typed->mistakes.empty()) {
            typeReply(user, typed->mistakes.front());
        } else {
            user.click(u"Hint");
        }
        user.await(u"Explanation", u"Hint:");
    }

    static void solve(const User& user, const LessonView& view, const lesson::Task& task)
    {
        if (const auto* goal = std::get_if<lesson::Goal>(&task.solution)) {
            user.click(u"Go on with the lesson");
            awaitView(user);
            const std::optional<PanelState> state = view.panelState();
            QVERIFY2(!goal->canBeShown || (state && lesson::isReached(*goal, *state)),
                     qPrintable(task.prompt.plainText()));
            return;
        }
        if (const auto* choices = std::get_if<lesson::Choices>(&task.solution)) {
            choose(user, *choices, true);
        } else {
            typeReply(user, std::get<lesson::TypedAnswer>(task.solution).right);
        }
        user.await(u"Explanation", u"Right.");
    }

private slots:
    void aLessonPlaysToItsEnd_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QSize>("projector");
        for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
            QTest::newRow(qPrintable(entry.name)) << entry.path << QSize();
            QTest::newRow(qPrintable(entry.name + u"-projected"_s)) << entry.path << QSize(1280, 720);
        }
        QTest::newRow("large-projector") << lesson::builtInLessons().front().path << QSize(1920, 1080);
    }
    void aLessonPlaysToItsEnd()
    {
        QFETCH(const QString, path);
        QFETCH(const QSize, projector);
        const lesson::CourseEntry entry = lesson::entryFor(path);
        QList<QStringList> facts = factsOf(entry.name);
        const User user;
        user.click(lesson::numberedTitle(path, entry.outline));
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
            user.await(u"Place in the lesson", u"Page %1 of"_s.arg(index + 1));
            examine('a');
            QVERIFY2(!user.look(u"Explanation") && !user.look(u"Next →"), qPrintable(page.title));
            if (page.task) {
                answerWrongly(user, *page.task);
                examine('b');
                solve(user, view, *page.task);
                examine('c');
            }
            facts.removeIf([&](const QStringList& fact) {
                return fact.at(0) == page.title && user.read(fact.at(1)).contains(fact.at(2));
            });
            user.click(u"Go on with the lesson");
        }
        for (const QStringList& fact : facts) {
            flaws << u"Never seen: "_s + fact.join(u" | ");
        }
        for (const QString& flaw : flaws) {
            qWarning().noquote() << flaw;
        }
        QVERIFY(flaws.isEmpty());
    }
};

MOVALAB_SUITE(CoursePlayTest);

} // namespace movalab::test

#include "course_play_test.moc"
