#include "app/complaints.h"
#include "app/homework/classes.h"
#include "support/files.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace movalab::test {

class RosterTest : public QObject {
    Q_OBJECT

    /// The students as "name/id", or else "?" for a table that leaves a doubt, or the complaint.
    static QString studentsOf(const QString& text, const homework::RosterChoices& choices = {})
    {
        QStringList found{u"?"_s};
        const QString complaint = complaintAbout([&] {
            const Table table = tableFromText(text);
            if (const homework::RosterLayout layout = layoutOf(table, choices); layout.isComplete()) {
                found.clear();
                for (const homework::Student& student : studentsIn(table, layout)) {
                    found << student.name + u'/' + student.id;
                }
            }
        });
        return complaint.isEmpty() ? found.join(u'|') : complaint;
    }

    static QString roster(const char* name) { return readTableText(samplePath(u"rosters/"_s + fromUtf8(name))); }

private slots:
    void listsAsLecturersHaveThem()
    {
        QCOMPARE(studentsOf(roster("participants.csv")), u"Ana Example/00123|Zoë O'Sample/00124|Ana Example/00125");
        QCOMPARE(studentsOf(roster("one-column.csv")), u"Example, Ana/|Sample, Bo/");
        QCOMPARE(studentsOf(roster("pasted.tsv")), u"Ana Example/00123|=1+1/00124");
        QCOMPARE(studentsOf(roster("semicolons.csv")), u"?");
        const QString both = u"Ana Beispiel/00123|Jörg Muster/00124"_s;
        QCOMPARE(studentsOf(roster("semicolons.csv"), {{}, {u"VORNAME"_s, u"nachname"_s}, u"Matrikelnummer"_s}), both);
        QCOMPARE(studentsOf(roster("semicolons.csv"), {{}, {u"2"_s, u"1"_s}, u"3"_s}), both);
        QVERIFY(studentsOf(roster("semicolons.csv"), {{}, {u"Name"_s}})
                    .endsWith(u"1 “Nachname”, 2 “Vorname”, 3 “Matrikelnummer”."));
    }

    void aTableIsReadHoweverItWasSaved_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addRow("commas") << u"Name,ID\n\"Example, Ana\",01\nBo,02\n"_s;
        QTest::addRow("semicolons") << u"Name;ID\nExample, Ana;01\nBo;02"_s;
        QTest::addRow("tabs and a title") << u"Students\n\nid\tNAME\n01\tExample, Ana\n\t\n02\tBo\t\n"_s;
        QTest::addRow("spaces") << u"\uFEFF name , Id \r\n \"Example,\u00A0 Ana\" , 01\r\n,,\r\nBo ,02 \r\n"_s;
        QTest::addRow("old line ends") << u"sep=;\rName;ID\rExample, Ana;01\rBo;02\r"_s;
        QTest::addRow("a cell over lines") << u"Name,Note,ID\n\"Example,\nAna\",\"a;b\n\"\"c\"\"\",01\nBo,,02"_s;
        QTest::addRow("a stray quote") << u"Name;Note;ID\nExample, Ana;6\" tall;01\nBo;;02"_s;
    }
    void aTableIsReadHoweverItWasSaved()
    {
        QFETCH(QString, text);
        QCOMPARE(studentsOf(text), u"Example, Ana/01|Bo/02");
    }

    void aPlainListOfNamesStillWorks()
    {
        QCOMPARE(studentsOf(u" Zoe\u0308  A \t\r\n\r\nBob\r"_s), u"Zoë A/|Bob/");
        QCOMPARE(studentsOf(u"Name\nAlice\nAlice"_s), u"Alice/|Alice/");
    }

    void aDoubtIsNeverGuessedAway()
    {
        for (const char* text : {"Example, Ana\nSample, Bo", "Name,First name\nExample,Ana",
                                 "Name,ID,ID number\nAna,1,2", "Ana,00123\nBo,00124"}) {
            QCOMPARE(studentsOf(fromUtf8(text)), u"?");
        }
        // Nothing shows whether the first row is a student.
        QCOMPARE(studentsOf(u"Nom;Prénom\nExemple;Ana"_s, {{}, {u"2"_s, u"1"_s}}), u"?");
        QCOMPARE(studentsOf(u"Nom;Prénom\nExemple;Ana"_s, {1, {u"2"_s, u"1"_s}}), u"Ana Exemple/");
        QCOMPARE(studentsOf(u"Ana,00123\nBo,00124"_s, {{}, {u"1"_s}, u"2"_s}), u"Ana/00123|Bo/00124");
        QCOMPARE(studentsOf(u"Cy\nAna,00123\nBo,00124"_s, {{}, {u"1"_s}, u"2"_s}), u"?");
        QCOMPARE(studentsOf(u"Name,ID,ID number\nAna,1,2"_s, {{}, {}, u"0"_s}), u"Ana/");
    }

    void aMistakeIsNamedWithItsRow()
    {
        QVERIFY(studentsOf(u"Name,ID\n\nAna,1\nBo,1"_s).startsWith(u"Rows 3 and 4 have the same id"));
        QVERIFY(studentsOf(u"Name,ID\nAna,1\n,2"_s).startsWith(u"Row 3 has no name"));
        QVERIFY(studentsOf(u"Name,ID,Group\nAna,1,\"Lab\nBo,2,Lab\n"_s).startsWith(u"Row 2 has a quotation mark"));
        QVERIFY(studentsOf(QString(101, u'a')).contains(u"longer than 100"));
        QVERIFY(studentsOf(u"a\n"_s.repeated(1001)).contains(u"more than 1000"));
        QVERIFY(studentsOf(u"a,"_s.repeated(2000)).contains(u"1000 columns"));
    }

    void aFileMustSayWhichLettersItMeans()
    {
        const QTemporaryDir folder;
        const auto read = [&folder](const QByteArray& bytes) {
            return readTableText(put(folder.filePath(u"list"_s), bytes));
        };
        QCOMPARE(studentsOf(
                     read(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"Zoë A\r\nBob"_s))),
                 u"Zoë A/|Bob/");
        QVERIFY(complaintAbout([&] { read("Zo\xeb A\nBob"); }).contains(u"not UTF-8"));
        QVERIFY(complaintAbout([&] { read("Bob\nZo\xeb"); }).contains(u"not UTF-8"));
        QVERIFY(complaintAbout([&] { read("PK\x03\x04..."); }).contains(u"spreadsheet's own file"));
        QVERIFY(complaintAbout([&] { read(QByteArray(5 << 20, 'a')); }).contains(u"at most 4 MiB"));
    }
};

MOVALAB_SUITE(RosterTest);

} // namespace movalab::test

#include "roster_test.moc"
