#include "app/gui/user.h"
#include "common/text.h"
#include "support/files.h"
#include "support/suite.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

namespace movalab::test {

class HomeworkTest : public QObject {
    Q_OBJECT

    /// The cells of a table in the window, with a line for each row.
    static QString cellsOf(const User& user, QStringView name)
    {
        const auto* table = qobject_cast<QTreeWidget*>(user.find(name));
        QStringList rows;
        for (int index = 0; index < table->topLevelItemCount(); ++index) {
            QStringList cells;
            for (int place = 0; place < table->columnCount(); ++place) {
                cells << table->topLevelItem(index)->text(place);
            }
            rows << cells.join(u'|');
        }
        return rows.join(u'\n');
    }

    static void typeAndTab(const User& user, const QByteArrayList& numbers)
    {
        for (const QByteArray& number : numbers) {
            QTest::keyClicks(user.window().focusWidget(), QString::fromUtf8(number));
            QTest::keyClick(user.window().focusWidget(), Qt::Key_Tab);
        }
    }

private slots:
    void practiceNamesTheFirstWrongStepAndTicksAPart()
    {
        const User user;
        user.goTo(u"Homework");
        user.pick(u"Kind", u"RSA");
        user.type(u"(1a) y = Hom(x)", u"0"_s);
        user.click(u"Check my work");
        user.await(u"Feedback", u"The first wrong step is (1a)");
        user.click(u"Show me");
        const QStringList working = user.read(u"Solution of part 1").split(u" (mod"_s);
        user.photograph(u"practice"_s);
        user.type(u"(1a) y = Hom(x)", working[0].section(u' ', -1));
        user.type(u"(1b) δ", u"x"_s);
        user.click(u"Check my work");
        user.await(u"Feedback", u"(1b): “x” is not a whole number");
        QCOMPARE(user.read(u"Tick of part 1"), QString());
        user.type(u"(1b) δ", working[1].section(u' ', -1));
        user.await(u"Tick of part 1", u"Right");
        user.click(u"Hint");
        user.await(u"Hint text", u"Hint for (2a): ");
    }

    void practiceTellsAPowerFromAColour()
    {
        const User user;
        user.goTo(u"Homework");
        user.click(u"Show me");
        const QStringList working = user.read(u"Solution of part 1").split(u" (mod"_s);
        user.click(u"Check my work");
        typeAndTab(user, {working[0].section(u' ', -1).toUtf8(), working[1].section(u' ', -1).toUtf8(), "-1"});
        user.click(u"Check my work");
        user.await(u"Feedback", u"The colour is asked for, not the power.");
    }

    void theVerifiersCardDoesNotRepeatTheSecret()
    {
        const User user;
        user.goTo(u"Homework");
        user.await(u"The key of part 3", u"Hom(x)");
        QVERIFY(user.read(u"The key of part 2").startsWith(u"n = "));
        QVERIFY(!user.read(u"The key of part 2").contains(u"Hom"));
    }

    void tabGoesFromBlankToBlank()
    {
        const User user;
        user.goTo(u"Homework");
        user.click(u"New problem");
        user.click(u"Check my work");
        for (int blank = 0; blank < 18; ++blank) {
            QVERIFY(user.window().focusWidget()->inherits("QLineEdit"));
            QVERIFY(!user.window().focusWidget()->visibleRegion().isEmpty());
            QTest::keyClick(user.window().focusWidget(), Qt::Key_Tab);
        }
        QVERIFY(user.find(u"Check my work")->hasFocus());
    }

    void anUnclearClassListIsAskedAbout()
    {
        const User user;
        user.goTo(u"Homework");
        user.click(u"Set homework");
        user.drop({samplePath(u"rosters/semicolons.csv"_s)});
        user.await(u"Class list message", u"Choose…");
        user.click(u"Make the homework…");
        user.await(u"Homework message", u"leaves a doubt");
        user.pick(u"Name", u"2: Vorname");
        user.pick(u"followed by", u"1: Nachname");
        user.await(u"Class list message", u"Choose…");
        user.pick(u"ID", u"3: Matrikelnummer");
        user.await(u"Class list message", u"Students: 2.");
        QCOMPARE(cellsOf(user, u"Students"), u"1|00123|Ana Beispiel\n2|00124|Jörg Muster");
        user.type(u"Private seed", u"secret"_s);
        user.await(u"Homework message", u"The seed is short");
        user.click(u"See a sheet");
        user.await(u"Sheet", u"MOVA homework for Ana Beispiel");
    }

