#include "app/gui/user.h"
#include "gui/widgets/pickers/key_list.h"
#include "support/files.h"
#include "support/suite.h"

#include <QDir>
#include <QPlainTextEdit>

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
        QTRY_VERIFY(user.find(u"A clock")->width() > 900);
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
};

MOVALAB_SUITE(OwnLessonsTest);

} // namespace movalab::test

#include "own_lessons_test.moc"
