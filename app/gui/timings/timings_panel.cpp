#include "gui/timings/timings_panel.h"

#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/rich_view.h"
#include "report/chart_view.h"
#include "report/markup.h"
#include "report/results_export.h"

#include <QMenu>
#include <QTabWidget>

namespace movalab {
namespace {

const Experiment& shownExperiment()
{
    return experimentNamed("signing");
}

bool hasSamples(const Results& results)
{
    return std::ranges::any_of(results.measurements, [](const Measurement& row) { return row.sampleCount > 0; });
}

QString tableMarkup(const Results& results)
{
    QString rows;
    for (const QStringList& cells : resultsTable(results)) {
        const bool isHeading = rows.isEmpty();
        rows += u"<tr>"_s;
        for (const QString& cell : cells) {
            rows += markup::cell(isHeading ? markup::bold(markup::escaped(cell)) : markup::escaped(cell),
                                 &cell == &cells.first() ? QString() : u"align=\"right\""_s);
        }
        rows += u"</tr>"_s;
    }
    return markup::table(rows) +
           markup::paragraph(markup::muted(markup::escaped(results.provenance[u"timed"].toString().left(500))));
}

} // namespace

TimingsPanel::TimingsPanel()
    : m_size(new QComboBox),
      m_seconds(spinBox(1, 3600, 10)),
      m_run(button(Tr::tr("&Run"), "primary")),
      m_export(button(Tr::tr("&Export"))),
      m_status(textLabel({}, "muted")),
      m_notice(new Notice(Tr::tr("Timings message"))),
      m_chart(new ChartView),
      m_table(new RichView(Tr::tr("Table of timings"), RichView::Height::Scrolling))
{
    for (const int bits : {256, 512, 1024, 2048, 3072, 4096}) {
        m_size->addItem(QString::number(bits), bits);
    }
    m_size->setCurrentText(QString::number(shownExperiment().defaultSize));
    m_status->setAccessibleName(Tr::tr("Status"));
    auto* views = new QTabWidget;
    views->setAccessibleName(Tr::tr("Views"));
    views->addTab(m_chart, Tr::tr("Chart"));
    views->addTab(m_table, Tr::tr("Table"));
    addExportMenu();
    QWidget* controls =
        wrappingRow({labelled(Tr::tr("Bits of n"), m_size), labelled(Tr::tr("Seconds"), m_seconds), m_run, m_export});
    setContent(column({textLabel(Tr::tr("Which homomorphism signs fastest?"), "heading"),
                       columnsOrStack(50, {controls, {new JobBar(m_job, Tr::tr("&Stop")), 100}, {}}),
                       m_status,
                       m_notice,
                       {views, 1}}),
               m_run);

    // Drawing competes with the measurement for the processor, so it is kept rare.
    m_redraw.setInterval(200);
    connect(&m_redraw, &QTimer::timeout, this, [this] { display(m_timing->snapshot()); });
    connect(m_size, &QComboBox::currentIndexChanged, this, &TimingsPanel::prepare);
    connect(m_run, &QPushButton::clicked, this, &TimingsPanel::run);
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
    connect(&m_job, &Job::runningChanged, this, [this](bool running) {
        m_run->setEnabled(!running);
        m_seconds->setEnabled(!running);
        if (running) {
            m_redraw.start();
        } else {
            m_redraw.stop();
        }
        display(m_timing->snapshot());
    });
    prepare();
}

void TimingsPanel::addExportMenu()
{
    auto* menu = new QMenu(m_export);
    for (const ExportFormat& format : exportFormats()) {
        menu->addAction(format.title + u'…', this, [this, &format] {
            // What is on the screen now, though more samples may arrive while the dialog is open.
            chooseFileToSave(this, Tr::tr("Export as %1").arg(format.title), u"timings."_s + format.ending,
                             [this, results = m_shown](const QString& path) {
                                 m_notice->attempt([&] {
                                     exportResults(results, path);
                                     m_notice->showSaved(path);
                                 });
                             });
        });
    }
    m_export->setMenu(menu);
}

void TimingsPanel::prepare()
{
    m_job.cancel();
    m_notice->clear();
    m_seconds->interpretText();
    m_timing = std::make_shared<Timing>(Plan{.experiment = &shownExperiment(),
                                             .sizes = {m_size->currentData().toInt()},
                                             .seconds = static_cast<double>(m_seconds->value())});
    display(m_timing->snapshot());
}

void TimingsPanel::run()
{
    prepare();
    m_job.start([timing = m_timing](Progress& progress) { timing->measure(progress); });
}

void TimingsPanel::showResults(const Results& results)
{
    prepare();
    display(results);
    m_status->setText(Tr::tr("These results were opened from a file. Run measures this computer instead."));
}

void TimingsPanel::display(const Results& results)
{
    m_shown = results;
    m_chart->setModel(chartOf(results));
    m_table->setMarkup(tableMarkup(results));
    m_export->setEnabled(hasSamples(results));
    if (m_job.isRunning()) {
        m_status->setText(hasSamples(results) ? Tr::tr("Measuring each case in turn…")
                                              : Tr::tr("Making throw-away keys and tables. This is not timed…"));
    } else {
        m_status->setText(
            Tr::tr("Table 7 of Oswald's 2005 report, on this computer. Each bar is KIND/ALGORITHM; signatures have "
                   "20 bits, RSA's aside."));
    }
}

} // namespace movalab
