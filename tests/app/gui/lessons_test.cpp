#include "app/gui/user.h"
#include "support/suite.h"

namespace movalab::test {

class LessonsTest : public QObject {
    Q_OBJECT

    static void pageOnTo(const User& user, const QString& title)
    {
        for (int presses = 0; presses < 40 && user.read(u"Page title") != title; ++presses) {
            user.press(Qt::Key_PageDown);
        }
        user.await(u"Page title", title);
    }

private slots:
    void aPageNoticesTheStudentsAction()
    {
        const User user;
        user.click(u"Start the course");
        pageOnTo(user, u"Before the judge"_s);
        QVERIFY(user.find(u"Check"));
        QTest::qWait(500); // The page looks at its view a few times a second, and must see it untouched first.
        user.click(u"Check");
        user.await(u"Verdict", u"Confirmed");
        user.await(u"Explanation", u"Hint: Edit the document");
        user.type(u"Document text", u"Bob owes Alice 901 euros."_s);
        user.click(u"Check");
        user.await(u"Explanation", u"Done.");
        QCOMPARE(user.read(u"Document text"), u"Bob owes Alice 901 euros."_s);
        QCOMPARE(user.read(u"Go on with the lesson"), u"Continue →"_s);
    }

    void theViewWaitsForTheAnswer()
    {
        const User user;
        user.click(u"4. Confirming");
        pageOnTo(user, u"She builds a question"_s);
        user.clickInside(u"Steps", u"Verdict");
        user.type(u"Your answer", u"0"_s);
        user.click(u"Check my answer");
        user.await(u"Explanation", u"Hint: Add the three colours");
        user.await(u"Step", u"Step 1");
        user.type(u"Your answer", u"1"_s);
        QTest::keyClick(user.find(u"Your answer"), Qt::Key_Return);
        user.await(u"Explanation", u"Right.");
        user.await(u"Step", u"Step 3");
    }

    void aLetterAnswersAVote()
    {
        const User user;
        user.click(u"Start the course");
        user.press(Qt::Key_A);
        user.await(u"Explanation", u"The old public key is out already");
        user.press(Qt::Key_C);
        user.await(u"Explanation", u"Right.");
    }

    void answersSurviveGoingBackAndARestart()
    {
        User user;
        user.click(u"4. Confirming");
        pageOnTo(user, u"The obvious way"_s);
        user.click(u"B. He knows what she wants");
        user.click(u"Go on with the lesson");
        user.restart();
        QVERIFY(user.find(u"4. Confirming")->accessibleDescription().startsWith(u"Page 3 of"));
        user.click(u"Continue with lesson 4");
        user.await(u"Page title", u"She builds a question");
        user.click(u"Previous page");
        user.await(u"Explanation", u"Right.");
    }

    void aFinishedLessonGetsItsTickAndLeadsOn()
    {
        const User user;
        user.click(u"Start the course");
        pageOnTo(user, u"Summary"_s);
        user.click(u"Next lesson →");
        user.await(u"Lesson title", u"2. ");
        user.click(u"Back to the course");
        QVERIFY(user.find(u"1. Only the signer can check it")->accessibleDescription().startsWith(u"Finished"));
        QVERIFY(user.find(u"Continue with lesson 2"));
    }

    void aRehearsalCanBeForgotten()
    {
        const User user;
        user.click(u"Start the course");
        pageOnTo(user, u"Sign the note"_s);
        user.press(Qt::Key_L);
        user.click(u"Forget my progress…");
        user.click(u"Forget them");
        user.click(u"Start the course");
        user.await(u"Place in the lesson", u"Page 1 of");
        QVERIFY(!user.look(u"Explanation"));
    }

    void aStudentVisitsAPanelAndReturns()
    {
        const User user;
        user.click(u"4. Confirming");
        pageOnTo(user, u"She builds a question"_s);
        user.chooseForLesson(u"Try this view in its own panel");
        user.await(u"Step", u"Step 1");
        user.click(u"Next →");
        user.await(u"Step", u"Step 2");
        user.click(u"← Back to the lesson");
        user.await(u"Page title", u"She builds a question");
        user.await(u"Step", u"Step 1");
    }

    void theLessonsTypeIsNoSmallerThanThePanels()
    {
        const User user;
        user.click(u"Start the course");
        pageOnTo(user, u"Sign the note"_s);
        QVERIFY(user.find(u"Lesson text")->fontInfo().pixelSize() >=
                user.find(u"Document text")->fontInfo().pixelSize());
    }

    void noPageScrollsSidewaysAtTwiceTheSize()
    {
        const User user;
        user.zoomToTwiceTheSize();
        user.click(u"Start the course");
        QStringList tooWide;
        while (user.look(u"Page title") && !user.read(u"Lesson title").startsWith(u"7. ")) {
            if (user.overflow().width() > 0) {
                tooWide << user.read(u"Page title");
                user.photograph(u"zoomed-"_s + tooWide.last());
            }
            user.press(Qt::Key_PageDown);
        }
        QVERIFY2(tooWide.isEmpty(), qPrintable(tooWide.join(u"; ")));
        QCOMPARE(user.window().size(), QSize(1280, 720));
    }
};

MOVALAB_SUITE(LessonsTest);

} // namespace movalab::test

#include "lessons_test.moc"
