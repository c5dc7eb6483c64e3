#include "gui/panels/lab/nice_page.h"

#include "gui/widgets/formula_picture.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/panel.h"
#include "text/lab/nice_text.h"

namespace movalab {

NicePage::NicePage()
    : m_bits(spinBox(nice::PublicKey::leastBits, nice::PublicKey::mostBits, 1000)),
      m_repaired(new QCheckBox(Tr::tr("Sign with the repaired nonce"))),
      m_job(this)
{
    const std::array titles{Tr::tr("One signature gives away the key"), Tr::tr("The public key gives away p")};
    // The cards ask, so that they do not give the outcome away before the attack.
    const std::array questions{Tr::tr("Does one signature give away the key?"),
                               Tr::tr("Does the public key give away p?")};
    const std::array plans{
        Tr::tr("The signer sends s = z·e + k. If the nonce k is no longer than e, then s over e is z, or very nearly."),
        Tr::tr("The class of g has a form that starts with p². Under a larger discriminant, that is the reduced one.")};
    std::array<QWidget*, 2> cards{};
    for (std::size_t side = 0; side < cards.size(); ++side) {
        m_workings.at(side) = new FormulaPicture({340, 220}, 22, Tr::tr("Working: %1").arg(titles.at(side)));
        m_workings.at(side)->setGlossaryTopic(u"NICE-Schnorr"_s);
        m_outcomes.at(side) = new Notice(Tr::tr("Outcome: %1").arg(titles.at(side)));
        cards.at(side) = card(column({textLabel(questions.at(side), "title"),
                                      textLabel(plans.at(side), "muted"),
                                      {m_workings.at(side), 1},
                                      m_outcomes.at(side)}));
    }
    QPushButton* again = button(Tr::tr("&Attack a new key"), "primary");
    m_bits->setSingleStep(200);
    setLayout(column(
        {textLabel(Tr::tr("NICE-Schnorr, an ordinary signature, is broken in two ways"), "heading"),
         wrappingRow({again, hideWhenPresenting(labelled(Tr::tr("Bits of D"), m_bits)), m_repaired, new JobBar(m_job)}),
         {columnsOrStack(44, {{cards[0], 1}, {cards[1], 1}}), 1}}));
    connect(again, &QPushButton::clicked, this, &NicePage::run);
    connect(m_repaired, &QCheckBox::clicked, this, &NicePage::run);
    connect(m_bits, &QSpinBox::valueChanged, this, &NicePage::clear);
    connect(&m_job, &Job::failed, m_outcomes.front(), &Notice::showError);
}

LabState NicePage::readState() const
{
    LabState shown{.page = LabState::Page::Nice, .runs = m_hasOutcomes};
    if (!m_repaired->isChecked()) {
        shown.missingSafeguards.insert(LabState::longNonce);
    }
    return shown;
}

void NicePage::takeState(const LabState& state)
{
    m_repaired->setChecked(!state.missingSafeguards.contains(LabState::longNonce));
    clear();
    if (state.runs) {
        run();
    }
}

void NicePage::clear()
{
    m_job.cancel();
    m_hasOutcomes = false;
    m_workings[0]->setWorking(nonceBreakPremise());
    m_workings[1]->setWorking(conductorBreakPremise());
    for (Notice* outcome : m_outcomes) {
        outcome->clear();
    }
}

void NicePage::run()
{
    using enum nice::SecretKey::Nonce;
    m_bits->interpretText();
    clear();
    m_job.start(
        [bits = m_bits->value(), nonce = m_repaired->isChecked() ? Repaired : AsPrinted,
         seed = seedForRun()](Progress& progress) {
            HashStream seeded("nice-lab", seed);
            const NiceBreaks breaks = breakNice(bits, nonce, seeded, progress);
            return std::array{nonceBreakText(breaks), conductorBreakText(breaks)};
        },
        [this](const std::array<BreakText, 2>& texts) {
            m_hasOutcomes = true;
            for (std::size_t side = 0; side < texts.size(); ++side) {
                const auto& [working, succeeded, title, outcome] = texts.at(side);
                m_workings.at(side)->setWorking(working);
                m_outcomes.at(side)->showMessage(succeeded ? Tone::Bad : Tone::Good, outcome, title);
            }
        });
}

} // namespace movalab
