#include "teaching/walkthrough/narration.h"

#include "teaching/walkthrough/step_prose.h"
#include "text/lab/cheat_text.h"

namespace movalab {
namespace {

std::optional<QString> liarsHeadline(const RunView& view)
{
    switch (view.step().action) {
    case mova::Action::Announce:
        if (view.showsImpostor()) {
            return Tr::tr("An impostor offers to confirm the signature");
        }
        if (view.showsSecondHomomorphism()) {
            return Tr::tr("He switches to a second map, and offers to deny his own signature");
        }
        return view.isDenial() ? Tr::tr("He finds the signature true, but offers to deny it")
                               : Tr::tr("He finds the signature false, but offers to confirm it");
    case mova::Action::Answer:
        if (view.showsSecondHomomorphism()) {
            return Tr::tr("He finds her λ with his second map");
        }
        if (view.isDenial()) {
            return Tr::tr("He finds no gap, so he has to guess her λ");
        }
        return view.showsImpostor() ? Tr::tr("He has no secret, so he has to guess the colour")
                                    : Tr::tr("He answers truly, and hopes that the error cancels");
    default:
        return std::nullopt;
    }
}

std::optional<QString> attackersHeadline(const RunView& view)
{
    switch (view.step().action) {
    case mova::Action::Challenge:
        return view.breaksOff() ? Tr::tr("She has no use for this proof, and hangs up")
                                : Tr::tr("She sends a trick question");
    case mova::Action::Reveal:
        return view.showsTrickQuestion() ? std::optional(Tr::tr("She shows made-up coins")) : std::nullopt;
    case mova::Action::Check:
        return Tr::tr("She sees what she has gained");
    default:
        return std::nullopt;
    }
}

/// The headline of a step that belongs to a cheater's plan, if the viewer follows that cheater.
std::optional<QString> cheatersHeadline(const RunView& view)
{
    if (view.setup().strategy() && view.follows(mova::Role::Signer)) {
        return liarsHeadline(view);
    }
    return view.setup().attack() && view.follows(mova::Role::Verifier) ? attackersHeadline(view) : std::nullopt;
}

std::optional<QString> carelessHeadline(const RunView& view)
{
    switch (view.step().action) {
    case mova::Action::Announce:
        return Tr::tr("He offers to confirm, without checking the signature");
    case mova::Action::Rebuild:
        return Tr::tr("He does not build the question again");
    case mova::Action::Commit:
        return Tr::tr("He seals his answer without a random ρ");
    default:
        return std::nullopt;
    }
}

/// The last step's headline, unless the run was an honest one of a single round.
std::optional<QString> verdictHeadline(const RunView& view)
{
    const std::size_t rounds = view.roundCount();
    const std::size_t lost = view.lostRounds().size();
    if (view.focus().leaveBlanks) {
        return Tr::tr("She compares his answer with hers");
    }
    if (lost > 0) {
        return rounds == 1 ? Tr::tr("He could not prove it: his answer is wrong")
                           : Tr::tr("He could not prove it: he is wrong in %1 of %2 rounds").arg(lost).arg(rounds);
    }
    if (view.setup().attack() || mova::verdictOf(view.run().outcome) == mova::Verdict::NoProof) {
        return Tr::tr("The run ends with no proof");
    }
    if (view.setup().strategy() && view.follows(mova::Role::Signer)) {
        return Tr::tr("She finds nothing wrong with his answer, and believes him");
    }
    if (rounds == 1) {
        return std::nullopt;
    }
    return view.isDenial() ? Tr::tr("He has found her λ in all %1 rounds, so the signature is false").arg(rounds)
                           : Tr::tr("All %1 answers are as she expected, so she accepts the signature").arg(rounds);
}

/// The headline for a step that departs from the usual one, as far as the viewpoint can tell; otherwise nothing.
std::optional<QString> unusualHeadline(const RunView& view)
{
    const mova::Action action = view.step().action;
    if (action == mova::Action::Check) {
        return verdictHeadline(view);
    }
    if (view.breaksOff()) {
        if (action == mova::Action::Rebuild) {
            return Tr::tr("Her coins do not give her question, so he breaks off");
        }
        return view.step().actor == mova::Role::Signer ? Tr::tr("He breaks off") : Tr::tr("She hangs up");
    }
    if (action == mova::Action::Announce && view.focus().leaveBlanks) {
        return Tr::tr("He works out whether the signature is true");
    }
    if (action == mova::Action::Announce && !view.follows(mova::Role::Signer)) {
        return view.isDenial() ? Tr::tr("He says that the signature is false, and offers to deny it")
                               : Tr::tr("He says that the signature is true, and offers to confirm it");
    }
    return view.skipsSafeguard() && view.follows(mova::Role::Signer) ? carelessHeadline(view) : std::nullopt;
}

StepProse proseOf(const RunView& view)
{
    return stepProse(view.step().action, view.session().claim(), view.algebra().isAdditive());
}

} // namespace

QString headlineOf(const RunView& view)
{
    return cheatersHeadline(view).value_or(unusualHeadline(view).value_or(proseOf(view).headline));
}

std::array<stage::SideQuestion, 2> sideQuestionsOf(const RunView& view)
{
    if (cheatersHeadline(view)) {
        const CheatText text = cheatText(view.setup().cheat);
        return {{{Tr::tr("What is the cheater's plan?"), text.plan}, {Tr::tr("What is the defence?"), text.defence}}};
    }
    const StepProse prose = proseOf(view);
    return {{{Tr::tr("Why this step?"), prose.why}, {Tr::tr("What if it were skipped?"), prose.ifSkipped}}};
}

} // namespace movalab
