#include "gui/panels/lab/lab_panel.h"

#include "gui/panels/lab/crowd_page.h"
#include "gui/panels/lab/dishonest_keys_page.h"
#include "gui/panels/lab/election_page.h"
#include "gui/panels/lab/guessing_page.h"
#include "gui/panels/lab/lenient_page.h"
#include "gui/panels/lab/liar_page.h"
#include "gui/panels/lab/nice_page.h"
#include "gui/panels/lab/safeguards_page.h"
#include "gui/panels/lab/transcripts_page.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/step_controls.h"
#include "gui/widgets/tabs.h"
#include "teaching/panel_states/panel_state.h"
#include "teaching/panel_states/state_fields.h"

namespace movalab {
namespace {

/// Chooses the next entry as the user would, and after the last the first.
void activateNextEntry(QComboBox* box)
{
    box->setCurrentIndex((box->currentIndex() + 1) % box->count());
    emit box->activated(box->currentIndex());
}

} // namespace

LabPanel::LabPanel()
    : m_pages{{LabState::Page::Crowd, new CrowdPage},
              {LabState::Page::LyingSigner, new LiarPage},
              {LabState::Page::DishonestKeys, new DishonestKeysPage},
              {LabState::Page::CarelessSigner, new SafeguardsPage},
              {LabState::Page::Guessing, new GuessingPage},
              {LabState::Page::Transcripts, new TranscriptsPage},
              {LabState::Page::Nice, new NicePage},
              {LabState::Page::Election, new ElectionPage},
              {LabState::Page::Lenient, new LenientPage}},
      m_otherSchemes(new Tabs({{Tr::tr("Break NICE"), m_pages.at(LabState::Page::Nice)},
                               {Tr::tr("Election"), m_pages.at(LabState::Page::Election)},
                               {Tr::tr("Lenient batch"), m_pages.at(LabState::Page::Lenient)}})),
      m_tabs(new Tabs({{Tr::tr("A hundred liars"), m_pages.at(LabState::Page::Crowd)},
                       {Tr::tr("Their odds"), m_pages.at(LabState::Page::LyingSigner)},
                       {Tr::tr("Dishonest keys"), m_pages.at(LabState::Page::DishonestKeys)},
                       {Tr::tr("A careless signer"), m_pages.at(LabState::Page::CarelessSigner)},
                       {Tr::tr("Guess a signature"), m_pages.at(LabState::Page::Guessing)},
                       {Tr::tr("Real or simulated?"), m_pages.at(LabState::Page::Transcripts)},
                       {Tr::tr("Other schemes"), m_otherSchemes}})),
      m_nextCheater(
          addPresenterAction(Tr::tr("Cheater"), Qt::Key_C,
                             [this] { activateNextEntry(m_pages.at(m_current)->presenterControls().cheater); })),
      m_nextKind(addPresenterAction(Tr::tr("Kind"), Qt::Key_K,
                                    [this] { activateNextEntry(m_pages.at(m_current)->presenterControls().kind); }))
{
    addPresenterAction(Tr::tr("Run again"), Qt::Key_N, [this] { m_pages.at(m_current)->run(); });
    addPresenterAction(Tr::tr("Next tab"), Qt::Key_T, [this] { showNextPage(); });
    setContent(column({omitInLesson(m_tabs)}), m_tabs);
    // The window asks for these once, so they stay the crowd's and are switched off on the other pages.
    setStepControls(m_pages.at(LabState::Page::Crowd)->presenterControls().steps);
    for (const auto& [id, page] : m_pages) {
        connect(page, &LabPage::shown, this, std::bind_front(&LabPanel::followPage, this, id));
        connect(page, &LabPage::walkthroughRequested, this, &LabPanel::walkthroughRequested);
        connect(page, &LabPage::stateRequested, this, &LabPanel::setState);
    }
    followPage(m_current);
}

void LabPanel::showState(const PanelState& state)
{
    setState(std::get<LabState>(state.content));
}

PanelState LabPanel::panelState() const
{
    const LabState shown = m_pages.at(m_current)->state();
    if (!m_isInLesson) {
        state_fields::requireWithinLimits(shown);
    }
    return {shown};
}

void LabPanel::joinLesson()
{
    m_isInLesson = true;
    // The lesson chooses the page, so the pages leave their tabs.
    QLayout* content = m_tabs->parentWidget()->layout();
    for (const auto& [id, page] : m_pages) {
        page->joinLesson();
        content->addWidget(page);
        page->hide();
    }
    applyLessonOmissions(*this);
}

void LabPanel::setState(const LabState& state)
{
    m_pages.at(state.page)->setState(state);
    showPage(state.page);
}

void LabPanel::showPage(LabState::Page page)
{
    followPage(page);
    if (m_isInLesson) {
        for (const auto& [id, each] : m_pages) {
            each->setVisible(id == page);
        }
        return;
    }
    QWidget* widget = m_pages.at(page);
    if (m_otherSchemes->isAncestorOf(widget)) {
        m_otherSchemes->showPage(std::exchange(widget, m_otherSchemes));
    }
    m_tabs->showPage(widget);
}

void LabPanel::followPage(LabState::Page page)
{
    m_current = page;
    const LabPage::PresenterControls controls = m_pages.at(page)->presenterControls();
    m_nextCheater->setEnabled(controls.cheater != nullptr);
    m_nextKind->setEnabled(controls.kind != nullptr);
    stepControls()->setEnabled(controls.steps != nullptr);
}

void LabPanel::showNextPage()
{
    const auto next = m_pages.upper_bound(m_current);
    showPage((next == m_pages.end() ? m_pages.begin() : next)->first);
}

} // namespace movalab
