#include "gui/panels/lab/dishonest_keys_page.h"

#include "gui/panels/lab/dishonest_key_picture.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/panel.h"
#include "text/lab/dishonest_key_text.h"

namespace movalab {

DishonestKeysPage::DishonestKeysPage()
    : m_key(new ChoiceBox<DishonestKey>),
      m_problem(new Notice(Tr::tr("Lab message"))),
      m_picture(new DishonestKeyPicture),
      m_job(this)
{
    for (const DishonestKey which : {DishonestKey::WithoutHom, DishonestKey::TwoExponents}) {
        m_key->addChoice(which, dishonestKeyTitle(which));
    }
    QPushButton* again = button(Tr::tr("&Make a new key"), "primary");
    setLayout(
        column({wrappingRow({hideWhenPresenting(labelled(Tr::tr("Key"), m_key)), again}), m_problem, {m_picture, 1}}));
    connect(m_key, &QComboBox::activated, this, &DishonestKeysPage::run);
    connect(again, &QPushButton::clicked, this, &DishonestKeysPage::run);
    connect(&m_job, &Job::failed, m_problem, &Notice::showError);
}

LabState DishonestKeysPage::readState() const
{
    return {.page = LabState::Page::DishonestKeys, .runs = m_hasReport, .dishonestKey = m_key->value()};
}

void DishonestKeysPage::takeState(const LabState& state)
{
    m_key->setValue(state.dishonestKey);
    run();
}

void DishonestKeysPage::run()
{
    m_hasReport = false;
    m_problem->clear();
    m_picture->setReport(std::nullopt);
    m_job.start(
        [which = m_key->value(), seed = seedForRun()](Progress& progress) {
            HashStream seeded("dishonest-key", seed);
            return tryDishonestKey(which, seeded, progress);
        },
        [this](const DishonestKeyReport& report) {
            m_hasReport = true;
            m_picture->setReport(report);
        });
}

} // namespace movalab
