#include "app/cli/command_line.h"
#include "support/suite.h"

namespace movalab::test {

class LessonCommandTest : public QObject {
    Q_OBJECT

    static QString outputOf(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.start(program, arguments);
        return CommandLine::finish(process).out.simplified();
    }

private slots:
    void theListNamesLessonsThatCanBeChecked()
    {
        const CommandLine cli;
        const QJsonValue first = cli("lesson list --json")[u"lessons"][0];
        QCOMPARE(first[u"name"].toString(), u"only-the-signer"_s);
        const CommandLine::Finished checked = cli("lesson check only-the-signer --json");
        QCOMPARE(checked.status, 0);
        QCOMPARE(checked[u"title"], first[u"title"]);
        QCOMPARE(checked[u"pages"], first[u"pages"]);
    }

    void aMistakeGivesStatus2WithFileAndLine()
    {
        const CommandLine cli;
        put(cli.path("a.movalesson"), "# A\n## B\n\nshow: {\"panel\": \"\x1b[2J\"}");
        for (const char* command : {"lesson check a.movalesson", "lesson export a.movalesson --out a.pdf"}) {
            const CommandLine::Finished refused = cli(command);
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.err.contains(u"a.movalesson, line 4: ") && !refused.err.contains(u'\x1b'),
                     qPrintable(refused.err));
        }
        QVERIFY(!QFile::exists(cli.path("a.pdf")));
        QVERIFY(cli("lesson check nothing").err.contains(u"lesson list"));
        QCOMPARE(cli("lesson export denying --out slides.txt").status, 2);
    }

    void slidesComeWithOrWithoutTheAnswers()
    {
        const CommandLine cli;
        cli.copySamples(u"v1"_s);
        const CommandLine::Finished exported = cli("lesson export colours.movalesson --out all.pdf --json");
        QCOMPARE(exported[u"slides"].toInt(), 9);
        QVERIFY2(!exported.err.contains(u"plugin"), qPrintable(exported.err));
        QCOMPARE(cli("lesson export colours.movalesson --out asked.pdf --no-answers --json")[u"slides"].toInt(), 5);
        const QString all = outputOf(u"pdftotext"_s, {u"-raw"_s, cli.path("all.pdf"), u"-"_s});
        const QString asked = outputOf(u"pdftotext"_s, {u"-raw"_s, cli.path("asked.pdf"), u"-"_s});
        QVERIFY2(all.contains(u"He uses his secret") && !asked.contains(u"He uses his secret"), qPrintable(all));
        QVERIFY2(asked.contains(u"Who can compute the answer?") && asked.contains(u"Verifier"), qPrintable(asked));
        QVERIFY(outputOf(u"pdfinfo"_s, {cli.path("all.pdf")}).contains(u"907 x 510"));
    }
};

MOVALAB_SUITE(LessonCommandTest);

} // namespace movalab::test

#include "lesson_command_test.moc"
