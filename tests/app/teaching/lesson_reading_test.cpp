#include "support/files.h"
#include "support/suite.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/reading.h"

#include <QTemporaryDir>

namespace movalab::test {

class LessonReadingTest : public QObject {
    Q_OBJECT

    static lesson::LessonFile sampleLesson() { return lesson::readLessonFile(samplePath(u"v1/colours.movalesson"_s)); }

    static QString feedbackIn(const lesson::Reading& reading)
    {
        return lesson::feedbackOn(reading.page().task.value_or(lesson::Task()), reading.attempt()).text.plainText();
    }

private slots:
    void aWrongAnswerGetsAHintAndASecondTry()
    {
        lesson::Reading reading(sampleLesson(), std::nullopt);
        reading.answer(u"3"_s);
        reading.answer(u"3"_s);
        QVERIFY(reading.isTaskOpen());
        QCOMPARE(reading.view().fields, reading.page().view.fields);
        QCOMPARE(feedbackIn(reading),
                 u"Not quite; try again. That is the remainder. Hint: Divide 45 by 7, and look at the remainder."_s);
        reading.answer(u"0"_s);
        QVERIFY(!reading.isTaskOpen());
        QCOMPARE(reading.view().fields, reading.page().revealed.fields);
        QVERIFY(feedbackIn(reading).startsWith(u"Not quite. The answer is 1. 45 leaves 3"));
        reading.answer(u"1"_s);
        QVERIFY(feedbackIn(reading).startsWith(u"Not quite."));
    }

    void aSlipOfFormCostsNoTry()
    {
        lesson::Reading reading(sampleLesson(), std::nullopt);
        for (const QString& slip : {u" "_s, u"blue"_s, u"0, 1"_s}) {
            QVERIFY_THROWS_EXCEPTION(UserError, reading.answer(slip));
        }
        QVERIFY(reading.attempt().answers.isEmpty());
    }

    void typedAnswersAreJudged_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("isRight");
        const std::vector<std::tuple<const char*, const char*, bool>> cases{{"6 mod 7", "-1", true},
                                                                            {"6 mod 7", "−1", true},
                                                                            {"6 mod 7", "x = 13 (mod 7).", true},
                                                                            {"6 mod 7", "5", false},
                                                                            {"6", "13", false},
                                                                            {"1 mod 2\nwrong: -1", "-1", false},
                                                                            {"1048576", "1,048,576", true},
                                                                            {"3, 5", "3 and 5", true},
                                                                            {"3, 5", "(3, 5)", true},
                                                                            {"3, 5", "u=3, Hom(x) = 5", true},
                                                                            {"3, 5", "5, 3", false},
                                                                            {"salt | rho", " RHO ", true},
                                                                            {"cle\u0301", "cl\u00e9", true},
                                                                            {"salt | rho", "pepper", false}};
        for (const auto& [lines, typed, isRight] : cases) {
            QTest::addRow("%s: %s", lines, typed) << QString::fromUtf8(lines) << QString::fromUtf8(typed) << isRight;
        }
    }
    void typedAnswersAreJudged()
    {
        QFETCH(const QString, lines);
        QFETCH(const QString, typed);
        lesson::Reading reading({u"a.md"_s, u"# A\n## B\n? C\nanswer: "_s + lines}, std::nullopt);
        reading.answer(typed);
        QTEST(!reading.isTaskOpen(), "isRight");
    }

    void anActionThatCannotBeShownIsOnlySkipped()
    {
        lesson::LessonFile file = sampleLesson();
        for (const QString& leadIn : {u"Done for you."_s, u"Skipped."_s}) {
            lesson::Reading reading(file, lesson::LessonProgress{.page = 1});
            reading.askForSolution();
            QVERIFY(feedbackIn(reading).startsWith(leadIn));
            file.text.remove(uR"(reveal: {"picks": [3, 5]})"_s);
        }
    }

    void progressComesBackFromItsFile()
    {
        const QTemporaryDir home;
        lesson::Reading reading(sampleLesson(), std::nullopt);
        reading.answer(u"3"_s);
        reading.turnTo(4);
        const QString firstProblem = reading.page().source;
        reading.tryAgain();
        QVERIFY(reading.page().source != firstProblem);
        reading.askForSolution();
        lesson::ProgressStore(home.path()).save(reading.file().path, reading.progress());

        const lesson::ProgressStore store(home.path());
        QCOMPARE(store.latestLesson(), reading.file().path);
        lesson::Reading resumed(sampleLesson(), store.load(reading.file().path));
        QCOMPARE(resumed.page().source, reading.page().source);
        QVERIFY(resumed.progress().isFinished && !resumed.isTaskOpen());
        resumed.turnTo(0);
        QCOMPARE(resumed.attempt().answers, QStringList{u"3"_s});
    }

    void progressOfVersion1OpensWhole()
    {
        const QTemporaryDir home;
        put(home.filePath(u"progress.ini"_s), contentOf(samplePath(u"v1/progress.ini"_s)));
        const lesson::ProgressStore store(home.path());
        const QString path = store.latestLesson().value_or(QString());
        QCOMPARE(lesson::entryFor(path).name, u"confirming"_s);
        const lesson::LessonProgress progress = store.load(path).value_or(lesson::LessonProgress());
        QVERIFY(progress.page == 2 && progress.isFinished && progress.seeds.lesson == 7);
        QCOMPARE(progress.seeds.redraws[u"Your problem"_s], 2);
        QCOMPARE(progress.attempts[u"0123456789ab"_s].answers, QStringList({u"6, 0"_s, u"6, 1"_s}));
        QVERIFY(progress.attempts[u"0123456789ab"_s].hasAskedForHint);
        QVERIFY(progress.attempts[u"ba9876543210"_s].hasAskedForSolution);
    }

    void damagedProgressStillOpensTheLesson()
    {
        const QTemporaryDir home;
        put(home.filePath(u"progress.ini"_s), "[confirming]\npage=9999\nseed=-4\nredraws=x\ntasks=?\n\xff[");
        const QString path =
            std::ranges::find(lesson::builtInLessons(), u"confirming"_s, &lesson::CourseEntry::name)->path;
        QVERIFY(lesson::Reading(lesson::readLessonFile(path), lesson::ProgressStore(home.path()).load(path))
                    .isOnLastPage());
    }

    void anEditTurnsToItsPageAndKeepsOtherAnswers()
    {
        lesson::Reading reading(sampleLesson(), std::nullopt);
        reading.answer(u"1"_s);
        lesson::LessonFile edited = sampleLesson();
        edited.text.replace(u"Who can compute"_s, u"Who knows"_s);
        reading.takeEdited(edited);
        QCOMPARE(reading.page().title, u"Who knows?"_s);
        edited.text += u"\n## Broken\nshow: {"_s;
        QVERIFY_THROWS_EXCEPTION(lesson::Mistake, reading.takeEdited(edited));
        QCOMPARE(reading.lesson().pages.size(), 5U);
        reading.turnTo(0);
        QVERIFY(!reading.isTaskOpen());
    }
};

MOVALAB_SUITE(LessonReadingTest);

} // namespace movalab::test

#include "lesson_reading_test.moc"
