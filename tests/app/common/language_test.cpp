#include "app/cli/command_line.h"
#include "app/made_up_language.h"
#include "app/made_up_timings.h"
#include "common/language.h"
#include "common/user_error.h"
#include "render/export/exportable_timings.h"
#include "support/programs.h"
#include "support/suite.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/lesson_file.h"
#include "teaching/lessons/parser.h"
#include "workflow/prepared_run.h"

#include <QDirIterator>

namespace movalab::test {

class LanguageTest : public QObject {
    Q_OBJECT

    /// All of a page that must be the same in each language: its views, and which answer is right.
    static QJsonObject logicOf(const lesson::Page& page)
    {
        QJsonObject logic{{u"view"_s, page.view.fields}, {u"revealed"_s, page.revealed.fields}};
        if (!page.task) {
            return logic;
        }
        if (const auto* choices = std::get_if<lesson::Choices>(&page.task->solution)) {
            logic[u"choices"] = std::ssize(*choices) * 1LL;
            logic[u"right"] = (std::ranges::find(*choices, true, &lesson::Choice::isRight) - choices->begin()) * 1LL;
        } else if (const auto* typed = std::get_if<lesson::TypedAnswer>(&page.task->solution)) {
            // A translation puts its own spellings first.
            logic[u"answer"] = typed->right.spellings.last();
            logic[u"mistakes"] = std::ssize(typed->mistakes) * 1LL;
        } else {
            logic[u"goal"] = QJsonArray::fromStringList(std::get<lesson::Goal>(page.task->solution).values.keys());
        }
        return logic;
    }

    /// A page's numbers are drawn from its title, so the titles are replaced by ones that every language shares.
    static lesson::Lesson withNumberedPages(const QString& path)
    {
        QStringList lines = lesson::readText(path).split(u'\n');
        int count = 0;
        for (QString& line : lines) {
            line = line.startsWith(u"## ") ? u"## %1"_s.arg(++count) : line;
        }
        return lesson::parse(lines.join(u'\n'));
    }

    static QStringList namesUnder(const QString& folder)
    {
        QStringList names;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            names << QDir(folder).relativeFilePath(files.next());
        }
        names.sort();
        return names;
    }

private slots:
    void theSystemsLanguageIsTakenIfTheProgramHasIt()
    {
        QCOMPARE(languageFor(QLocale(u"fr_CA"_s)), u"fr");
        QCOMPARE(languageFor(QLocale(u"de_CH"_s)), u"en");
        QCOMPARE(languageFor(QLocale::c()), u"en");
        QCOMPARE(languageName(u"fr"_s), u"Français");
        QVERIFY_THROWS_EXCEPTION(UserError, Translation(u"../fr"_s));
    }

    void eachLanguageHasItsOwnPlurals()
    {
        const auto found = [](int count) { return Tr::plural("%n sections found", "%n section found", count); };
        {
            const Translation french(u"fr"_s);
            QCOMPARE(found(0), u"0 section trouvée");
            QCOMPARE(found(2), u"2 sections trouvées");
        }
        QCOMPARE(found(0), u"0 sections found");
        QCOMPARE(found(1), u"1 section found");
    }

    void aTranslatedLessonAsksAndShowsTheSame()
    {
        long translated = 0;
        for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
            const lesson::Lesson english = withNumberedPages(entry.path);
            const Translation french(u"fr"_s);
            const lesson::Lesson other = withNumberedPages(entry.path);
            translated += other.outline.summary != english.outline.summary ? 1 : 0;
            QCOMPARE(other.outline.glossaryTopic, english.outline.glossaryTopic);
            QCOMPARE(other.pages.size(), english.pages.size());
            for (std::size_t page = 0; page < english.pages.size(); ++page) {
                QCOMPARE(logicOf(other.pages[page]), logicOf(english.pages[page]));
            }
        }
        QCOMPARE(translated, std::ranges::count(lesson::builtInLessons(), u"MOVA"_s,
                                                [](const lesson::CourseEntry& entry) { return entry.outline.part; }));
    }

    void filesForProgramsAreTheSameInEveryLanguage()
    {
        const auto files = [] {
            QByteArrayList all;
            for (const char* experiment : {"signing", "quartic", "schemes"}) {
                const ExportableResultPtr result = exportableTimings({{madeUpRun(experiment)}});
                all << result->csv() << serialize(result->json());
            }
            const PreparedRun prepared = readPreparedRun(readStoredFile(samplePath(u"v1/dlog.movaprep"_s)));
            return all << serialize(toJson(prepared));
        };
        const QByteArrayList english = files();
        const MadeUpLanguage language;
        QCOMPARE(files(), english);
    }

    void theCommandLineStaysEnglishOnAFrenchSystem()
    {
        const CommandLine cli;
        const std::unique_ptr<QProcess> process = cli.start("lesson list", {}, u"fr_FR.UTF-8"_s);
        const CommandLine::Finished french = CommandLine::finish(*process);
        QVERIFY(french.out.contains(u"Only the signer can check it"));
        QCOMPARE(french.out, cli("lesson list").out);
    }

    void frenchHomeworkDiffersOnlyInItsWords()
    {
        const CommandLine cli;
        put(cli.path("class.csv"), "name,id\nAlice,1\nBob,2\n");
        const QByteArray make = "homework make --roster class.csv --seed \"a long enough seed\" --kind legendre,rsa ";
        QCOMPARE(cli(make + "--out en").status, 0);
        const CommandLine::Finished french = cli(make + "--out fr --language FR");
        QVERIFY2(french.out.startsWith(u"Sheets made"), qPrintable(french.err));
        QCOMPARE(namesUnder(cli.path("fr")), namesUnder(cli.path("en")));
        QCOMPARE(contentOf(cli.path("fr/answer-key.csv")), contentOf(cli.path("en/answer-key.csv")));
        QVERIFY(textOfPdf(cli.path("fr/all-sheets.pdf")).contains(u"Exercice"));
        const CommandLine::Finished marked =
            cli("homework mark --json --assignment fr --out grades.csv en/answer-key.csv");
        QCOMPARE(marked[u"grades"][1][u"points"], marked[u"grades"][1][u"outOf"]);
        QVERIFY(marked[u"grades"][1][u"points"].toInt() > 0);
        QCOMPARE(cli(make + "--out xx --language xx").status, 2);
    }

    void slidesTakeTheLanguageThatIsAsked()
    {
        const CommandLine cli;
        QCOMPARE(cli("lesson export only-the-signer --language fr --no-answers --out slides.pdf").status, 0);
        QVERIFY(textOfPdf(cli.path("slides.pdf")).contains(u"signataire"));
    }
};

MOVALAB_SUITE(LanguageTest);

} // namespace movalab::test

#include "language_test.moc"
