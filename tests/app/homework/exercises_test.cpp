#include "app/complaints.h"
#include "app/homework/classes.h"
#include "app/homework/pencil_student.h"
#include "support/files.h"
#include "support/suite.h"
#include "teaching/homework/answer_table.h"
#include "teaching/homework/marking.h"
#include "text/formula/latex_reader.h"
#include "text/key_text.h"

#include <QRegularExpression>

#include <set>

namespace movalab::test {

using homework::Mark;
using homework::marksOf;

class ExercisesTest : public QObject {
    Q_OBJECT

    static void addExerciseRows()
    {
        QTest::addColumn<QString>("exercise");
        QTest::addColumn<QString>("kind");
        for (const homework::Exercise& exercise : homework::exercises()) {
            for (const char* kind : {"legendre", "quartic-pi", "quartic-pisigma", "dlog", "rsa"}) {
                QTest::addRow("%s-%s", qPrintable(exercise.id), kind) << exercise.id << fromUtf8(kind);
                if (!exercise.needsMovaKey) {
                    break;
                }
            }
        }
    }

    static QList<homework::Worksheet> worksheetsFor(int students, const QString& exercise, const QString& kind)
    {
        QList<homework::Worksheet> worksheets;
        for (const homework::Sheet& sheet : drawSheets(planFor(students, {exercise}, kind.toStdString()))) {
            worksheets << sheet.worksheets;
        }
        return worksheets;
    }

    static QList<homework::Worksheet> currentWorksheets(int students)
    {
        QFETCH(QString, exercise);
        QFETCH(QString, kind);
        return worksheetsFor(students, exercise, kind);
    }

    static QStringList asTyped(const QList<long>& numbers)
    {
        QStringList typed;
        for (const long number : numbers) {
            typed << QString::number(number);
        }
        return typed;
    }

private slots:
    void theKeyIsWhatAStudentWorksOutFromTheSheet_data() { addExerciseRows(); }
    void theKeyIsWhatAStudentWorksOutFromTheSheet()
    {
        const QList<homework::Worksheet> worksheets = currentWorksheets(60);
        for (const homework::Worksheet& worksheet : worksheets) {
            QList<long> choices;
            for (const homework::Rule& rule : worksheet.rules()) {
                choices << (rule.carriesPoints() ? QList<long>() : QList<long>{NTL::to_long(rule.answer)});
            }
            const QStringList typed = typedAnswersOf(worksheet);
            QCOMPARE(typed, asTyped(solvedByPencil(worksheet, choices)));
            QCOMPARE(marksOf(worksheet.rules(), typed).count(Mark::Right), typed.size());
            QCOMPARE(worksheet.columns(), worksheets.first().columns());

            QStringList texts = worksheet.setting;
            for (const homework::Part& part : worksheet.parts) {
                texts << part.lines;
                for (const homework::Blank& blank : part.blanks) {
                    texts << blank.label << blank.step << blank.hint << blank.working;
                }
            }
            for (const QString& text : std::as_const(texts)) {
                QVERIFY2(!formula::fromLatexSentence(text).isEmpty() && !text.contains(u'%'), qPrintable(text));
            }
        }
    }

    void noAnswerIsWorthCopying_data() { addExerciseRows(); }
    void noAnswerIsWorthCopying()
    {
        QFETCH(QString, exercise);
        QMap<std::pair<qsizetype, QString>, int> counts;
        for (const homework::Worksheet& worksheet : currentWorksheets(60)) {
            const QStringList typed = typedAnswersOf(worksheet);
            for (qsizetype index = 0; index < typed.size(); ++index) {
                ++counts[{index, typed[index]}];
            }
        }
        // The classic exercise has this fault, and keeps it so that old seeds make the same sheets.
        const bool isKnownToRepeat = exercise == homework::classicExerciseId;
        QVERIFY2(isKnownToRepeat || std::ranges::max(counts) <= 48,
                 qPrintable(QString::number(std::ranges::max(counts))));
    }

