#include "gui/panels/lab/rate_view.h"

#include "gui/widgets/drawings/chart_view.h"
#include "gui/widgets/export_menu.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/panel.h"
#include "render/export/exportable_rates.h"
#include "text/lab/rate_text.h"

namespace movalab {

RateView::RateView(Plan plan, std::function<std::optional<long>()> seedForRun)
    : m_plan(std::move(plan)),
      m_seedForRun(std::move(seedForRun)),
      m_run(button(Tr::tr("&Run"), "primary")),
      m_export(button(Tr::tr("&Export"))),
      m_logarithmic(new QCheckBox(Tr::tr("Log scale"))),
      m_theory(new QCheckBox(Tr::tr("Theory"))),
      m_notice(new Notice(Tr::tr("Lab message"))),
      m_chart(new ChartView),
      m_finding(textLabel({})),
      m_job(this)
{
    m_logarithmic->setChecked(true);
    m_theory->setChecked(true);
    m_finding->setAccessibleName(Tr::tr("Finding"));
    m_export->setMenu(new ExportMenu(this, u"cheating"_s, [this] { return exportable(); }, *m_notice));
    QFrame* frame = card(column({{m_chart, 1}}));
    setLayout(column({wrappingRow({m_run, omitInLesson(hideWhenPresenting(m_export)), m_logarithmic,
                                   omitInLesson(m_theory), new JobBar(m_job, Tr::tr("&Stop"))}),
                      m_notice,
                      {frame, 1},
                      m_finding}));

    m_redraw.setInterval(120);
    connect(&m_redraw, &QTimer::timeout, this, &RateView::display);
    connect(m_logarithmic, &QCheckBox::clicked, this, &RateView::display);
    connect(m_theory, &QCheckBox::clicked, this, &RateView::display);
    connect(m_run, &QPushButton::clicked, this, &RateView::run);
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
    connect(&m_job, &Job::runningChanged, this, [this](bool running) {
        if (running) {
            m_redraw.start();
        } else {
            m_redraw.stop();
        }
        display();
    });
}

void RateView::plan(std::optional<long> seed)
{
    m_job.cancel();
    m_notice->clear();
    m_study.reset();
    m_notice->attempt([this, seed] { m_study = m_plan(seed); });
    display();
}

void RateView::run()
{
    plan(m_seedForRun());
    if (m_study) {
        m_job.start([study = m_study](Progress& progress) { study->measure(progress); });
        reveal(m_chart);
    }
}

bool RateView::hasRuns() const
{
    return m_study && m_study->snapshot().points.back().tally.runs > 0;
}

ExportableResultPtr RateView::exportable() const
{
    const bool showsTheory = m_withholdsTheory ? hasRuns() : m_theory->isChecked();
    return exportableRates(m_study->snapshot(), {m_logarithmic->isChecked(), showsTheory});
}

void RateView::display()
{
    const QString finding = m_study ? ratesFinding(m_study->snapshot()) : QString();
    m_chart->setVisible(m_study != nullptr);
    m_run->setEnabled(m_study != nullptr);
    m_export->setEnabled(!finding.isEmpty());
    m_finding->setText(finding);
    if (m_study) {
        m_chart->setChart(exportable()->chart());
    }
}

} // namespace movalab
