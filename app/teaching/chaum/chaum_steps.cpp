#include "teaching/chaum/chaum_steps.h"

#include "teaching/chaum/chaum_letters.h"
#include "teaching/chaum/chaum_prose.h"
#include "teaching/chaum/chaum_working.h"
#include "teaching/walkthrough/variants/step_view_builder.h"
#include "teaching/walkthrough/viewpoints.h"
#include "text/formula/builders.h"
#include "text/markup_pieces.h"

namespace movalab::stage {
namespace {

/// Builds the steps of a run. Each public function but the last adds one step.
class ChaumStepWriter {
public:
    explicit ChaumStepWriter(const ChaumView& view) : m_view(view), m_builder(start()) {}

    void makeKey()
    {
        begin(mova::Role::Signer, Tr::tr("Key"), chaum_prose::ofKey(), chaum_working::ofKey(m_view));
        m_builder.current().signer.secrets << kept({{formula::letter(u"a"_s), m_view.a()}});
    }

    void claim()
    {
        begin(mova::Role::Verifier, Tr::tr("Signature"), chaum_prose::ofSignature(),
              chaum_working::ofSignature(m_view));
        StepView& step = m_builder.current();
        step.verifier.speech = Tr::tr("Is this your signature?");
        publish(step, Tr::tr("the claim"), {{u"m"_s, m_view.claimed().m}, {u"s"_s, m_view.claimed().s}});
        if (const std::optional<ChaumView::Lie> lie = m_view.lie()) {
            maskSigner();
            step.signer.note = lie == ChaumView::Lie::DeniesTrue ? Tr::tr("that the signature is true")
                                                                 : Tr::tr("that the signature is false");
        }
    }

    void ask(std::size_t round)
    {
        begin(mova::Role::Verifier, round == 0 ? Tr::tr("Question") : Tr::tr("Again"), chaum_prose::ofQuestion(round),
              chaum_working::ofQuestion(m_view, round));
        const ChaumLetters letters(round);
        const ChaumView::VerifiersRound hers = m_view.verifiersRound(round);
        Party& verifier = m_builder.current().verifier;
        verifier.note.clear();
        verifier.secrets << kept(
            {{letters.coinOfSignature, hers.coinOfSignature}, {letters.coinOfKey, hers.coinOfKey}});
        m_builder.send(Tr::tr("Question"), {equationOf(letters.question, m_view.question(round))});
    }

    void expect()
    {
        begin(mova::Role::Verifier, Tr::tr("Expect"), chaum_prose::ofExpectation(),
              chaum_working::ofExpectation(m_view));
        m_builder.current().verifier.secrets << kept({{ChaumLetters(0).expected, m_view.verifiersRound(0).expected}});
    }

    void answer(std::size_t round)
    {
        begin(mova::Role::Signer, Tr::tr("Answer"), chaum_prose::ofAnswer(m_view, round),
              chaum_working::ofAnswer(m_view, round));
        QList<Formula>& secrets = m_builder.current().signer.secrets;
        secrets = {kept({{formula::letter(u"a"_s), m_view.a()}, {formula::letter(u"b"_s), m_view.b()}})};
        if (const std::optional<ZZ> guess = m_view.guess()) {
            secrets << formula::sentence(Tr::tr("his guess %1"), {kept({{formula::letter(u"k"_s), guess}})});
        }
        m_builder.send(Tr::tr("Answer"), {equationOf(ChaumLetters(round).answer, m_view.answer(round))});
    }

    void compare()
    {
        begin(mova::Role::Verifier, Tr::tr("Compare"), chaum_prose::ofComparison(m_view),
              chaum_working::ofComparison(m_view));
        if (m_view.verdict() == mova::Verdict::Confirmed) {
            m_builder.conclude(chaum_prose::stampOf(m_view));
        }
    }

    void crossCheck()
    {
        begin(mova::Role::Verifier, Tr::tr("Verdict"), chaum_prose::ofCrossCheck(),
              chaum_working::ofCrossCheck(m_view));
        m_builder.conclude(chaum_prose::stampOf(m_view));
        if (m_view.verdict() == mova::Verdict::NoProof) {
            maskSigner();
            m_builder.stopCheater();
        }
    }

    [[nodiscard]] std::vector<StepView> stepViews() const { return m_builder.stepViews(); }

private:
    /// The board and the cards of secrets have room for numbers below this.
    static constexpr long leastLongNumber = 1000;

    using Secret = std::pair<Formula, std::optional<ZZ>>;
    using PublicNumber = std::pair<QString, ZZ>;

    [[nodiscard]] StepView start() const
    {
        StepView before;
        before.tag = viewpointText(m_view.viewpoint());
        before.signer = {.name = Tr::tr("Signer"), .secretsTitle = Tr::tr("Only he knows")};
        before.verifier = {
            .name = Tr::tr("Verifier"), .secretsTitle = Tr::tr("Only she knows"), .note = Tr::tr("nothing yet")};
        before.board.kind = Tr::tr("classroom size");
        publish(before, Tr::tr("the primes"), {{u"p"_s, m_view.group().p()}, {u"q"_s, m_view.group().q()}});
        publish(before, Tr::tr("his key"), {{u"g"_s, m_view.key().g()}, {u"y"_s, m_view.key().y()}});
        return before;
    }

    /// Puts two numbers on the board. If they may be too long for it, a click on a letter gives its number.
    void publish(StepView& step, const QString& caption, std::initializer_list<PublicNumber> numbers) const
    {
        QList<Formula> parts;
        for (const auto& [name, value] : numbers) {
            parts << (m_view.group().p() < leastLongNumber ? equationOf(formula::letter(name), value)
                                                           : formula::letter(name));
            step.letterOrigins[name] = Tr::tr("Here it is %1.").arg(markup::shortDigits(value));
        }
        step.board.items.push_back({caption, formula::listed(parts)});
    }

    /// One line of a party's secrets. It gives their letters alone if the numbers would not fit.
    [[nodiscard]] static Formula kept(std::initializer_list<Secret> secrets)
    {
        const bool fits = std::ranges::all_of(
            secrets, [](const Secret& secret) { return secret.second.value_or(ZZ()) < leastLongNumber; });
        QList<Formula> parts;
        for (const auto& [name, value] : secrets) {
            parts << (fits ? equationOf(name, value) : name);
        }
        return formula::listed(parts);
    }

    void begin(mova::Role actor, const QString& name, const StepProse& prose, const Working& working)
    {
        m_builder.step(actor, name, prose);
        m_builder.current().working = working;
    }

    void maskSigner()
    {
        Party& signer = m_builder.current().signer;
        signer.name = Tr::tr("Lying signer");
        signer.wearsMask = true;
    }

    const ChaumView& m_view;
    StepViewBuilder m_builder;
};

} // namespace

std::vector<StepView> chaumStepViews(const ChaumView& view)
{
    ChaumStepWriter writer(view);
    writer.makeKey();
    writer.claim();
    writer.ask(0);
    writer.expect();
    writer.answer(0);
    writer.compare();
    std::vector<StepView> confirmation = writer.stepViews();
    if (view.verdict() == mova::Verdict::Confirmed) {
        return confirmation;
    }
    writer.ask(1);
    writer.answer(1);
    writer.crossCheck();
    std::vector<StepView> whole = writer.stepViews();
    // Up to the comparison, the arrows and the bar of steps must not give away that a second round will follow.
    std::ranges::copy(confirmation.begin(), confirmation.end() - 1, whole.begin());
    return whole;
}

} // namespace movalab::stage