    void eachPointToColourNeedsWorkOfItsOwn()
    {
        for (const homework::Worksheet& worksheet : worksheetsFor(200, u"protocol"_s, u"legendre"_s)) {
            QSet<QString> remainders;
            for (const qsizetype part : {0, 2, 4}) {
                const homework::Blank& blank = worksheet.parts[part].blanks.first();
                const QString remainder = decimal(blank.rule.answer);
                QVERIFY(blank.rule.answer > 1);
                QVERIFY2(!blank.working.contains(u"%1 \\equiv %1 "_s.arg(remainder).prepend(u' ')),
                         qPrintable(blank.working));
                remainders << remainder;
            }
            QCOMPARE(remainders.size(), 3);
        }
    }

    void noDenialsFaultCanBeCopiedFromItsCoins()
    {
        std::set<ZZ> checks;
        for (const homework::Worksheet& worksheet : worksheetsFor(60, u"transcript"_s, u"dlog"_s)) {
            checks.insert(worksheet.parts[1].blanks[1].rule.answer);
        }
        QVERIFY(checks == (std::set{ZZ(1), ZZ(2), ZZ(4)}));
    }

    void noTwoRoundsOfATranscriptHaveTheSameCoins()
    {
        const QRegularExpression coins(uR"(a_1 = .* v =)"_s);
        for (const homework::Worksheet& worksheet : worksheetsFor(60, u"transcript"_s, u"rsa"_s)) {
            QSet<QString> different;
            for (const QString& line : worksheet.parts[0].lines.last(3)) {
                different << coins.match(line).captured();
            }
            QCOMPARE(different.size(), 3);
        }
    }

    /// One blank is changed, and the rest stay right. A lax condition would let the change pass.
    void aWrongNumberCostsItsOwnPoint_data() { addExerciseRows(); }
    void aWrongNumberCostsItsOwnPoint()
    {
        for (const homework::Worksheet& worksheet : currentWorksheets(3)) {
            const QList<homework::Rule> rules = worksheet.rules();
            for (qsizetype index = 0; index < rules.size(); ++index) {
                if (rules[index].type != homework::Rule::Type::Fixed) {
                    continue;
                }
                // After an earlier slip elsewhere, the blank's condition is consulted too.
                QList<homework::Rule> afterSlip{{u"earlier"_s, ZZ(1)}};
                afterSlip << rules;
                for (const long change : {0, 1, 2, 4, 7, 101}) {
                    QStringList typed = QStringList{u"2"_s} + typedAnswersOf(worksheet);
                    typed[index + 1] = decimal(rules[index].answer + change);
                    const QList<Mark> marks = marksOf(afterSlip, typed).sliced(1);
                    QCOMPARE(marks[index], change == 0 ? Mark::Right : Mark::Wrong);
                    QCOMPARE(marks.count(Mark::Right), rules.size() - (change == 0 ? 0 : 1));
                }
                // The condition must accept the right answer, or no slip could be carried on.
                afterSlip[index + 1].answer += 1;
                const Mark byCondition = marksOf(afterSlip, QStringList{u"2"_s} + typedAnswersOf(worksheet))[index + 1];
                QVERIFY2(byCondition == Mark::CarriedOn || rules[index].condition.isEmpty(),
                         qPrintable(rules[index].condition));
            }
        }
    }

