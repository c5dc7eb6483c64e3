#include "app/complaints.h"
#include "app/homework/classes.h"
#include "render/export/article_export.h"
#include "support/files.h"
#include "support/suite.h"
#include "teaching/homework/answer_table.h"
#include "teaching/homework/feedback.h"
#include "teaching/homework/files/task_file.h"

#include <QDir>
#include <QTemporaryDir>

namespace movalab::test {

class HandInsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    QList<homework::Sheet> m_sheets;
    homework::Assignment m_assignment;

    QString save(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(m_folder->filePath(name)).path());
        return put(m_folder->filePath(name), bytes);
    }

    static QByteArray answerFile(const homework::Sheet& sheet, const homework::Answers& changes = {})
    {
        homework::Answers answers = rightAnswersOf(sheet);
        answers.insert(changes);
        return serialize(homework::answersJson({sheet, answers}));
    }

    /// Each student's points, with "-" for none, and then the reason for each skipped hand-in.
    QStringList outcomeOf(const QStringList& paths) const
    {
        const homework::Gradebook gradebook = markClass(m_assignment, paths);
        QStringList points;
        for (const homework::Grade& grade : gradebook.grades) {
            const std::optional<double> earned = grade.points();
            points << (earned ? homework::pointsText(*earned) : u"-"_s);
        }
        QStringList lines{points.join(u' ')};
        for (const auto& [file, reason, isOneRow] : gradebook.skipped) {
            lines << QFileInfo(file).fileName() + u": "_s + reason;
        }
        return lines;
    }

    /// The outcome of a table with the risk exercise's first blank, which each row answers as its entry of `sheets`
    /// would.
    QStringList outcomeOfRows(const QString& header, QStringList rows, const QList<int>& sheets) const
    {
        for (qsizetype index = 0; index < rows.size(); ++index) {
            rows[index] += u',' + rightAnswersOf(m_sheets[sheets[index] - 1])[u"risk 1a"_s];
        }
        return outcomeOf({save(u"form.csv"_s, (header + u",Risk 1A\n"_s + rows.join(u'\n')).toUtf8())});
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        homework::Plan plan = planFor(0, {u"protocol"_s, u"risk"_s});
        plan.students = {{u"Ana"_s, u"00123"_s}, {u"=<b>Zoë</b>"_s, u"0012"_s}, {u"Ana"_s, u"00125"_s}};
        plan.exercises[0].points = 9;
        m_sheets = drawSheets(plan);
        // Marking has only what the file holds.
        m_assignment = homework::readAssignment(
            storedFileFrom(u"assignment.json"_s, assignmentJson(assignmentOf(m_sheets)), {Format::Assignment}));
    }

    void pointsAreSharedAmongTheBlanks()
    {
        save(u"in/a/b/1.movaanswer"_s, answerFile(m_sheets[0]));
        save(u"in/renamed"_s,
             answerFile(m_sheets[1], {{u"protocol-legendre 2b"_s, u"0"_s}, {u"risk 2b"_s, QString()}}));
        QCOMPARE(outcomeOf({m_folder->filePath(u"in"_s)}), QStringList{u"15 13.5 -"_s});

        const homework::Gradebook gradebook = markClass(m_assignment, {m_folder->filePath(u"in"_s)});
        QCOMPARE(gradesCsv(gradebook), "\xef\xbb\xbfid,name,sheet,points,outOf,protocol-legendre,risk\n"
                                       "0012,'=<b>Zoë</b>,2,13.5,15,8.5,5\n00123,Ana,1,15,15,9,6\n00125,Ana,3,,15,,\n");
        QCOMPARE(gradebook.talliesOf(0)[5].wrong, 1);
        QCOMPARE(gradebook.talliesOf(0)[4].wrong, 0);
        QCOMPARE(gradebook.talliesOf(1)[3].empty, 1);
    }

    void aBadHandInIsListedAndStopsNothing()
    {
        homework::Plan other = planFor(1, {u"protocol"_s, u"risk"_s});
        other.students = {m_sheets[0].owner.student};
        other.seed = u"last year's"_s;
        save(u"in/1 foreign.movaanswer"_s, answerFile(drawSheets(other).first()));
        save(u"in/2 cut.movaanswer"_s, answerFile(m_sheets[0]).left(900));
        save(u"in/3 first.movaanswer"_s, answerFile(m_sheets[0], {{u"risk 1a"_s, u"x"_s}}));
        save(u"in/4 better.movaanswer"_s, answerFile(m_sheets[0]));
        save(u"in/5.movatask"_s, serialize(taskJson(m_sheets[1])));
        save(u"in/6 answer-key.csv"_s, answerKeyOf(m_assignment));
        save(u"in/7.movaanswer"_s, answerFile(m_sheets[2]));
        save(u"in/8.movaanswer"_s, "\xef\xbb\xbf" + answerFile(m_sheets[2]).replace("\n", "\r\n"));
        const QStringList outcome = outcomeOf({m_folder->filePath(u"in"_s), m_folder->filePath(u"gone"_s)});
        QCOMPARE(outcome.first(), u"14 - 15");
        const QStringList reasons{u"1 foreign.movaanswer: It answers other homework"_s,
                                  u"2 cut.movaanswer: The file is damaged"_s,
                                  u"4 better.movaanswer: “Ana” (Sheet 1, ID 00123) has handed in other answers"_s,
                                  u"5.movatask: This is a homework task"_s,
                                  u"6 answer-key.csv: This is not an answer file"_s,
                                  u"8.movaanswer: “Ana” (Sheet 3, ID 00125) has handed in the same"_s,
                                  u"gone: The file cannot be opened"_s};
        QCOMPARE(outcome.size(), reasons.size() + 1);
        for (qsizetype index = 0; index < reasons.size(); ++index) {
            QVERIFY2(outcome[index + 1].startsWith(reasons[index]), qPrintable(outcome[index + 1]));
        }
    }

    void nobodyHandsInForAnotherByEditingTheirFile()
    {
        QJsonObject file = QJsonDocument::fromJson(answerFile(m_sheets[0])).object();
        file[u"sheet"] = 3;
        file[u"id"] = u"00125"_s;
        QCOMPARE(outcomeOf({save(u"a.movaanswer"_s, serialize(file))}), QStringList{u"15 - -"_s});
    }

    void theAnswerKeyGetsFullMarksHoweverItIsSaved()
    {
        const QByteArray key = answerKeyOf(m_assignment);
        for (const QByteArray& bytes : {key, QByteArray(key).replace(',', ';').replace("\n", "\r\n"),
                                        "Form of 2026\n\n" + key.sliced(3).replace(',', '\t'),
                                        QByteArray(key).replace(",001", ",1").replace("risk", "RISK ")}) {
            QCOMPARE(outcomeOf({save(u"key.csv"_s, bytes)}), QStringList{u"15 15 15"_s});
        }
    }

    void aRowIsMarkedOnlyIfItIsClearWhoseItIs()
    {
        QCOMPARE(outcomeOfRows(u"Time,ID number"_s, {u"noon,125"_s, u"noon,0012"_s}, {3, 2}), QStringList{u"- 1 1"_s});
        QCOMPARE(outcomeOfRows(u"name,sheet"_s, {u"Anna,1"_s, u"=<B>ZOË</B>,"_s}, {1, 2}), QStringList{u"1 1 -"_s});
        const QStringList outcome =
            outcomeOfRows(u"name,id,sheet"_s, {u"Ana,,"_s, u",00123,3"_s, u"Ana,999,1"_s, u"Cy,,"_s}, {1, 1, 1, 1});
        QCOMPARE(outcome.first(), u"- - -");
        QVERIFY(outcome[1].contains(u"Row 2: Several students fit"));
        QVERIFY(outcome[2].contains(u"belong to different students"));
        QVERIFY(outcome[3].contains(u"Nobody in the class") && outcome[4].contains(u"Nobody in the class"));
        QVERIFY(outcomeOfRows(u"sheet,risk 1a"_s, {u"1,2"_s}, {1}).last().contains(u"Two columns"));
        QVERIFY(outcomeOfRows(u"mail"_s, {u"a@b"_s}, {1}).last().contains(u"belong to nobody"));
        QVERIFY(outcomeOfRows(u"sheet,Exercise 2 (1a)"_s, {u"1,2"_s}, {1}).last().contains(u"Two columns"));
    }

    void theAnswerFormIsMarkedOnceItIsFilledIn()
    {
        QByteArrayList form = answerFormOf(m_assignment).split('\n');
        QVERIFY(form[0].endsWith(",Exercise 2 (3b)"));
        QCOMPARE(form[3], "Ana,3,00125" + QByteArray(24, ','));
        form[3] = answerKeyOf(m_assignment).split('\n').at(3);
        QCOMPARE(outcomeOf({save(u"form.csv"_s, form.join('\n'))}),
                 (QStringList{u"- - 15"_s, u"form.csv: Row 2: It has no answers."_s,
                              u"form.csv: Row 3: It has no answers."_s}));
    }

    void lostPointsThatMayBeTheFormsFaultAreNoted()
    {
        const homework::Gradebook gradebook =
            markClass(m_assignment, {save(u"short.csv"_s, "id,risk 1a,risk 1b\n00125,two,?")});
        QVERIFY(gradebook.skipped.isEmpty());
        QCOMPARE(gradebook.notes.size(), 2);
        QVERIFY(gradebook.notes[0].endsWith(u"They number 22, and the first is “Exercise 1 (1a)”."));
        QVERIFY(gradebook.notes[1].endsWith(u"count as wrong: 2. The first is “two”, on sheet 3."));
    }

    void feedbackShowsTheWorkingAndKeepsTextAsText()
    {
        const QString path = save(u"2.movaanswer"_s, answerFile(m_sheets[1], {{u"risk 2a"_s, u"<script>$x^$ %1"_s}}));
        const QString page =
            QString::fromUtf8(htmlOf(feedbackOn(markClass(m_assignment, {path}).grades[1], m_assignment)));
        QVERIFY(page.contains(u"Feedback for =&lt;b&gt;Zoë&lt;/b&gt;") && page.contains(u"14 of 15 points"));
        QVERIFY(page.contains(u"“&lt;script&gt;$x^$ %1” is not a whole number") && !page.contains(u"<script"));
        QVERIFY(page.contains(u"<mn>%1</mn>"_s.arg(rightAnswersOf(m_sheets[1])[u"risk 2a"_s])));
    }

    void aTaskHoldsOnlyWhatTheSheetPrints()
    {
        homework::Sheet other = m_sheets[0];
        for (homework::Worksheet& worksheet : other.worksheets) {
            for (homework::Part& part : worksheet.parts) {
                for (homework::Blank& blank : part.blanks) {
                    blank = {blank.label};
                }
            }
        }
        const QByteArray task = serialize(taskJson(m_sheets[0]));
        QCOMPARE(serialize(taskJson(other)), task);
        QCOMPARE(serialize(taskJson(homework::readStudentWork(storedFileFrom(u"t"_s, task, {})).sheet)), task);
        QVERIFY(complaintAbout([&] {
                    std::ignore = homework::readStudentWork(
                        storedFileFrom(u"t"_s, QByteArray(task).replace("bmod", "input"), {}));
                }).contains(u"no command"));
    }

    void theFirstFormatStillOpensAndMarks()
    {
        m_assignment = homework::readAssignment(samplePath(u"v1/assignment.json"_s));
        QCOMPARE(outcomeOf({samplePath(u"v1/alice.movaanswer"_s)}), QStringList{u"26 -"_s});
        const homework::StudentWork task =
            homework::readStudentWork(readStoredFile(samplePath(u"v1/alice.movatask"_s)));
        QCOMPARE(task.sheet.heading.courseLine(), u"Cryptography · Due Friday");
        QCOMPARE(task.sheet.worksheets.size(), 3);
        QCOMPARE(homework::readStudentWork(readStoredFile(samplePath(u"v1/alice.movaanswer"_s))).answers.keys(),
                 [this] {
                     QStringList names = m_assignment.columnNames();
                     names.sort();
                     return names;
                 }());
    }
};

MOVALAB_SUITE(HandInsTest);

} // namespace movalab::test

#include "hand_ins_test.moc"
