#include "gui/panels/timings/timings_panel.h"

#include "gui/panels/timings/plan_bar.h"
#include "gui/panels/timings/results_view.h"
#include "gui/widgets/export_menu.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "render/export/exportable_timings.h"
#include "teaching/panel_states/panel_state.h"

namespace movalab {

TimingsPanel::TimingsPanel()
    : m_plan(new PlanBar),
      m_run(button(Tr::tr("&Run"), "primary")),
      m_export(button(Tr::tr("&Export"))),
      m_status(textLabel({}, "muted")),
      m_notice(new Notice(Tr::tr("Timings message"))),
      m_view(new ResultsView(m_notice)),
      m_exportMenu(new ExportMenu(
          this, u"timings"_s, [this] { return exportableTimings(m_view->chartOptions()); }, *m_notice)),
      m_job(this),
      m_reading(this)
{
    m_status->setAccessibleName(Tr::tr("Status"));
    m_status->setWordWrap(false);
    m_export->setMenu(m_exportMenu);
    QPushButton* results = button(Tr::tr("Res&ults"));
    addResultsMenu(results);
    setContent(
        column({hideWhenPresenting(m_plan),
                wrappingRow({m_run, m_view->viewChoice(), omitInLesson(m_view->baselineChoice()), omitInLesson(results),
                             omitInLesson(m_export), new JobBar(m_job, Tr::tr("&Stop")), m_status}),
                {m_view, 1}}),
        m_run);

    // Drawing competes with the measurement for the processor, so it is kept rare.
    m_redraw.setInterval(300);
    connect(&m_redraw, &QTimer::timeout, this, [this] { display(m_timing->snapshot()); });
    connect(m_plan, &PlanBar::changed, this, &TimingsPanel::prepare);
    connect(m_plan, &PlanBar::casesChanged, this, &TimingsPanel::showTickedCases);
    connect(m_run, &QPushButton::clicked, this, &TimingsPanel::run);
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
    connect(&m_reading, &Job::failed, m_notice, &Notice::showError);
    connect(&m_job, &Job::runningChanged, this, [this](bool running) {
        m_run->setEnabled(!running);
        if (running) {
            m_redraw.start();
        } else {
            m_redraw.stop();
        }
        display(m_timing->snapshot());
    });
    addPresenterAction(Tr::tr("Next experiment"), Qt::Key_E, [this] { m_plan->chooseNextExperiment(); });
    addPresenterAction(Tr::tr("Run"), Qt::Key_R, [this] { m_run->click(); });
    addPresenterAction(Tr::tr("Next view"), Qt::Key_V, [this] { m_view->showNextView(); });
    addPresenterAction(Tr::tr("Open rows"), Qt::Key_O, [this] { m_view->toggleAllRows(); });
    prepare();
}

void TimingsPanel::setPresenting(bool presenting)
{
    Panel::setPresenting(presenting);
    m_view->setShowsFindings(!presenting && !m_isInLesson);
    m_view->setPaintsTable(presenting && !m_isInLesson);
    for (QAction* action : presenterActions()) {
        action->setEnabled(presenting && !m_isInLesson); // elsewhere a stray letter must not throw a measurement away
    }
}

void TimingsPanel::addResultsMenu(QPushButton* owner)
{
    auto* menu = new QMenu(owner);
    m_needSamples << menu->addAction(Tr::tr("Save results…"), this, [this] { m_exportMenu->save(u"json"_s); });
    menu->addAction(Tr::tr("Open results…"), this,
                    [this] { chooseResults(std::bind_front(&TimingsPanel::showResults, this)); });
    m_bringBack = menu->addAction(Tr::tr("Bring back the run before"), this, [this] {
        if (const std::optional<Results> earlier = m_setAside) {
            showResults(*earlier);
        }
    });
    m_bringBack->setEnabled(false);
    menu->addSeparator();
    menu->addAction(Tr::tr("Lay a saved run over this one…"), this,
                    [this] { chooseResults(std::bind_front(&TimingsPanel::layOver, this)); });
    m_needSamples << menu->addAction(Tr::tr("Keep this run, to compare with the next"), this, [this] {
        const Results kept = shownRun();
        prepare();
        layOver(kept);
    });
    menu->addAction(Tr::tr("Remove the other runs"), this, [this] {
        m_others.clear();
        display(shownRun());
    });
    owner->setMenu(menu);
}

void TimingsPanel::chooseResults(const std::function<void(const Results&)>& use)
{
    chooseFileToOpen(this, Tr::tr("Open results"), Tr::tr("Results (*.json)"), [this, use](const QString& path) {
        m_notice->clear();
        m_reading.start([path](Progress&) { return readResults(readStoredFile(path, {Format::Results})); }, use);
    });
}

void TimingsPanel::layOver(const Results& other)
{
    const Results& main = shownRun();
    if (other.experiment != main.experiment) {
        m_notice->showError(Tr::tr("Those are results of the experiment “%1”, and this is “%2”.")
                                .arg(printable(other.experiment, 40), printable(main.experiment, 40)));
        return;
    }
    m_others.insert(m_others.begin(), other);
    m_others.resize(std::min(m_others.size(), ChartOptions::mostRuns - 1));
    display(main);
}

const Results& TimingsPanel::shownRun() const
{
    return m_view->chartOptions().runs.front();
}

void TimingsPanel::setAside()
{
    if (!m_view->chartOptions().runs.empty() && shownRun().hasAnySample()) {
        m_setAside = shownRun();
        m_bringBack->setEnabled(true);
    }
}

void TimingsPanel::showTickedCases()
{
    if (m_job.isRunning() || shownRun().hasAnySample()) {
        display(shownRun());
    } else {
        prepare();
    }
}

void TimingsPanel::prepare()
{
    m_job.cancel();
    setAside();
    m_isOpened = false;
    m_notice->clear();
    m_timing.reset();
    m_unplannedCases = m_plan->untickedCases();
    m_notice->attempt([this] { m_timing = std::make_shared<Timing>(m_plan->plan()); });
    display(m_timing ? m_timing->snapshot() : Results{fromUtf8(m_plan->experiment().id), {}, {}});
}

void TimingsPanel::run()
{
    prepare();
    if (m_timing) {
        m_job.start([timing = m_timing](Progress& progress) { timing->measure(progress); });
        reveal(m_view);
    }
}

void TimingsPanel::showState(const PanelState& state)
{
    const auto& wanted = std::get<TimingsState>(state.content);
    const TimingsState shown = shownState();
    const bool hasSamePlan = shown.experiment == wanted.experiment && m_plan->hasCases(wanted.cases);
    if (hasSamePlan && wanted.runs && (shown.runs || m_job.isRunning())) {
        return;
    }
    m_plan->chooseExperiment(wanted.experiment);
    m_plan->chooseCases(wanted.cases);
    m_plan->chooseSeconds(TimingsState::seconds);
    m_view->showUsualView();
    if (wanted.runs) {
        run();
    }
}

TimingsState TimingsPanel::shownState() const
{
    return {fromUtf8(m_plan->experiment().id), m_plan->caseIds(), !m_job.isRunning() && shownRun().hasAnySample()};
}

PanelState TimingsPanel::panelState() const
{
    if (!m_isInLesson && !m_plan->hasUsualValues()) {
        throw UserError(Tr::tr("A lesson can time an experiment only with its usual sizes and parameters."));
    }
    return {shownState()};
}

void TimingsPanel::joinLesson()
{
    m_isInLesson = true;
    m_view->setShowsFindings(false); // A lesson's page says itself what to notice.
    m_view->setPaintsTable(false);
    applyLessonOmissions(*this);
}

void TimingsPanel::showResults(const Results& results)
{
    m_plan->chooseExperiment(results.experiment);
    m_plan->tickAllCases();
    m_plan->showConditionsOf(results);
    m_job.cancel();
    setAside();
    m_notice->clear();
    m_isOpened = true;
    display(results);
    if (m_view->chartOptions().kind != ChartKind::Table) {
        m_view->showUsualView();
    }
}

void TimingsPanel::display(const Results& main)
{
    const bool hasSamples = main.hasAnySample();
    std::erase_if(m_others, [&main](const Results& other) { return other.experiment != main.experiment; });
    std::vector<Results> runs{main};
    runs.insert(runs.end(), m_others.begin(), m_others.end());
    const bool isPlanned = runs.front().experiment == fromUtf8(m_plan->experiment().id);
    m_view->setRuns(std::move(runs), isPlanned ? m_plan->untickedCases() : QStringList());
    m_export->setEnabled(hasSamples);
    for (QAction* action : std::as_const(m_needSamples)) {
        action->setEnabled(hasSamples);
    }
    m_status->setText(statusText());
}

QString TimingsPanel::statusText() const
{
    const Results& run = shownRun();
    if (m_job.isRunning()) {
        return run.hasAnySample() ? Tr::tr("Measuring…") : Tr::tr("Setting up…");
    }
    if (m_isOpened) {
        const QString date = printable(run.provenance[u"date"].toString().left(10));
        return date.isEmpty() ? Tr::tr("An earlier run") : Tr::tr("An earlier run, of %1").arg(date);
    }
    if (!run.hasAnySample()) {
        return m_setAside ? Tr::tr("The run before is under Results") : QString();
    }
    const bool lacksCases = std::ranges::any_of(
        m_unplannedCases, [this](const QString& id) { return !m_view->chartOptions().hiddenCases.contains(id); });
    return lacksCases ? Tr::tr("Run again to add the cases that you ticked") : QString();
}

} // namespace movalab
