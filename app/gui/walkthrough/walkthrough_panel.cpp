#include "gui/walkthrough/walkthrough_panel.h"

#include "gui/walkthrough/scenario_bar.h"
#include "gui/walkthrough/stage.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/rich_view.h"
#include "report/markup.h"
#include "report/verdict_text.h"

namespace movalab {

WalkthroughPanel::WalkthroughPanel(const KeyList& keys)
    : m_bar(new ScenarioBar(keys)),
      m_notice(new Notice(Tr::tr("Walkthrough message"))),
      m_stage(new Stage),
      m_restart(button(Tr::tr("&Restart"))),
      m_back(button(Tr::tr("← &Back"))),
      m_next(button(Tr::tr("&Next →"), "primary")),
      m_play(button(Tr::tr("&Play"))),
      m_odds(new RichView(Tr::tr("Odds"), RichView::Height::OfContent, "small")),
      m_verdict(new Notice(Tr::tr("Verdict")))
{
    QWidget* transport = columnsOrStack(42, {row({m_restart, m_back, m_next, m_play}), {m_verdict, 3}, {m_odds, 2}});
    setContent(column({m_bar, m_notice, new JobBar(m_job), {m_stage, 1}}), m_next);
    setFooter(transport);

    connect(m_bar, &ScenarioBar::replaced, this, [this] {
        m_focus = {};
        setPlaying(false);
        replay();
    });
    connect(m_bar, &ScenarioBar::adjusted, this, &WalkthroughPanel::replay);
    connect(m_stage, &Stage::focusChosen, this, [this](const Focus& focus) {
        m_focus = focus;
        showFocus();
    });
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
    connectTransport();
    setScenario({.preset = Preset::ByHand});
}

void WalkthroughPanel::connectTransport()
{
    const auto stepBy = [this](QPushButton* trigger, Qt::Key presenterKey, std::function<void()> move) {
        connect(trigger, &QPushButton::clicked, this, [this, move = std::move(move)] {
            setPlaying(false);
            move();
        });
        addAction(trigger->text(), presenterKey, trigger, &QPushButton::click);
    };
    stepBy(m_next, Qt::Key_PageDown, [this] { goTo(m_focus.step + (m_played ? 1 : 0)); });
    stepBy(m_back, Qt::Key_PageUp, [this] { goTo(m_focus.step - 1); });
    stepBy(m_restart, Qt::Key_Home, [this] {
        goTo(0);
        if (!m_played) {
            replay(); // after a cancelled or failed run
        }
    });
    connect(m_play, &QPushButton::clicked, this, [this] {
        if (isAtEnd()) {
            goTo(0);
        }
        setPlaying(!m_autoplay.isActive());
    });
    m_autoplay.setInterval(std::chrono::seconds(3));
    connect(&m_autoplay, &QTimer::timeout, this, [this] {
        if (m_played && !isAtEnd()) {
            goTo(m_focus.step + 1);
        }
        if (isAtEnd()) {
            setPlaying(false);
        }
    });
}

void WalkthroughPanel::setScenario(const Scenario& scenario)
{
    m_bar->setScenario(scenario);
}

void WalkthroughPanel::hideEvent(QHideEvent* event)
{
    setPlaying(false);
    Panel::hideEvent(event);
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
}

void WalkthroughPanel::setPlaying(bool playing)
{
    if (playing) {
        m_autoplay.start();
    } else {
        m_autoplay.stop();
    }
    m_play->setText(playing ? Tr::tr("&Pause") : Tr::tr("&Play"));
}

void WalkthroughPanel::showFocus()
{
    m_verdict->clear();
    m_stage->setEnabled(m_played != nullptr);
    m_back->setEnabled(m_focus.step > 0);
    if (!m_played) {
        m_stage->clear();
        m_odds->setMarkup({});
        return;
    }
    const Run& run = m_played->run;
    if (isAtEnd() && m_next->hasFocus()) {
        m_odds->setFocus(); // or one press too many would land on Play and start over
    }
    m_next->setEnabled(!isAtEnd());
    m_stage->showStep(RunView(*m_played, m_focus));
    m_odds->setMarkup(u"<div align=\"right\">%1</div>"_s.arg(markup::muted(oddsMarkup(run))));
    if (isAtEnd()) {
        m_verdict->showVerdict(verdictOf(run.outcome), run.claim() == Claim::Confirm
                                                           ? Tr::tr("The signature is true.")
                                                           : Tr::tr("The signature is false."));
    }
}

} // namespace movalab
