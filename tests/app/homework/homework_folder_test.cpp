#include "app/cli/command_line.h"
#include "app/homework/classes.h"
#include "render/homework/homework_folder.h"
#include "render/homework/sheet_pages.h"
#include "support/programs.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace movalab::test {

class HomeworkFolderTest : public QObject {
    Q_OBJECT

private slots:
    void fromAClassListToAGradebook()
    {
        const CommandLine run;
        run.copySamples(u"rosters"_s);
        const CommandLine::Finished made = run("homework make --json --roster participants.csv --seed short --kind "
                                               "legendre,RSA --course Crypto --due Friday --out new/hw");
        QCOMPARE(made.status, 0);
        QCOMPARE(made[u"students"][2],
                 (QJsonObject{{u"sheet"_s, 3}, {u"name"_s, u"Ana Example"_s}, {u"id"_s, u"00125"_s}}));
        QCOMPARE(made[u"warnings"][0][u"id"], u"short-seed"_s);
        const QString sheet = textOfPdf(run.path("new/hw/sheets/3-Ana-Example.pdf"));
        QVERIFY2(sheet.contains(u"Sheet 3, ID 00125 · Crypto · Due Friday"), qPrintable(sheet));
        QCOMPARE(textOfPdf(run.path("new/hw/all-sheets.pdf")).count(u"MOVA homework for"), 3);
        QCOMPARE(run("inspect --json new/hw/tasks/2-Zoë-O-Sample.movatask")[u"id"], u"00124"_s);

        const QByteArrayList key = contentOf(run.path("new/hw/answer-key.csv")).split('\n');
        put(run.path("form.csv"), key.mid(0, 3).join('\n') + '\n' + key[1]);
        const CommandLine::Finished marked = run("homework mark --json --assignment new/hw --out grades.csv form.csv");
        QCOMPARE(marked.status, 0);
        QCOMPARE(marked[u"grades"][1][u"points"], key.first().count(',') - 2);
        QCOMPARE(marked[u"grades"][1][u"outOf"], marked[u"grades"][1][u"points"]);
        QVERIFY(marked[u"grades"][2][u"points"].isNull());
        QVERIFY(marked[u"skipped"][0][u"reason"].toString().startsWith(u"Row 4:"));
        QVERIFY(contentOf(run.path("grades-feedback/1-Ana-Example.html")).contains("Every step is right"));
        QVERIFY(textOfPdf(run.path("grades-steps.pdf")).contains(u"all who handed in: 2"));

        for (const char* command : {"homework mark --assignment new/hw --out form.csv form.csv",
                                    "homework mark --assignment new/hw --out new/hw/answer-key.csv form.csv",
                                    "homework mark --assignment new --out g.csv form.csv",
                                    "homework make --roster pasted.tsv --seed s --out new/hw",
                                    "homework make --roster pasted.tsv --seed s --exercise risk:0 --out other",
                                    "homework make --roster pasted.tsv --out other", "homework"}) {
            QVERIFY2(run(command).status == 2, command);
        }
        QCOMPARE(contentOf(run.path("new/hw/answer-key.csv")), key.join('\n'));
    }

    void anUnclearTableGetsItsColumnsListed()
    {
        const CommandLine run;
        run.copySamples(u"rosters"_s);
        const QByteArray command = "homework make --roster semicolons.csv --seed s --exercise risk --out hw";
        const CommandLine::Finished unclear = run(command);
        QCOMPARE(unclear.status, 2);
        QVERIFY(unclear.err.contains(u"3 “Matrikelnummer”") && !QFile::exists(run.path("hw")));
        const CommandLine::Finished withoutId = run(command + "2 --name-column 2,1");
        QVERIFY(withoutId.status == 0 && withoutId.err.contains(u"No column was read as the id"));
        QCOMPARE(run(command + " --json --name-column vorname,1 --id-column 3")[u"students"][1][u"name"],
                 u"Jörg Muster"_s);
    }

