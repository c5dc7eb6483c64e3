#include "gui/panels/lab/crowd_page.h"

#include "gui/panels/lab/crowd_picture.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/panel.h"
#include "gui/widgets/step_controls.h"
#include "text/lab/cheat_text.h"
#include "workflow/lab/demonstrations.h"

namespace movalab {

CrowdPage::CrowdPage()
    : m_strategy(new QComboBox),
      m_kind(kindBox()),
      m_walkThrough(button(Tr::tr("&Walk through one →"))),
      m_problem(new Notice(Tr::tr("Lab message"))),
      m_picture(new CrowdPicture),
      m_steps(new StepControls(std::chrono::milliseconds(1500))),
      m_nextRound(button(Tr::tr("Play a &round"), "primary")),
      m_job(this)
{
    for (const mova::Strategy& strategy : mova::strategies()) {
        if (strategy.prover) {
            m_strategy->addItem(cheatText(strategy.id).title, fromUtf8(strategy.id));
        }
    }
    m_strategy->setMinimumWidth(100); // its longest title must not widen a narrow panel
    QPushButton* again = button(Tr::tr("New &liars"));
    QPushButton* chart = button(Tr::tr("&Chart their odds →"));
    setLayout(
        column({hideWhenPresenting(wrappingRow({labelled(Tr::tr("Strategy"), m_strategy),
                                                labelled(Tr::tr("Kind"), m_kind), again, omitInLesson(m_walkThrough)})),
                m_problem,
                {m_picture, 1},
                columnsOrStack(34, {omitInLesson(m_steps), m_nextRound, {}, omitInLesson(chart)})}));
    m_nextRound->hide();

    for (const QComboBox* box : {m_strategy, m_kind}) {
        connect(box, &QComboBox::activated, this, &CrowdPage::run);
    }
    connect(again, &QPushButton::clicked, this, &CrowdPage::run);
    connect(m_steps, &StepControls::moved, this, &CrowdPage::showRound);
    connect(m_nextRound, &QPushButton::clicked, this, [this] { showRound(m_round + 1); });
    connect(&m_job, &Job::failed, m_problem, &Notice::showError);
    connect(&m_job, &Job::failed, m_walkThrough, [this] { m_walkThrough->setEnabled(false); });
    connect(m_walkThrough, &QPushButton::clicked, this, [this] {
        emit walkthroughRequested({setupShowing(mova::strategyNamed(chosenId(m_strategy)), chosenId(m_kind))});
    });
    connect(chart, &QPushButton::clicked, this, [this] {
        emit stateRequested({.page = LabState::Page::LyingSigner,
                             .kind = chosenId(m_kind),
                             .runs = true,
                             .strategy = chosenId(m_strategy)});
    });
}

void CrowdPage::joinLesson()
{
    LabPage::joinLesson();
    m_steps->joinLesson();
    m_nextRound->show();
}

LabState CrowdPage::readState() const
{
    return {.page = LabState::Page::Crowd,
            .kind = chosenId(m_kind),
            .runs = hasResult() && m_round == m_lastRound,
            .strategy = chosenId(m_strategy),
            .roundShown = hasResult() ? m_round : 0};
}

void CrowdPage::takeState(const LabState& state)
{
    chooseId(m_strategy, state.strategy);
    chooseId(m_kind, state.kind);
    play(state.runs ? LiarCrowd::rounds : state.roundShown);
}

bool CrowdPage::keepResultFor(const LabState& state)
{
    m_round = state.runs ? LiarCrowd::rounds : state.roundShown;
    if (hasResult()) {
        showRound(m_round);
    }
    return true;
}

void CrowdPage::play(std::size_t round)
{
    m_round = round;
    m_nextRound->setEnabled(false);
    m_problem->clear();
    m_walkThrough->setEnabled(true);
    m_picture->setCrowd(std::nullopt);
    m_steps->pause();
    m_steps->setPosition(0, m_lastRound = 0);
    m_job.start(
        [strategy = chosenId(m_strategy), kind = chosenId(m_kind), seed = seedForRun()](Progress& progress) {
            HashStream seeded("cheating-coins", seed);
            return playLiarCrowd(mova::strategyNamed(strategy), labSigner(kind, 4, progress), seeded, progress);
        },
        [this](const LiarCrowd& crowd) {
            m_lastRound = crowd.lastRound();
            m_picture->setCrowd(crowd);
            showRound(m_round);
        });
}

void CrowdPage::showRound(std::size_t round)
{
    m_round = std::min(round, m_lastRound);
    m_picture->showRound(m_round);
    m_steps->setPosition(m_round, m_lastRound);
    m_nextRound->setEnabled(m_round < m_lastRound);
}

} // namespace movalab
