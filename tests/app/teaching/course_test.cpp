#include "render/lessons/lesson_pictures.h"
#include "support/suite.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/reading.h"

namespace movalab::test {

/// The rules that every built-in lesson keeps.
class CourseTest : public QObject {
    Q_OBJECT

    static bool asksForMoreThanAChoice(const lesson::Page& page)
    {
        return page.task && !std::holds_alternative<lesson::Choices>(page.task->solution);
    }

    static bool explainsEveryAnswer(const lesson::Task& task)
    {
        const auto isExplained = [](const auto& answer) { return !answer.explanation.isEmpty(); };
        if (const auto* choices = std::get_if<lesson::Choices>(&task.solution)) {
            // With only two choices, the second try would be no try.
            return choices->size() > 2 && std::ranges::all_of(*choices, isExplained);
        }
        if (const auto* typed = std::get_if<lesson::TypedAnswer>(&task.solution)) {
            return isExplained(typed->right) && std::ranges::all_of(typed->mistakes, isExplained);
        }
        return isExplained(std::get<lesson::Goal>(task.solution));
    }

private slots:
    void aLessonKeepsTheRules_data()
    {
        QTest::addColumn<QString>("path");
        for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
            QTest::newRow(qPrintable(entry.name)) << entry.path;
        }
    }
    void aLessonKeepsTheRules()
    {
        QFETCH(const QString, path);
        const lesson::LessonFile file = lesson::readCheckedLesson(path);
        const auto [outline, pages] = lesson::parse(file.text);
        QVERIFY(!outline.summary.isEmpty() && !outline.part.isEmpty());
        QVERIFY(std::ranges::count_if(pages, asksForMoreThanAChoice) * 2 >= std::ssize(pages));
        for (const lesson::Page& page : pages) {
            QVERIFY2(!page.task || (!page.task->hint.isEmpty() && explainsEveryAnswer(*page.task)),
                     qPrintable(page.title));
        }
        QCOMPARE(pages.back().title, u"Summary"_s);

        QSet<QString> problems;
        for (long seed = 0; seed < 40; ++seed) {
            lesson::Reading reading(file, lesson::LessonProgress{.page = pages.size() - 2, .seeds = {seed}});
            QCOMPARE(reading.page().title, u"Your problem"_s);
            problems << reading.page().source;
        }
        QVERIFY(problems.size() >= 4);
    }

    void noLetterIsWorthGuessing()
    {
        QString rightLetters;
        for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
            for (const lesson::Page& page : lesson::parse(lesson::readText(entry.path)).pages) {
                const auto* choices = page.task ? std::get_if<lesson::Choices>(&page.task->solution) : nullptr;
                if (choices) {
                    rightLetters += lesson::choiceLetter(std::ranges::find(*choices, true, &lesson::Choice::isRight) -
                                                         choices->begin());
                }
            }
        }
        for (const QChar letter : u"ABC"_s) {
            QVERIFY2(rightLetters.count(letter) * 2 < rightLetters.size() && !rightLetters.contains(QString(4, letter)),
                     qPrintable(rightLetters));
        }
    }

    void theOtherSchemesAreASecondPart()
    {
        QStringList parts;
        for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
            parts << entry.outline.part;
        }
        parts.erase(std::ranges::unique(parts).begin(), parts.end());
        QCOMPARE(parts, QStringList({u"MOVA"_s, u"Other short signatures"_s}));
    }
};

MOVALAB_SUITE(CourseTest);

} // namespace movalab::test

#include "course_test.moc"
