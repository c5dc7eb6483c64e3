#include "app/complaints.h"
#include "app/made_up_timings.h"
#include "render/export/exportable_timings.h"
#include "render/export/latex_table.h"
#include "render/export/results_export.h"
#include "support/files.h"
#include "support/programs.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace movalab::test {

/// Tables and pgfplots figures, as pdflatex sets them.
class LatexExportTest : public QObject {
    Q_OBJECT

    static QByteArray tableOf(const Results& run, const FigureSettings& settings = {})
    {
        return latexTableOf(*exportableTimings({{run}}), settings);
    }

    /// The text that pdflatex sets for this body, or what it says about a box that overflows.
    static QString typeset(const QByteArray& body, const QByteArray& preamble = {})
    {
        const QTemporaryDir folder;
        const QByteArray paper =
            R"(\documentclass{article})" + preamble + R"(\begin{document})" + body + R"(\end{document})";
        const QString pdf = compileLatex(put(folder.filePath(u"paper.tex"_s), paper));
        const QString log = QString::fromLatin1(contentOf(folder.filePath(u"paper.log"_s)));
        const qsizetype overflow = std::max(log.indexOf(u"Overfull"), log.indexOf(u"Float too large"));
        return overflow >= 0 ? u"Overflow: "_s + log.mid(overflow, 400) : textOfPdf(pdf);
    }

private slots:
    void everyTableFitsTheTextWidth()
    {
        for (const auto& [millimetres, preamble] : {std::pair(260, ""), {85, R"(\setlength{\textwidth}{85mm})"}}) {
            QByteArray body;
            for (const bench::Experiment& experiment : bench::experiments()) {
                const Results run = madeUpRun(experiment.id, {.paper = true});
                const QStringList all = exportableTimings({{run}})->table().ids();
                body +=
                    tableOf(run, {.widthMillimetres = millimetres}) + R"(\clearpage)" +
                    tableOf(run,
                            {.widthMillimetres = millimetres, .title = {false}, .caption = {false}, .columns = all}) +
                    R"(\clearpage)";
            }
            QVERIFY(!body.contains("box[\\") && !body.contains("resizebox"));
            const QString text = typeset(body, preamble);
            QVERIFY2(text.contains(u"180.64 ms*") && text.contains(u"the halving to 90.32 ms is ours"),
                     qPrintable(text.left(500)));
        }
    }

    void aLongTableGoesOnOverPages()
    {
        Results results{u"signing"_s, {}, {}};
        for (int row = 1; row <= 120; ++row) {
            results.measurements.push_back(measured(u"case%1."_s.arg(row), 1e3));
        }
        results.measurements.push_back(measured(QString(40, u'W'), 1e3));
        const QString text = typeset(tableOf(results));
        QVERIFY2(text.count(u"median") >= 3, qPrintable(text.left(500)));
        for (int row = 1; row <= 120; ++row) {
            QVERIFY(text.contains(u"case%1."_s.arg(row)));
        }
    }

    void theColumnsCanBeChosen()
    {
        const Results run = madeUpRun("signing");
        QVERIFY(tableOf(run, {.columns = {u"samples"_s, u"case"_s}}).contains("case & samples & id \\\\\n"));
        QVERIFY(
            tableOf(run, {.columns = {u"median"_s}}).contains("Legendre: textbook algorithm & 20.0 $\\mu$s \\\\\n"));
        QVERIFY(complaintAbout([&] {
                    std::ignore = tableOf(run, {.columns = {u"mean"_s}});
                }).contains(u"Choose from name, run, size"));
    }

    void aUsersTextStaysText()
    {
        const QString label = uR"([\input{x}_%$#&^~)"_s;
        QVERIFY(
            tableOf({u"signing"_s, {measured(label, 1e5)}, {}})
                .contains(
                    R"({[}\textbackslash{}input\{x\}\_\%\$\#\&\textasciicircum{}\textasciitilde{} & 64 & 100 $\mu$s)"));
        const QString text =
            typeset(tableOf({u"signing"_s, {measured(u"a--b---c"_s, 1e5)}, {}}, {.title = {true, u"--seed ,,low"_s}}));
        QVERIFY2(text.contains(u"a--b---c") && text.contains(u"--seed ,,low"), qPrintable(text));
        // Only the encoding T1 has the ligature of two commas.
        QVERIFY(!tableOf({u"signing"_s, {measured(u"a,,b ``c'' ?`d"_s, 1e5)}, {}}).contains(",,"));
    }

    void everySortOfChartCompilesWithPgfplots()
    {
        FigureSettings page;
        page.apply(FigurePreset::Page);
        const Results signing = madeUpRun("signing", {.paper = true});
        const Results sweep = madeUpRun("dlog", {.orders = {251, 65521}});
        const Results odd{u"a]--b"_s, {measured(uR"(x};\oops,,)"_s, 1e3)}, {}};
        const Results slow{u"a"_s, {measured(u"b"_s, 1.4e12)}, {}}; // a short range of large values
        QByteArray body;
        for (const ChartOptions& options :
             std::vector<ChartOptions>{{.runs = {signing}, .kind = ChartKind::Summary, .openedKinds = {u"rsa"_s}},
                                       {{signing}, ChartKind::Dots},
                                       {{signing}, ChartKind::Bars},
                                       {{signing}, ChartKind::Distribution},
                                       {{signing}, ChartKind::Table},
                                       {{sweep}, ChartKind::Scaling},
                                       {{sweep}, ChartKind::OwnFigure},
                                       {{odd}, ChartKind::Dots},
                                       {{odd}, ChartKind::Scaling},
                                       {{slow}, ChartKind::Dots},
                                       {{slow}, ChartKind::Scaling}}) {
            body += exportFormatOf(u"figure.pgf"_s).write(*exportableTimings(options), page) + "\\clearpage\n";
        }
        const QString text = typeset(body, R"(\usepackage{pgfplots}\setlength{\textwidth}{160mm})");
        for (const QStringView part :
             {u"fastest kind is", u"Ed25519 by OpenSSL", u"halved by us", u"baby-step giant-step", u"oops,,"}) {
            QVERIFY2(text.contains(part), qPrintable(part.toString() + u": "_s + text.left(500)));
        }
    }
};

MOVALAB_SUITE(LatexExportTest);

} // namespace movalab::test

#include "latex_export_test.moc"
