#include "gui/panels/lab/election_page.h"

#include "gui/widgets/drawings/bar_picture.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/panel.h"
#include "text/lab/election_text.h"

namespace movalab {

ElectionPage::ElectionPage()
    : m_ballots(spinBox(1, Election::mostBallots, 5000)),
      m_changed(spinBox(0, Election::mostChanged, 0)),
      m_stage(textLabel({}, "muted")),
      m_bars(new BarPicture(4, Tr::tr("The time of each way to check the ballots"))),
      m_finding(new Notice(Tr::tr("Election result"))),
      m_job(this)
{
    m_ballots->setSingleStep(5000);
    m_stage->setAccessibleName(Tr::tr("Stage of the count"));
    QPushButton* check = button(Tr::tr("Check the &ballots"), "primary");
    setLayout(column(
        {textLabel(Tr::tr("One equation checks a whole election"), "heading"),
         wrappingRow({check, labelled(Tr::tr("Ballots"), m_ballots), labelled(Tr::tr("Changed votes"), m_changed)}),
         textLabel(Tr::tr("Each voter signs her ballot with Schnorr's scheme, on a curve of 183 bits. The server "
                          "checks them one by one, and then all in one equation.")),
         {card(column({{m_bars, 1}, m_stage, new JobBar(m_job)})), 1},
         m_finding}));
    connect(check, &QPushButton::clicked, this, &ElectionPage::run);
    for (const QSpinBox* box : {m_ballots, m_changed}) {
        connect(box, &QSpinBox::valueChanged, this, &ElectionPage::clear);
    }
    connect(&m_job, &Job::failed, m_finding, &Notice::showError);
    connect(&m_job, &Job::runningChanged, m_stage, &QWidget::setVisible);
    clear();
}

LabState ElectionPage::readState() const
{
    return {.page = LabState::Page::Election,
            .runs = !m_counts.empty() && !countingAfter(m_counts.back()),
            .ballots = m_ballots->value(),
            .badBallots = m_changed->value()};
}

void ElectionPage::takeState(const LabState& state)
{
    m_ballots->setValue(static_cast<int>(state.ballots));
    m_changed->setValue(static_cast<int>(state.badBallots));
    clear();
    if (state.runs) {
        run();
    }
}

void ElectionPage::clear()
{
    m_job.cancel();
    m_counts.clear();
    m_finding->clear();
    showCounts();
}

void ElectionPage::run()
{
    m_ballots->interpretText();
    m_changed->interpretText();
    clear();
    showCounts(Tr::tr("The voters are signing…"));
    m_job.start(std::bind_front(holdElection, m_ballots->value(), m_changed->value()),
                std::bind_front(&ElectionPage::goOn, this));
}

void ElectionPage::goOn(const std::shared_ptr<const Election>& election)
{
    const std::optional<CountingMethod> method =
        m_counts.empty() ? CountingMethod::OneByOne : countingAfter(m_counts.back());
    if (!method) {
        showCounts();
        m_finding->showMessage(m_counts.back().allHold ? Tone::Good : Tone::Caution,
                               electionFinding(m_counts, election->claims.size()));
        return;
    }
    showCounts(Tr::tr("Now: %1…").arg(countingName(*method)));
    m_job.start([election, method = *method](Progress& progress) { return countBallots(*election, method, progress); },
                [this, election](const CountResult& count) {
                    m_counts.push_back(count);
                    goOn(election);
                });
}

void ElectionPage::showCounts(const QString& underWay)
{
    std::vector<BarPicture::Bar> bars;
    bars.reserve(m_counts.size());
    for (const CountResult& count : m_counts) {
        bars.push_back({countingName(count.method), count.time.count(), countSummary(count), count.allHold});
    }
    for (const CountingMethod method :
         {CountingMethod::OneByOne, CountingMethod::Rescheduled, CountingMethod::Buckets}) {
        if (std::ranges::count(m_counts, method, &CountResult::method) == 0) {
            bars.push_back({countingName(method), 0, u"?"_s});
        }
    }
    m_bars->setBars(std::move(bars));
    m_stage->setText(underWay);
}

} // namespace movalab