    void aSlipThatIsCarriedOnCostsOnlyItself_data()
    {
        QTest::addColumn<QString>("exercise");
        QTest::addColumn<QString>("kind");
        for (const char* exercise : {"protocol", "classic"}) {
            for (const char* kind : {"legendre", "quartic-pi", "dlog"}) {
                QTest::addRow("%s-%s", exercise, kind) << fromUtf8(exercise) << fromUtf8(kind);
            }
        }
        QTest::addRow("risk") << u"risk"_s << u"legendre"_s;
    }
    void aSlipThatIsCarriedOnCostsOnlyItself()
    {
        // The student misreads one given number, and works faultlessly from there.
        const QMap<QString, std::pair<qsizetype, QString>> misreadings{
            {u"protocol"_s, {2, u"u = "_s}}, {u"classic"_s, {3, u"u = "_s}}, {u"risk"_s, {2, u"answer "_s}}};
        QFETCH(QString, exercise);
        qsizetype carriedOn = 0;
        for (const homework::Worksheet& worksheet : currentWorksheets(30)) {
            homework::Worksheet misread = worksheet;
            const auto& [part, before] = misreadings[exercise];
            misread.parts[part].lines.first().replace(before, before + u'1');
            const QStringList typed = asTyped(solvedByPencil(misread));
            const QList<Mark> marks = marksOf(worksheet.rules(), typed);
            const QString slip = typed.value(marks.indexOf(Mark::Wrong));
            // A remainder of 0 or 1 is not carried on, and a wrong colour may leave a gap that no λ explains.
            const bool leavesNoLambda =
                exercise == u"classic" && typed.last().toLong() >= 2 && marks.count(Mark::Wrong) == 2;
            const bool isDeadEnd = slip == u"0" || slip == u"1" || leavesNoLambda;
            QVERIFY2(marks.count(Mark::Wrong) <= 1 || (isDeadEnd && exercise != u"risk"), qPrintable(typed.join(u' ')));
            carriedOn += marks.count(Mark::CarriedOn);
        }
        QVERIFY(carriedOn > 0);
    }

    void slipsAreCarriedThroughChaumAndTheCarelessSigner()
    {
        const homework::Worksheet chaum = worksheetsFor(1, u"chaum"_s, u"legendre"_s).first();
        homework::Worksheet misread = chaum;
        misread.parts[2].lines.first().replace(u"$D = "_s, u"$D = 1"_s);
        const QList<Mark> marks = marksOf(chaum.rules(), asTyped(solvedByPencil(misread)));
        QCOMPARE(marks.count(Mark::Wrong), 1);
        QCOMPARE(marks[7], Mark::CarriedOn);

        // With two colours, one wrong colour flips all later ones.
        const homework::Worksheet careless = worksheetsFor(1, u"careless"_s, u"legendre"_s).first();
        QStringList typed = typedAnswersOf(careless);
        for (qsizetype index = 2; index < typed.size(); ++index) {
            typed[index] = QString::number(1 - typed[index].toInt());
        }
        QCOMPARE(marksOf(careless.rules(), typed),
                 (QList{Mark::Right, Mark::Right, Mark::Wrong} + QList<Mark>(4, Mark::CarriedOn)));
    }

    void oneNumberInEveryBlankEarnsLittle()
    {
        for (const QString& everywhere : {u"0"_s, u"1"_s}) {
            qsizetype earned = 0;
            qsizetype blanks = 0;
            for (const homework::Worksheet& worksheet : worksheetsFor(30, u"protocol"_s, u"legendre"_s)) {
                const QList<Mark> marks = marksOf(worksheet.rules(), QStringList(99, everywhere));
                QVERIFY(marks[1] != Mark::CarriedOn && marks[5] != Mark::CarriedOn);
                earned += std::ranges::count_if(marks, homework::earnsPoint);
                blanks += marks.size();
            }
            QVERIFY(earned * 3 < blanks);
        }
    }

    void aForgeryIsCheckedByItsOwnCoins()
    {
        for (const homework::Worksheet& worksheet : worksheetsFor(20, u"forgery"_s, u"legendre"_s)) {
            const QList<homework::Rule> rules = worksheet.rules();
            QCOMPARE(worksheet.points, 3);
            QStringList typed = asTyped(solvedByPencil(worksheet, {7, 1, 0, 42}));
            QCOMPARE(marksOf(rules, typed), QList<Mark>(7, Mark::Right));

            // The true colour of the question is the one answer that a reader rejects.
            typed[5] = QString::number(1 - typed[5].toInt());
            QCOMPARE(marksOf(rules, typed)[5], Mark::Wrong);
            QCOMPARE(marksOf(rules, asTyped(solvedByPencil(worksheet, {1, 0, 0, 42})))[4], Mark::Wrong);
            QCOMPARE(marksOf(rules, asTyped(solvedByPencil(worksheet, {7, 0, 0, 0})))[6], Mark::Wrong);
            typed = typedAnswersOf(worksheet);
            typed[0].clear();
            QCOMPARE(marksOf(rules, typed)[4], Mark::Wrong);
        }
    }

