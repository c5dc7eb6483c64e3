#include "gui/panels/lab/liar_page.h"

#include "gui/panels/lab/rate_view.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/panel.h"
#include "text/lab/cheat_text.h"
#include "workflow/lab/demonstrations.h"

namespace movalab {

LiarPage::LiarPage()
    : m_strategy(new QComboBox),
      m_kind(kindBox()),
      m_rounds(spinBox(1, LabState::mostRounds, LabState().rounds)),
      m_runs(spinBox(1, RateStudy::mostRuns, LabState().trials)),
      m_plan(textLabel({})),
      m_walkThrough(button({})),
      m_view(new RateView(
          [this](std::optional<long> seed) {
              return RateStudy::ofLiar(mova::strategyNamed(chosenId(m_strategy)), labSigner(chosenId(m_kind), 4),
                                       roundsUpTo(m_rounds->value()), m_runs->value(), seed);
          },
          [this] { return seedForRun(); }))
{
    for (const mova::Strategy& strategy : mova::strategies()) {
        m_strategy->addItem(cheatText(strategy.id).title, fromUtf8(strategy.id));
    }
    m_runs->setSingleStep(1000);
    m_strategy->setMinimumWidth(100); // its longest title must not widen a narrow panel
    setLayout(column(
        {hideWhenPresenting(wrappingRow({labelled(Tr::tr("Strategy"), m_strategy), labelled(Tr::tr("Kind"), m_kind),
                                         labelled(Tr::tr("Rounds"), m_rounds), labelled(Tr::tr("Runs"), m_runs)})),
         hideWhenPresenting(columnsOrStack(36, {{m_plan, 1}, omitInLesson(m_walkThrough)})),
         {m_view, 1}}));
    describeStrategy();
    for (const QComboBox* box : {m_strategy, m_kind}) {
        connect(box, &QComboBox::activated, this, &LiarPage::takeChoices);
    }
    for (const QSpinBox* box : {m_rounds, m_runs}) {
        connect(box, &QSpinBox::valueChanged, this, &LiarPage::takeChoices);
    }
    connect(m_walkThrough, &QPushButton::clicked, this, [this] {
        emit walkthroughRequested({setupShowing(mova::strategyNamed(chosenId(m_strategy)), chosenId(m_kind))});
    });
}

void LiarPage::joinLesson()
{
    LabPage::joinLesson();
    m_view->withholdTheory();
}

void LiarPage::run()
{
    m_view->run();
}

LabState LiarPage::readState() const
{
    return {.page = LabState::Page::LyingSigner,
            .kind = chosenId(m_kind),
            .runs = m_view->hasResult(),
            .strategy = chosenId(m_strategy),
            .rounds = m_rounds->value(),
            .trials = m_runs->value()};
}

void LiarPage::takeState(const LabState& state)
{
    chooseId(m_strategy, state.strategy);
    chooseId(m_kind, state.kind);
    m_rounds->setValue(static_cast<int>(state.rounds));
    m_runs->setValue(static_cast<int>(state.trials));
    takeChoices();
    if (state.runs) {
        run();
    }
}

void LiarPage::takeChoices()
{
    describeStrategy();
    m_view->prepare();
    m_walkThrough->setEnabled(m_view->hasStudy());
}

void LiarPage::describeStrategy()
{
    const mova::Strategy& strategy = mova::strategyNamed(chosenId(m_strategy));
    const bool showsLiar = !setupShowing(strategy, chosenId(m_kind)).cheat.empty();
    m_plan->setText(cheatText(strategy.id).plan);
    m_walkThrough->setText(showsLiar ? Tr::tr("&Walk through one →") : Tr::tr("&Walk through an honest run →"));
}

} // namespace movalab
