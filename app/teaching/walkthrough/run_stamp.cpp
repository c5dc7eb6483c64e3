#include "teaching/walkthrough/run_stamp.h"

#include "common/typed_numbers.h"
#include "text/lab/cheat_text.h"
#include "text/verdict_text.h"

namespace movalab {
namespace {

/// What the verifier concludes, with a warning if the run was too short to rely on.
QString outcomeSentences(const RunView& view)
{
    const mova::Outcome outcome = view.run().outcome;
    if (mova::verdictOf(outcome) == mova::Verdict::NoProof) {
        return outcomeText(outcome);
    }
    const QString accepted = view.isDenial() ? Tr::tr("She accepts his proof that the signature is false.")
                                             : Tr::tr("She accepts his proof that the signature is true.");
    const long usual = mova::defaultRounds(view.key()).of(view.session().claim());
    return view.run().rounds() < usual
               ? accepted + u' ' + Tr::tr("This short run shows the idea; a full one has %1 rounds.").arg(usual)
               : accepted;
}

Stamp verdictStamp(const RunView& view)
{
    const mova::Verdict verdict = mova::verdictOf(view.run().outcome);
    const QString title = verdictTitle(verdict);
    if (view.run().outcome == mova::Outcome::WrongAnswer) {
        return {toneOf(verdict), title,
                view.isDenial()
                    ? Tr::tr("Caught: he did not find her λ. A failed denial is not a confirmation.")
                    : Tr::tr("Caught: it is not the answer that she expects. A failed confirmation is not a denial.")};
    }
    if (!view.setup().strategy() || !view.follows(mova::Role::Signer)) {
        return {toneOf(verdict), title, outcomeSentences(view)};
    }
    // A verdict that a cheater obtained has a neutral tone, since it is wrong.
    return {Tone::Info, title,
            conclusionText(view.played()) + u' ' +
                (wonByLuck(view.played()) ? Tr::tr("Lucky: her coins suited him in every round.")
                                          : Tr::tr("No number of rounds would catch him; only the key proof does."))};
}

/// Whether an attacker's guess was the true signature, so that there was nothing to attack.
bool guessedRight(const RunResult& played)
{
    return played.setup.attack()->triesAGuess && !played.setup.careless && played.run.claim() == mova::Claim::Confirm;
}

Stamp attackersStamp(const RunResult& played)
{
    if (guessedRight(played)) {
        return {Tone::Caution, Tr::tr("Lucky"), Tr::tr("Her guess was the true signature as it stood.")};
    }
    if (!played.setup.careless) {
        return {Tone::Good, Tr::tr("Foiled"), Tr::tr("The run has shown her no colour that she did not know.")};
    }
    Integers symbols;
    for (const std::optional<ZZ>& symbol : played.recovered) {
        if (symbol) {
            symbols.push_back(*symbol);
        }
    }
    QString text = Tr::tr("She now knows one wrong value for the first symbol. Further runs give her the rest.");
    if (symbols.size() == played.recovered.size()) {
        text = Tr::tr("She now has a signature that he never gave her: %1.").arg(commaSeparated(symbols));
    } else if (!symbols.empty()) {
        text = Tr::tr("She now knows that the first symbol is %1. Further runs give her the rest.")
                   .arg(commaSeparated(symbols));
    }
    return {Tone::Bad, Tr::tr("Leaked"), text};
}

/// It takes both parties' knowledge to see a safeguard meet an attack, unless the signer openly breaks off.
bool seesSafeguard(const RunView& view)
{
    const bool refusesCoins = view.step().action >= mova::Action::Rebuild && view.hasDone(mova::Action::Reveal) &&
                              !view.hasDone(mova::Action::Rebuild) &&
                              view.setup().attack()->guardedStep == mova::Action::Rebuild;
    return view.focus().viewpoint == Viewpoint::Everyone || refusesCoins;
}

std::optional<Stamp> safeguardStamp(const RunView& view, const mova::Attack& attack)
{
    if (view.step().action != attack.guardedStep || !seesSafeguard(view) || guessedRight(view.played())) {
        return std::nullopt;
    }
    const QString defence = cheatText(attack.id).defence;
    return view.setup().careless
               ? Stamp{Tone::Bad, Tr::tr("Safeguard missing"), Tr::tr("A careful signer does this: %1").arg(defence)}
               : Stamp{Tone::Good, Tr::tr("Stopped here"), defence};
}

} // namespace

std::optional<Stamp> stampOf(const RunView& view)
{
    if (view.focus().leaveBlanks) {
        return view.isLastStep() ? std::optional(Stamp{Tone::Info, Tr::tr("Verdict: _________")}) : std::nullopt;
    }
    const mova::Attack* attack = view.setup().attack();
    if (!attack) {
        return view.isLastStep() ? std::optional(verdictStamp(view)) : std::nullopt;
    }
    if (!view.isLastStep()) {
        return safeguardStamp(view, *attack);
    }
    // Only the attacker knows what she has gained.
    if (view.follows(mova::Role::Verifier)) {
        return attackersStamp(view.played());
    }
    return view.hasDone(mova::Action::Open)
               ? Stamp{Tone::Info, Tr::tr("The run is over"), Tr::tr("Only she knows what she has learnt from it.")}
               : verdictStamp(view);
}

std::optional<mova::Action> stoppingAction(const RunView& view)
{
    const RunResult& played = view.played();
    if (const mova::Attack* attack = played.setup.attack()) {
        return played.setup.careless || guessedRight(played) || !seesSafeguard(view)
                   ? std::nullopt
                   : std::optional(attack->guardedStep);
    }
    return played.run.outcome == mova::Outcome::WrongAnswer ? std::optional(mova::Action::Check) : std::nullopt;
}

bool wonByLuck(const RunResult& played)
{
    const mova::Strategy* strategy = played.setup.strategy();
    return strategy && strategy->means != mova::Strategy::Means::TwoHomomorphisms &&
           mova::verdictOf(played.run.outcome) != mova::Verdict::NoProof;
}

} // namespace movalab
