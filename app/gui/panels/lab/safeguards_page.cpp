#include "gui/panels/lab/safeguards_page.h"

#include "common/job.h"
#include "gui/panels/lab/recovered_symbols_picture.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/panel.h"
#include "text/lab/cheat_text.h"
#include "text/lab/demonstration_text.h"

namespace movalab {

class SafeguardCard : public QFrame {
public:
    explicit SafeguardCard(const mova::Attack& attack)
        : m_attack(attack),
          m_inPlace(new QCheckBox(cheatText(attack.id).safeguard)),
          m_walkThrough(button(Tr::tr("Walk →"))),
          m_symbols(new RecoveredSymbolsPicture(Tr::tr("Symbols: %1").arg(m_inPlace->text()))),
          m_outcome(new Notice(Tr::tr("Outcome: %1").arg(m_inPlace->text()))),
          m_job(this)
    {
        setRole(this, "card");
        setRole(m_inPlace, "strong");
        m_inPlace->setChecked(true);
        m_walkThrough->setAccessibleName(Tr::tr("Walk through the attack: %1").arg(cheatText(attack.id).title));
        setLayout(column({row({{m_inPlace, 1}, omitInLesson(hideWhenPresenting(m_walkThrough))}),
                          textLabel(Tr::tr("Eve's attack: %1").arg(cheatText(attack.id).title), "caption"),
                          hideWhenPresenting(textLabel(cheatText(attack.id).plan, "small")),
                          {m_symbols, 1},
                          m_outcome}));
        layout()->setContentsMargins(12, 8, 12, 8);
        layout()->setSpacing(4);
        connect(&m_job, &Job::failed, this,
                [this](const QString& reason) { m_outcome->showMessage(Tone::Info, reason); });
    }

    [[nodiscard]] std::string id() const { return std::string(m_attack.id); }
    [[nodiscard]] QCheckBox* inPlace() const { return m_inPlace; }
    [[nodiscard]] QPushButton* walkThrough() const { return m_walkThrough; }

    void attack(const std::string& kind)
    {
        m_symbols->setReport(std::nullopt);
        m_outcome->clear();
        m_job.start(
            [&attack = m_attack, kind, careless = !m_inPlace->isChecked()](Progress& progress) {
                return mountAttack(attack, labSigner(kind, 20, progress), careless, systemRandom(), progress);
            },
            [this](const AttackReport& report) {
                const bool forged = report.verdict == mova::Verdict::Confirmed;
                m_symbols->setReport(report);
                m_outcome->showMessage(forged ? Tone::Bad : Tone::Good, attackOutcome(report),
                                       forged ? Tr::tr("Forged") : Tr::tr("Safe"));
            });
    }

private:
    const mova::Attack& m_attack;
    QCheckBox* m_inPlace;
    QPushButton* m_walkThrough;
    RecoveredSymbolsPicture* m_symbols;
    Notice* m_outcome;
    Job m_job;
};

SafeguardsPage::SafeguardsPage() : m_kind(kindBox())
{
    QBoxLayout* content = column({hideWhenPresenting(columnsOrStack(
        36, {labelled(Tr::tr("Kind"), m_kind),
             {textLabel(Tr::tr("Eve wants a signature that the signer never gave. Untick a safeguard and "
                               "watch the attack on it. The key is a throw-away one.")),
              1}}))});
    setLayout(content);
    for (const mova::Attack& attack : mova::attacks()) {
        SafeguardCard* made = m_cards.emplace_back(new SafeguardCard(attack));
        connect(made->inPlace(), &QCheckBox::clicked, this, [this, made] { made->attack(chosenId(m_kind)); });
        connect(made->walkThrough(), &QPushButton::clicked, this, [this, made] {
            emit walkthroughRequested(
                {{.kind = chosenId(m_kind), .cheat = made->id(), .careless = !made->inPlace()->isChecked()}});
        });
        if (m_cards.size() % 2 == 0) {
            content->addWidget(columnsOrStack(44, {{m_cards.at(m_cards.size() - 2), 1}, {made, 1}}), 1);
        }
    }
    connect(m_kind, &QComboBox::activated, this, &SafeguardsPage::run);
}

LabState SafeguardsPage::readState() const
{
    LabState shown{.page = LabState::Page::CarelessSigner, .kind = chosenId(m_kind), .runs = m_hasRun && !isBusy()};
    for (const SafeguardCard* each : m_cards) {
        if (!each->inPlace()->isChecked()) {
            shown.missingSafeguards.insert(each->id());
        }
    }
    return shown;
}

void SafeguardsPage::takeState(const LabState& state)
{
    chooseId(m_kind, state.kind);
    for (const SafeguardCard* each : m_cards) {
        each->inPlace()->setChecked(!state.missingSafeguards.contains(each->id()));
    }
    run();
}

void SafeguardsPage::run()
{
    m_hasRun = true;
    for (SafeguardCard* each : m_cards) {
        each->attack(chosenId(m_kind));
    }
}

} // namespace movalab
