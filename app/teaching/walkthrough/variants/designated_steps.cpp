#include "mova/variants/designated.h"
#include "teaching/walkthrough/stage/moves.h"
#include "teaching/walkthrough/stage/overview_working.h"
#include "teaching/walkthrough/variants/variant_pieces.h"
#include "teaching/walkthrough/variants/variant_steps.h"
#include "text/formula/builders.h"
#include "text/verdict_text.h"

namespace movalab::stage {
namespace {

Formula pedersenCommitment()
{
    using namespace formula;
    const Formula value = product({power(number(2), letter(u"m"_s)), power(letter(u"h"_s), letter(u"ρ"_s))});
    return joined({letter(u"com"_s), value}, relation(u'≡')) + modulo(letter(u"M"_s));
}

Formula hashedAnswer(const Integers& values)
{
    using namespace formula;
    return equation({letter(u"m"_s), letter(u"H"_s) + bracketed(listed({letter(u"ctx"_s), tuple(values, 4)}))});
}

Diagram::Column openedAnswers(const mova::PublicKey& key, const mova::DesignatedRun& run)
{
    return {answerStrip(key, run.claim, run.opening.values, false), formula::letter(signersLetter(run.claim)),
            run.opening.values.size() > 1 ? Tr::tr("the answers") : Tr::tr("the answer")};
}

Diagram::Column trapdoorColumn(const QString& caption)
{
    return {Pictogram::Key, formula::letter(u"τ"_s), caption};
}

/// Her coins, and the answers that anyone can work out from them.
Diagram shownCoinsDiagram(const mova::PublicKey& key, const mova::DesignatedRun& run)
{
    return {{{Pictogram::Dice, {}, Tr::tr("her coins")},
             {formula::plainSign(u'→')},
             {answerStrip(key, run.claim, run.questions.answer, true), formula::letter(verifiersLetter(run.claim)),
              Tr::tr("now anyone knows it")}}};
}

void addSealStep(StepViewBuilder& builder, const mova::PublicKey& key, const mova::DesignatedRun& run,
                 const mova::TrapdoorOpening& sealed, bool isSimulated)
{
    const QString ifSkipped =
        Tr::tr("The answer must be fixed before the coins arrive, or the proof convinces nobody.");
    builder.step(mova::Role::Signer, Tr::tr("Seal"),
                 isSimulated
                     ? StepProse{Tr::tr("The simulator seals an empty list"),
                                 Tr::tr("It has no key, and so no answer. That does not show: a random ρ makes every "
                                        "envelope look alike."),
                                 ifSkipped}
                     : StepProse{Tr::tr("He seals his answer in her envelope"),
                                 Tr::tr("He does not have τ, so he can open it only to what he put in. This kind of "
                                        "envelope is called Pedersen's commitment."),
                                 ifSkipped});
    builder.picture(envelopeDiagram(
        isSimulated ? Diagram::Column{formula::words(Tr::tr("nothing"))} : openedAnswers(key, run), false));
    builder.formula(formula::words(isSimulated ? Tr::tr("From outside, an empty envelope looks like any other.")
                                               : Tr::tr("He has no τ, so this envelope binds him.")));
    builder.formula(formula::muted(formula::listed({pedersenCommitment(), hashedAnswer(sealed.values)})));
    builder.keepSecret(namedNumber(u"ρ"_s, sealed.rho));
    builder.send(Tr::tr("Sealed answer"), {Envelope{}});
}

void addOpenStep(StepViewBuilder& builder, const mova::PublicKey& key, const mova::DesignatedRun& run, bool isSimulated)
{
    using namespace formula;
    builder.step(mova::Role::Signer, Tr::tr("Open"),
                 isSimulated
                     ? StepProse{Tr::tr("The simulator opens the envelope to the right answer"),
                                 Tr::tr("h is 2 to the power τ, so a change of m is made up by a change of ρ. "
                                        "The envelope stays as it was."),
                                 Tr::tr("Without τ, finding that ρ is a discrete logarithm modulo M.")}
                     : StepProse{Tr::tr("He builds the question again, and opens the envelope"),
                                 Tr::tr("As in the ordinary proof, he opens only if her coins give her question."),
                                 Tr::tr("He would be a signing machine.")});
    Diagram opening = envelopeDiagram(openedAnswers(key, run), true);
    if (isSimulated) {
        opening.columns.insert(opening.columns.begin(),
                               {trapdoorColumn(Tr::tr("the trapdoor")), {words(Tr::tr("and"))}});
    }
    builder.picture(opening);
    builder.formula(words(isSimulated ? Tr::tr("Her coins gave the answer away, and τ puts it in afterwards.")
                                      : Tr::tr("Out comes what he sealed before he saw her coins.")));
    if (isSimulated) {
        //: This is a subscript on a letter, so it must be short.
        const auto renewed = [](const QString& name) { return letter(name, words(Tr::tr("new"))); };
        builder.formula(
            equation({renewed(u"ρ"_s),
                      sum({letter(u"ρ"_s), fraction(difference(letter(u"m"_s), renewed(u"m"_s)), letter(u"τ"_s))}),
                      number(run.opening.rho)}));
    }
    builder.showLatestSecret();
    builder.send(Tr::tr("Opening"),
                 {Envelope{true}, letter(signersLetter(run.claim)), openedAnswers(key, run).content});
}

/// Adds the steps of a designated-verifier run from the question onwards. `sealed` is what went into the envelope.
void addTrapdoorSteps(StepViewBuilder& builder, const mova::PublicKey& key, const mova::DesignatedRun& run,
                      const mova::TrapdoorOpening& sealed, bool isSimulated)
{
    const auto& [challenge, answer] = run.questions;
    builder.step(mova::Role::Verifier, Tr::tr("Question"),
                 {run.claim == mova::Claim::Confirm ? Tr::tr("She sends her question, for a confirmation")
                                                    : Tr::tr("She sends her question with a hidden λ, for a denial"),
                  Tr::tr("It is the one of the ordinary proof. It may even come from someone behind her, who keeps the "
                         "coins."),
                  Tr::tr("With a hash as the envelope, that someone would be convinced.")});
    builder.picture(questionsAndAnswers(key, run.claim, challenge, answer));
    builder.formula(formula::joined(questionEquations(challenge), formula::words(u", "_s)));
    builder.keepSecret(namedList(verifiersLetter(run.claim), answer));
    builder.send(Tr::tr("Question"), questionsOnArrow(key, challenge, answer.size()));

    addSealStep(builder, key, run, sealed, isSimulated);

    builder.step(mova::Role::Verifier, Tr::tr("Coins"),
                 {Tr::tr("She shows her coins"),
                  Tr::tr("From them anyone can build the question again, and work out its answer."),
                  Tr::tr("He would not open.")});
    builder.picture(shownCoinsDiagram(key, run));
    builder.formula(formula::listed(revealedCoins(run.coins)));
    builder.showLatestSecret();
    builder.send(Tr::tr("Coins"), {briefly(revealedCoins(run.coins))});

    addOpenStep(builder, key, run, isSimulated);

    builder.step(mova::Role::Verifier, Tr::tr("Verdict"),
                 {Tr::tr("She checks the envelope and the answer"),
                  Tr::tr("She knows that she did not use τ, so she is convinced. Nobody else knows that."),
                  Tr::tr("The envelope would bind nobody.")});
    builder.picture(comparisonTable(key, run.claim, answer, run.opening.values));
    builder.formula(checked(mova::verdictOf(run.outcome) != mova::Verdict::NoProof,
                            Tr::tr("The opening fits the envelope, and the answer is hers."),
                            outcomeText(run.outcome)));
}

} // namespace

StepViewBuilder designatedSteps(const VariantInput& input)
{
    using namespace formula;
    const mova::PublicKey& key = input.signer.publicKey();
    const mova::Designation designation = mova::Designation::generate(input.coins);
    mova::HonestDesignatedProver prover(input.signer, input.coins, input.progress);
    const mova::DesignatedRun run =
        mova::runDesignatedVerifier(designation.h, key, input.played.run.inquiry, prover, input.coins, input.progress);

    StepViewBuilder builder(input.played);
    builder.step(mova::Role::Verifier, Tr::tr("Ask"),
                 {Tr::tr("She asks him to use her own kind of envelope"),
                  Tr::tr("Her public number h says how to seal, and her secret τ opens such an envelope to anything. "
                         "He checks h, and should accept only one that is registered as hers."),
                  Tr::tr("With h = 1 the envelope would hide nothing. With a fresh h, she might not hold τ at all.")});
    builder.picture(Diagram{{trapdoorColumn(Tr::tr("her secret trapdoor")),
                             {plainSign(u'→')},
                             {Envelope{}, letter(u"h"_s), Tr::tr("her kind of envelope")}}});
    builder.formula(words(Tr::tr("With τ it opens to any answer. Without τ, only to what was sealed.")));
    const Formula publicKey =
        joined({letter(u"h"_s), power(number(2), letter(u"τ"_s))}, relation(u'≡')) + modulo(letter(u"M"_s));
    builder.formula(muted(sentence(Tr::tr("%1, for a public prime %2 of 2048 bits"), {publicKey, letter(u"M"_s)})));
    builder.keepSecret(namedNumber(u"τ"_s, designation.tau));
    builder.send(Tr::tr("Request"), {namedNumber(u"h"_s, designation.h)});
    addTrapdoorSteps(builder, key, run, run.opening, false);
    builder.conclude(
        outcomeStamp(run.outcome, Tr::tr("She is convinced, since she knows that the envelope bound him.")));
    return builder;
}

StepViewBuilder simulatorSteps(const VariantInput& input)
{
    const mova::PublicKey& key = input.signer.publicKey();
    const mova::Designation designation = mova::Designation::generate(input.coins);
    // The simulator sets out to prove the opposite of the truth.
    const mova::Claim claim =
        input.played.run.claim() == mova::Claim::Confirm ? mova::Claim::Deny : mova::Claim::Confirm;
    mova::LiveSimulator simulator(key, designation, claim, input.coins);
    const mova::DesignatedRun run = mova::runDesignatedVerifier(designation.h, key, input.played.run.inquiry, simulator,
                                                                input.coins, input.progress);

    StepViewBuilder builder(input.played);
    builder.replaceSignerWithSimulator();
    builder.step(mova::Role::Signer, Tr::tr("Replace"),
                 {Tr::tr("The holder of τ puts a simulator in the signer's place"),
                  Tr::tr("A third party wants to be convinced through her, and tosses the coins himself. She runs a "
                         "simulator in place of the signer, with τ and no signing key."),
                  Tr::tr("If she could not do this, he would know that the answers came from the signer.")});
    builder.formula(formula::words(claim == mova::Claim::Confirm
                                       ? Tr::tr("The signature is false, and the simulator will confirm it.")
                                       : Tr::tr("The signature is true, and the simulator will deny it.")));
    builder.picture(Diagram{{trapdoorColumn(Tr::tr("it has the trapdoor")),
                             {formula::words(Tr::tr("but not"))},
                             {Pictogram::SecretMap, {}, Tr::tr("his secret map")}}});
    builder.keepSecret(namedNumber(u"τ"_s, designation.tau));
    addTrapdoorSteps(builder, key, run, simulator.firstOpening(), true);
    // A verdict that a cheater obtained has a neutral tone, since it is wrong.
    builder.conclude({Tone::Info, verdictTitle(mova::verdictOf(run.outcome)),
                      Tr::tr("Every check passes, for a lie and with no key. The trapdoor made that possible.")});
    return builder;
}

} // namespace movalab::stage
