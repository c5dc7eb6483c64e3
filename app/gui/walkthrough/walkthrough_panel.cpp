#include "gui/walkthrough/walkthrough_panel.h"

#include "gui/walkthrough/scenario_bar.h"
#include "gui/walkthrough/stage.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/rich_view.h"
#include "gui/widgets/transport.h"
#include "report/markup.h"
#include "report/verdict_text.h"

namespace movalab {

WalkthroughPanel::WalkthroughPanel(const KeyList& keys)
    : m_bar(new ScenarioBar(keys)),
      m_notice(new Notice(Tr::tr("Walkthrough message"))),
      m_stage(new Stage),
      m_transport(new Transport(std::chrono::seconds(3))),
      m_odds(new RichView(Tr::tr("Odds"), RichView::Height::OfContent, "small")),
      m_verdict(new Notice(Tr::tr("Verdict")))
{

    setContent(column({m_bar, m_notice, new JobBar(m_job), {m_stage, 1}}), m_transport);
    setFooter(columnsOrStack(42, {m_transport, {m_verdict, 3}, {m_odds, 2}}));
    setTransport(m_transport);

    connect(m_bar, &ScenarioBar::replaced, this, [this] {
        m_focus = {};
        m_transport->pause();
        replay();
    });
    connect(m_bar, &ScenarioBar::adjusted, this, &WalkthroughPanel::replay);
    connect(m_stage, &Stage::focusChosen, this, [this](const Focus& focus) {
        m_focus = focus;
        showFocus();
    });
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
    connect(m_transport, &Transport::moved, this, &WalkthroughPanel::goTo);
    setScenario({.preset = Preset::ByHand});
}

void WalkthroughPanel::setScenario(const Scenario& scenario)
{
    m_bar->setScenario(scenario);
}

void WalkthroughPanel::replay()
{
    m_played.reset();
    m_notice->clear();
    showFocus();
    m_job.start([scenario = m_bar->scenario()](
                    Progress& progress) { return std::make_shared<const PlayedScenario>(play(scenario, progress)); },
                std::bind_front(&WalkthroughPanel::takePlayed, this));
}

void WalkthroughPanel::takePlayed(const std::shared_ptr<const PlayedScenario>& played)
{
    m_played = played;
    m_bar->showPlayed(played);
    m_focus.symbol = RunView(*played, m_focus).decidingSymbol().value_or(0);
    if (played->keptByChance) {
        m_notice->showMessage(Notice::Tone::Caution, keptByChanceText(played->run.key->publicKey()));
    }
    showFocus();
}

bool WalkthroughPanel::isAtEnd() const
{
    return m_played && m_focus.step + 1 >= m_played->run.log.steps().size();
}

void WalkthroughPanel::goTo(std::size_t step)
{
    m_focus.step = step;
    showFocus();
    reveal(m_stage->stepCard());
    if (!m_played && !m_job.isRunning()) {
        replay(); // after a cancelled or failed run
    }
}

void WalkthroughPanel::showFocus()
{
    m_verdict->clear();
    m_stage->setEnabled(m_played != nullptr);
    m_transport->setPosition(m_focus.step,
                             m_played ? std::optional(m_played->run.log.steps().size() - 1) : std::nullopt);
    if (!m_played) {
        m_stage->clear();
        m_odds->setMarkup({});
        return;
    }
    const Run& run = m_played->run;
    m_stage->showStep(RunView(*m_played, m_focus));
    m_odds->setMarkup(u"<div align=\"right\">%1</div>"_s.arg(markup::muted(oddsMarkup(run))));
    if (isAtEnd()) {
        m_verdict->showVerdict(verdictOf(run.outcome), run.claim() == Claim::Confirm
                                                           ? Tr::tr("The signature is true.")
                                                           : Tr::tr("The signature is false."));
    }
}

} // namespace movalab