    void numbersAreReadAsPeopleTypeThem()
    {
        const QList<homework::Rule> power{{u"k"_s, ZZ(6), {}, ZZ(7)}};
        for (const char* typed : {"6", " +6 ", "−1", "6.0", "6,00", "06"}) {
            QCOMPARE(marksOf(power, {fromUtf8(typed)}).first(), Mark::Right);
        }
        QCOMPARE(marksOf(power, {u"13"_s}).first(), Mark::Wrong);
        QCOMPARE(marksOf({{u"y"_s, ZZ(1)}}, {u"-1"_s}).first(), Mark::Wrong);
        for (const char* typed : {"6.5", "2³", "six", "=6", "1,048.576"}) {
            QCOMPARE(marksOf(power, {fromUtf8(typed)}).first(), Mark::NotANumber);
        }
        for (const char* typed : {"1,048,576", "1.048.576", "1 048 576", "1\u202f048\u202f576", "１048576"}) {
            QCOMPARE(marksOf({{u"n"_s, ZZ(1048576)}}, {fromUtf8(typed)}).first(), Mark::Right);
        }
        QCOMPARE(marksOf(power, {}).first(), Mark::Empty);
    }

    void anOldSeedMakesItsSheetsAgain()
    {
        homework::Plan plan = planFor(0, {u"classic"_s});
        plan.students = {{u"Alice"_s, u"7"_s}, {u"Bob"_s}, {u"Alice"_s}};
        plan.kinds.clear();
        for (const char* kind : {"legendre", "quartic-pi", "quartic-pisigma", "dlog", "rsa"}) {
            plan.kinds.push_back(&registry::kindNamed(kind));
        }
        const Table released = tableFromText(readTableText(samplePath(u"v1/answer-key.csv"_s)));
        const Table now = tableFromText(QString::fromUtf8(answerKeyOf(assignmentOf(drawSheets(plan)))));
        QCOMPARE(now.rows.size(), 4);
        for (qsizetype index = 0; index < now.rows.size(); ++index) {
            QCOMPARE(now.rows[index].cells.sliced(3), released.rows[index].cells.sliced(2));
        }
    }

    void theLargestClassGetsDifferentSheets()
    {
        homework::Plan plan = planFor(900, {u"classic"_s, u"forgery"_s}, "rsa");
        plan.students << QList<homework::Student>(100, homework::Student{u"Alice"_s});
        std::set<Integers> classic;
        QSet<QStringList> forgeries;
        for (const homework::Sheet& sheet : drawSheets(plan)) {
            classic.insert(sheet.worksheets[0].identity);
            forgeries << sheet.worksheets[1].setting;
        }
        QCOMPARE(classic.size(), 1000U);
        QCOMPARE(forgeries.size(), 1000);
    }

    void aSheetFollowsFromTheSeedAndItsStudent()
    {
        const auto first = [](const homework::Plan& plan) { return hex(drawSheets(plan).first().owner.code.bytes); };
        const auto numbers = [](const homework::Plan& plan) { return rightAnswersOf(drawSheets(plan).first()); };
        homework::Plan plan = planFor(1, {u"protocol"_s});
        QCOMPARE(first(plan), first(planFor(5, {u"protocol"_s})));
        plan.seed = u" our secret phrase\n"_s;
        QCOMPARE(first(plan), first(planFor(1, {u"protocol"_s})));
        plan.seed = u"another"_s;
        QVERIFY(numbers(plan) != numbers(planFor(1, {u"protocol"_s})));
        plan.seed = u" "_s;
        QVERIFY(complaintAbout([&] { plan.check(); }).contains(u"seed is empty"));
    }

    void noFileIsNamedAfterADevice()
    {
        QCOMPARE(fileStem(u" Con "_s, {}), u"Con_"_s);
        QCOMPARE(fileStem(u"LPT1"_s, {}), u"LPT1_"_s);
        QCOMPARE(fileStem(u"Connie"_s, {}), u"Connie"_s);
    }
};

MOVALAB_SUITE(ExercisesTest);

} // namespace movalab::test

#include "exercises_test.moc"
