#include "app/gui/user.h"
#include "gui/widgets/pickers/key_list.h"
#include "support/files.h"
#include "support/programs.h"
#include "support/suite.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QPushButton>

namespace movalab::test {

class OwnLessonsTest : public QObject {
    Q_OBJECT

    static QString dropLesson(const User& user, const QByteArray& pages)
    {
        QString path = put(user.path(u"week1.movalesson"_s), "# Week 1\n" + pages);
        user.drop({path});
        return path;
    }

private slots:
    void aDroppedLessonFollowsEverySaveAndOutlastsAMistake()
    {
        const User user;
        const QString path = dropLesson(user, "## One\nFirst words");
        user.await(u"Lesson text", u"First words");
        put(path, "# Week 1\n## One\nSecond words\nshow: {\"panel\": \"grid\", \"piks\": [2]}");
        user.await(u"Lesson message", u"week1.movalesson, line 4: ");
        user.await(u"Lesson message", u"piks");
        QCOMPARE(user.read(u"Lesson text"), u"First words"_s);
        // Many editors save by replacing the file.
        for (const QByteArray words : {"Third words", "Fourth words"}) {
            QFile::remove(path);
            QFile::rename(put(user.path(u"new"_s), "# Week 1\n## One\n" + words), path);
            user.await(u"Lesson text", QString::fromUtf8(words));
        }
        QVERIFY(!user.look(u"Lesson message"));
    }

    void aLessonThatNeverWorkedCanBeMended()
    {
        const User user;
        dropLesson(user, "## One\n? Why");
        user.await(u"Lesson message", u"line 3: ");
        user.chooseForLesson(u"Edit this lesson");
        user.await(u"Line", u"Line 3");
        user.paste(u"The lesson's file", u"# Week 1\n## Mended"_s);
        user.click(u"Save and show");
        user.await(u"Page title", u"Mended");
    }

    void aLessonInTheHomeFolderGetsACard()
    {
        const User user;
        QDir().mkpath(user.path(u"lessons"_s));
        user.goTo(u"Sign");
        put(user.path(u"lessons/a.md"_s), "# <b>Week</b> & 2\n## <i>One</i>\n<img src=x> &amp; <b>two</b>");
        user.goTo(u"Lessons");
        user.click(u"<b>Week</b> & 2");
        user.await(u"Page title", u"<i>One</i>");
        user.await(u"Lesson text", u"<img src=x> & <b>two</b>");
    }