    void namesStayTextAndTheSeedStaysOut()
    {
        const QTemporaryDir parent;
        homework::Plan plan = planFor(0, {u"protocol"_s, u"chaum"_s});
        plan.students = {{u"../../<b>Zoë</b> %1 $x$"_s}, {u"=SUM(1,2)"_s, u"@1"_s}, {u"???"_s}};
        plan.seed = u"open sesame"_s;
        plan.heading = {u"<i>%2</i>"_s, {}, u"Costs $5 \\input"_s};
        const QDir folder(parent.filePath(u"homework"_s));
        makeHomework(plan, folder.path());
        QCOMPARE(QDir(folder.filePath(u"sheets"_s)).entryList(QDir::Files),
                 (QStringList{u"1-b-Zoë-b-1-x.pdf"_s, u"2-SUM-1-2.pdf"_s, u"3-student.pdf"_s}));
        const QString sheet = textOfPdf(folder.filePath(u"sheets/1-b-Zoë-b-1-x.pdf"_s));
        for (const QString& text : {plan.students.first().name, plan.heading.course, plan.heading.instructions}) {
            QVERIFY2(sheet.contains(text), qPrintable(text));
        }
        QVERIFY(contentOf(folder.filePath(u"answer-key.csv"_s)).contains("\n\"'=SUM(1,2)\",2,'@1,"));
        int files = 0;
        for (QDirIterator each(parent.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();
             ++files) {
            const QString path = each.next();
            QVERIFY(
                !(path.endsWith(u".pdf") ? textOfPdf(path) : QString::fromUtf8(contentOf(path))).contains(u"sesame"));
        }
        QCOMPARE(files, 3 * 3 + 6);

        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, makeHomework(plan, parent.filePath(u"other"_s), cancelled));
        QCOMPARE(QDir(parent.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 1);
    }

    void aNameThatNoFontHasGetsAWarning()
    {
        QVERIFY(homework::letterWarnings({{u"Zoë Ødegård-Ζωή"_s}}).empty());
        // No font has a letter at this unassigned place of Unicode.
        const Warnings warnings = homework::letterWarnings({{u"Bob"_s}, {u"A\U000AB123"_s}});
        QVERIFY(warnings.size() == 1 && warnings.front().text.contains(u"sheets: 2."));
    }

    void noTextOfASheetRunsOffItsPage()
    {
        homework::Plan plan = planFor(2, {});
        for (const homework::Exercise& exercise : homework::exercises()) {
            plan.exercises.append({&exercise});
        }
        plan.kinds = {&registry::kindNamed("quartic-pisigma"), &registry::kindNamed("rsa")};
        QImage image(homework::SheetPages::pageSize.toSize(), QImage::Format_RGB32);
        const QRect printable = image.rect().adjusted(50, 50, -50, -30);
        for (const auto content : {homework::SheetPages::Content::Problems, homework::SheetPages::Content::Solutions}) {
            const homework::SheetPages pages(drawSheets(plan).last(), content);
            for (qsizetype page = 0; page < pages.count(); ++page) {
                image.fill(Qt::white);
                QPainter painter(&image);
                Canvas canvas(painter, lightColours());
                pages.paint(canvas, page);
                QCOMPARE(canvas.crampedTexts(), QStringList());
                painter.fillRect(printable, Qt::white);
                QImage blank = image.copy();
                blank.fill(Qt::white);
                QVERIFY(image == blank);
            }
        }
    }

    void moodleGetsAQuestionForEachSheetWithItsAnswers()
    {
        const QTemporaryDir parent;
        const homework::Plan plan = planFor(2, {u"protocol"_s, u"forgery"_s, u"chaum"_s});
        makeHomework(plan, parent.filePath(u"hw"_s));
        const QByteArray file = contentOf(parent.filePath(u"hw/moodle.xml"_s));
        QVERIFY(file.startsWith("<?xml") && !file.contains("Student"));
        QStringList types;
        QMap<QString, QStringList> texts;
        QXmlStreamReader xml(file);
        QVERIFY(xml.readNextStartElement() && xml.name() == u"quiz");
        while (xml.readNextStartElement()) {
            types << xml.attributes().value(u"type"_s).toString();
            while (xml.readNextStartElement()) {
                const QString element = xml.name().toString();
                texts[element] << xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(types.join(u' '), u"category cloze cloze category cloze cloze");
        QVERIFY(texts[u"category"_s].last().startsWith(u"$course$/") &&
                texts[u"category"_s].last().endsWith(u"/Chaum's disavowal"));

        const homework::Worksheet worksheet = drawSheets(plan).last().worksheets.first();
        const QString question = texts[u"questiontext"_s].at(1);
        QStringList accepted;
        for (const QRegularExpressionMatch& field :
             QRegularExpression(uR"(\{1:NUMERICAL:=(\d+):0(~=-\d+:0)?\})"_s).globalMatch(question)) {
            accepted << field.captured(1);
        }
        QCOMPARE(accepted, typedAnswersOf(worksheet));
        QCOMPARE(question.count(u'{'), accepted.size());
        QVERIFY(texts[u"generalfeedback"_s].at(1).contains(u"(5d) The gap is"));
    }
};

MOVALAB_SUITE(HomeworkFolderTest);

} // namespace movalab::test

#include "homework_folder_test.moc"