    void homeworkIsSetDoneAndMarked()
    {
        User user;
        user.goTo(u"Homework");
        user.click(u"Set homework");
        user.click(u"Load a file…");
        user.answerFileDialog(samplePath(u"rosters/participants.csv"_s));
        user.await(u"Class list message", u"Students: 3.");
        user.click(u"Confirm and deny");
        user.type(u"Course", u"<b>Crypto</b>"_s);
        user.click(u"Make the homework…");
        user.answerFileDialog(user.path({}));
        user.await(u"Homework message", u"For the students");
        user.photograph(u"homework-set"_s);
        QByteArrayList answers =
            contentOf(user.path(u"homework/answer-key.csv"_s)).split('\n').at(2).split(',').sliced(3);
        answers.last() = "1";

        // What a student types survives closing the window.
        const QString task = user.path(u"homework/tasks/2-Zoë-O-Sample.movatask"_s);
        user.drop({task});
        user.await(u"Whose task", u"Zoë O'Sample · Sheet 2, ID 00124");
        QVERIFY(!user.look(u"Show me") && !user.look(u"Check my work"));
        typeAndTab(user, answers);
        user.await(u"Tick of part 1", u"Filled in");
        user.restart();
        user.drop({task});
        user.await(u"Progress", u"12 of 12");
        user.restart();
        user.goTo(u"Homework");
        user.click(u"My task");
        user.click(u"Go on with the last task");
        user.await(u"Progress", u"12 of 12");
        user.photograph(u"homework-task"_s);
        QDir().mkdir(user.path(u"in"_s));
        user.click(u"Save my answers…");
        user.answerFileDialog(user.path(u"in/mine.movaanswer"_s));
        user.await(u"Task message", u"Hand in that file");

        put(user.path(u"in/photo.jpg"_s), "?");
        user.drop({user.path(u"homework"_s), user.path(u"in"_s)});
        user.await(u"Marking message", u"Marked: 1 of 3 students.");
        QCOMPARE(cellsOf(user, u"Gradebook").section(u'\n', 0, 1),
                 u"00123|1|nothing handed in|Ana Example\n00124|2|11 of 12|Zoë O'Sample");
        QVERIFY(qobject_cast<QPlainTextEdit*>(user.find(u"Skipped hand-ins and notes"))
                    ->toPlainText()
                    .contains(u"photo.jpg"));
        user.await(u"Which steps the class got wrong", u"3b the bits: 1 wrong, 0 empty");
        user.photograph(u"homework-marked"_s);
        user.click(u"Save the results…");
        user.answerFileDialog(user.path(u"grades.csv"_s));
        user.await(u"Marking message", u"Saved");
        QVERIFY(contentOf(user.path(u"grades.csv"_s)).contains("\n00124,Zoë O'Sample,2,11,12,6,5\n"));
        user.click(u"Clear");
        QVERIFY(!user.look(u"Gradebook"));
    }

    void thePythonLabIsSavedWithWhatItReads()
    {
        const User user;
        user.goTo(u"Homework");
        user.click(u"Python lab");
        user.click(u"Save the Python lab…");
        user.answerFileDialog(user.path({}));
        user.await(u"Python lab message", u"Saved");
        QCOMPARE(QDir(user.path(u"mova-python-lab"_s)).entryList(QDir::Files | QDir::Writable).join(u' '),
                 u"example-key.smova exercise.ipynb lab.ipynb mova.py README.md words.txt");
    }
};

MOVALAB_SUITE(HomeworkTest);

} // namespace movalab::test

#include "homework_test.moc"