    void aCopyIsEditedAndTakesAViewAsAPage()
    {
        const User user;
        user.click(u"4. Confirming");
        user.chooseForLesson(u"Copy and edit this lesson");
        auto* editor = qobject_cast<QPlainTextEdit*>(user.find(u"The lesson's file"));
        user.await(u"Page title", u"The claim");
        user.paste(u"The lesson's file", editor->toPlainText().replace(u"## The claim"_s, u"## Our claim"_s));
        user.click(u"Save and show");
        user.await(u"Page title", u"Our claim");
        user.click(u"Close");

        user.click(u"Back to the course");
        user.goTo(u"Walkthrough");
        user.await(u"Step", u"Step 1");
        user.click(u"Next →");
        user.click(u"Next →");
        user.await(u"Step", u"Step 3");
        user.chooseMenuItem(u"Add this view as a page");
        user.await(u"Page title", u"A new page");
        user.await(u"Place in the lesson", u"Page 2 of");
        user.await(u"Step", u"Step 3");
        QVERIFY(contentOf(user.path(u"lessons/confirming.movalesson"_s)).contains(R"(page
show: {"panel": "walkthrough", )"));
    }

    void anotherEditorsChangesAreNotReplacedUnasked()
    {
        const User user;
        user.click(u"New lesson");
        user.await(u"Page title", u"A first page");
        const QString path = user.path(u"lessons/my-lesson.movalesson"_s);
        QTest::keyClick(user.find(u"The lesson's file"), Qt::Key_D, Qt::ControlModifier);
        QVERIFY(user.read(u"The lesson's file").startsWith(u"# My lesson"));
        user.paste(u"The lesson's file", u"# A\n## Mine"_s);
        put(path, "# A\n## Theirs");
        user.await(u"Page title", u"Theirs");
        user.click(u"Save and show");
        QCOMPARE(contentOf(path), "# A\n## Theirs");
        user.click(u"Keep my version");
        user.await(u"Page title", u"Mine");
    }

    void savingFindsAPictureThatWasMissing()
    {
        const User user;
        dropLesson(user, "## One\n![A clock](clock.png)");
        user.await(u"Lesson message", u"no picture");
        user.chooseForLesson(u"Edit this lesson");
        QImage(8, 8, QImage::Format_Mono).save(user.path(u"clock.png"_s));
        user.click(u"Save and show");
        QVERIFY(user.find(u"Picture"));
    }

    void aPageKeepsTheLiarsThatWereShownEvenAfterARestart()
    {
        User user;
        dropLesson(user, "## One");
        user.await(u"Page title", u"One");
        user.restart();
        QVERIFY(user.find(u"Week 1"));
        user.goTo(u"Cheating lab");
        user.click(u"Next →");
        user.click(u"Next →");
        const QString liars = user.read(u"The liars");
        user.chooseMenuItem(u"Add this view as a page");
        user.await(u"Lesson message", u"week1.movalesson");
        user.await(u"Place in the lesson", u"Page 2 of 2");
        user.await(u"The liars", liars);
    }

    void thePresentersKeyScrollsToAHiddenQuestionBeforeItAnswers()
    {
        const User user;
        dropLesson(user, "## One\n" + QByteArray("Words\n\n").repeated(18) + "? Why\nanswer: 1\n## Two");
        user.await(u"Page title", u"One");
        user.project({1280, 720});
        QVERIFY(user.overflow().height() > 50);
        QTest::keyClick(user.find(u"Your answer"), Qt::Key_Right);
        QVERIFY(!user.look(u"Explanation") && !user.find(u"Task")->visibleRegion().isEmpty());
        QTest::keyClick(user.find(u"Your answer"), Qt::Key_Right);
        user.await(u"Explanation", u"The answer is 1.");
    }

    void aViewsButtonWaitsForTheAnswer()
    {
        const User user;
        dropLesson(user, "## One\nshow: {\"panel\": \"check\", \"public\": true}\n? Why\nanswer: 1\nreveal: {}");
        user.await(u"Page title", u"One");
        const auto checkByHand = [&user] {
            auto* view = user.find(u"The lesson's view");
            const QList<QPushButton*> buttons = view->findChildren<QPushButton*>();
            QTest::mouseClick(*std::ranges::find(buttons, u"&Check"_s, &QPushButton::text), Qt::LeftButton);
        };
        checkByHand();
        QTest::qWait(200);
        QVERIFY(!user.look(u"Verdict"));
        user.click(u"Show the answer");
        checkByHand();
        user.await(u"Verdict", u"The signer is needed");

        user.click(u"Back to the course");
        user.goTo(u"Check");
        user.click(u"Check");
        user.await(u"Verdict", u"Confirmed");
    }

    void aPageHasTheWholeWidthUntilItsViewAppears()
    {
        const User user;
        dropLesson(user, "## One\n? Why\nanswer: 1\nreveal: {\"panel\": \"grid\"}");
        user.await(u"Page title", u"One");
        QTRY_VERIFY(user.find(u"Task")->width() > 800);
        user.click(u"Show the answer");
        QTRY_VERIFY(user.find(u"Task")->width() < 500 && user.look(u"Grid of residues"));
    }

    void aViewStartsALessonIfNoneIsOpen()
    {
        const User user;
        user.goTo(u"Keys");
        user.chooseMenuItem(u"Add this view as a page");
        user.await(u"Opened files", u"no view here");
        user.goTo(u"The secret map");
        user.chooseMenuItem(u"Add this view as a page");
        user.await(u"Lesson title", u"My lesson");
        QVERIFY(user.find(u"Grid of residues"));
    }

    void aLessonSeesNoKeyOfTheKeyring()
    {
        const User user;
        user.drop({samplePath(u"v1/legendre.smova"_s)});
        QTRY_COMPARE(QDir(user.path(u"keys"_s)).entryList(QDir::Files).isEmpty(), false);
        dropLesson(user, R"(## One
show: {"panel": "sign", "controls": true})");
        user.await(u"Page title", u"One");
        const QList<KeyList*> lists = user.find(u"The lesson's view")->findChildren<KeyList*>();
        QCOMPARE(lists.size(), 1);
        QCOMPARE(lists.first()->keys().size(), 1);
    }

    void aPictureMayHaveThePageToItself()
    {
        const User user;
        QImage picture(1600, 900, QImage::Format_RGB32);
        picture.fill(Qt::darkCyan);
        picture.save(user.path(u"clock.png"_s));
        dropLesson(user, "## One\n![A clock](clock.png)");
        QTRY_VERIFY(user.find(u"Picture")->width() > 900);
        QCOMPARE(user.read(u"Picture"), u"A clock"_s);
        QCOMPARE(user.overflow(), QSize(0, 0));
    }

    void slidesAreExportedFromTheWindow()
    {
        const User user;
        dropLesson(user, "## One\nWords");
        user.await(u"Page title", u"One");
        user.chooseForLesson(u"Export slides without answers");
        QCOMPARE(user.offeredFileName(), u"week1-questions.pdf"_s);
        user.answerFileDialog(user.path(u"slides.pdf"_s));
        user.await(u"Lesson message", u"slides.pdf");
        QVERIFY(contentOf(user.path(u"slides.pdf"_s)).startsWith("%PDF"));
    }

    void aBuiltInLessonIsExportedToo()
    {
        const User user;
        user.click(u"1. Only the signer can check it");
        user.chooseForLesson(u"Export slides without answers");
        user.answerFileDialog(user.path(u"slides.pdf"_s));
        user.await(u"Lesson message", u"slides.pdf");
        QVERIFY(textOfPdf(user.path(u"slides.pdf"_s)).contains(u"A signature that travels too well"));
    }
};

MOVALAB_SUITE(OwnLessonsTest);

} // namespace movalab::test

#include "own_lessons_test.moc"
