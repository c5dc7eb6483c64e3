#include "gui/panels/lab/guessing_page.h"

#include "gui/panels/lab/rate_view.h"
#include "gui/widgets/panel.h"
#include "workflow/lab/demonstrations.h"

namespace movalab {

GuessingPage::GuessingPage()
    : m_bits(spinBox(1, LabState::mostSignatureBits, LabState().signatureBits)),
      m_budget(spinBox(1, RateStudy::mostBudget, LabState().budget)),
      m_forgers(spinBox(1, RateStudy::mostRuns, 2000)),
      m_view(new RateView(
          [this](std::optional<long> seed) {
              return RateStudy::ofGuessing(labSigner("legendre", m_bits->value()), m_budget->value(),
                                           m_forgers->value(), seed);
          },
          [this] { return seedForRun(); }))
{
    m_forgers->setSingleStep(1000);
    setLayout(column({hideWhenPresenting(
                          wrappingRow({labelled(Tr::tr("Signature bits"), m_bits), labelled(Tr::tr("Budget"), m_budget),
                                       labelled(Tr::tr("Forgers"), m_forgers)})),
                      hideWhenPresenting(textLabel(Tr::tr(
                          "A forger cannot test a guess alone, but each “I will confirm” or “I will deny” tests one "
                          "for her. The signer answers only as many requests as his budget allows."))),
                      {m_view, 1}}));
    for (const QSpinBox* box : {m_bits, m_budget, m_forgers}) {
        connect(box, &QSpinBox::valueChanged, m_view, &RateView::prepare);
    }
}

void GuessingPage::joinLesson()
{
    LabPage::joinLesson();
    m_view->withholdTheory();
}

void GuessingPage::run()
{
    m_view->run();
}

LabState GuessingPage::readState() const
{
    return {.page = LabState::Page::Guessing,
            .runs = m_view->hasResult(),
            .trials = m_forgers->value(),
            .signatureBits = m_bits->value(),
            .budget = m_budget->value()};
}

void GuessingPage::takeState(const LabState& state)
{
    m_bits->setValue(static_cast<int>(state.signatureBits));
    m_budget->setValue(static_cast<int>(state.budget));
    m_forgers->setValue(static_cast<int>(state.trials));
    m_view->prepare();
    if (state.runs) {
        run();
    }
}

} // namespace movalab
