#include "teaching/walkthrough/step_prose.h"

#include "common/text.h"

#include <map>

namespace movalab {
namespace {

StepProse challengeProse(mova::Claim claim, bool coloursAdd)
{
    if (claim == mova::Claim::Confirm) {
        const QString rule = coloursAdd ? Tr::tr("When numbers multiply, their colours add.")
                                        : Tr::tr("When numbers multiply, so do their RSA colours.");
        return {Tr::tr("She builds a question whose answer she already knows"),
                rule + u' ' +
                    Tr::tr("So she knows the colour w of u, if the signature is true. Random coins pick the factors. "
                           "Any u can be made with a claimed point or without, so not even he can tell what went in."),
                Tr::tr("Asked about x directly, he could say whatever suited him. With x perhaps hidden in u, he "
                       "cannot tell which answer she expects.")};
    }
    return {
        Tr::tr("She hides a secret number λ in her question"),
        Tr::tr("She picks λ at random, and mixes in λ copies of a claimed point. She sends u with the colour w that "
               "the signature predicts, and dares him to find λ. He can do so only if the signature is false."),
        Tr::tr("If λ entered w but not u, he could always read it, and so deny his own true signatures.")};
}

StepProse answerProse(mova::Claim claim)
{
    if (claim == mova::Claim::Confirm) {
        return {
            Tr::tr("He finds the colour of her question with his secret"),
            Tr::tr("If the signature is true, he finds exactly the colour w that she expects, though he has never seen "
                   "it. If it is false, her w is off whenever the wrong point went in, and he cannot tell when."),
            Tr::tr("He would have to guess w. A guess may pass one round, but hardly all of them.")};
    }
    return {Tr::tr("He reads her λ from the gap between her colour and the true one"),
            Tr::tr("A false claim is wrong by an error δ. Each copy of its point brings one such error into her w, so "
                   "the gap tells him how many went in. A true signature leaves no gap, and he could only guess."),
            Tr::tr("He would have to guess λ. If no λ fits, he picks one at random and carries on: stopping here would "
                   "tell a dishonest verifier which symbols are right.")};
}

StepProse checkProse(mova::Claim claim)
{
    return {claim == mova::Claim::Confirm ? Tr::tr("His answer is the one she expected, so she accepts the signature")
                                          : Tr::tr("He has found her λ, so the signature is false"),
            Tr::tr("He sealed his answer before he saw her coins, so a right one convinces her. It convinces nobody "
                   "else: she knew the answer all along, and could have written every message herself."),
            Tr::tr("If she did not check the envelope, he could work out the answer from her coins and show that. A "
                   "failed check means no proof, never the opposite verdict.")};
}

} // namespace

StepProse stepProse(mova::Action action, mova::Claim claim, bool coloursAdd)
{
    const bool confirms = claim == mova::Claim::Confirm;
    switch (action) {
    case mova::Action::Request:
        return {Tr::tr("She cannot check the signature alone, so she asks him"),
                Tr::tr("His secret map Hom gives every number a colour, and his key shows a few. A signature claims "
                       "colours for the document's points. Without his secret, true claims look just like false ones."),
                Tr::tr("Nobody could check the signature. That is the point: the signer decides who may verify.")};
    case mova::Action::Announce:
        return {confirms ? Tr::tr("He finds the signature true, and offers to confirm it")
                         : Tr::tr("He finds the signature false, and offers to deny it"),
                Tr::tr("He works out the true colours, and compares them with the claimed ones. His word alone is "
                       "worth nothing, so the four moves that follow prove it."),
                Tr::tr("He would have to offer a confirmation every time. Then she could send any wrong signature, and "
                       "read the right one from his answers.")};
    case mova::Action::Challenge:
        return challengeProse(claim, coloursAdd);
    case mova::Action::Answer:
        return answerProse(claim);
    case mova::Action::Commit:
        return {Tr::tr("He seals his answer in an envelope, and sends it"),
                Tr::tr("Now he cannot change his answer, and she cannot read it. He must not show it yet, because u "
                       "might be a point of another document, and its colour would sign that document."),
                Tr::tr("She could send another document's point as u and get it signed. Without the random ρ, she "
                       "could find the short answer by hashing every possible one.")};
    case mova::Action::Reveal:
        return {Tr::tr("She shows the coins from which she built the question"),
                Tr::tr("His answer is sealed, so her coins can no longer help him. They show that she built the "
                       "question herself, and so could predict its answer."),
                Tr::tr("He could not tell an honest question from a trick, and would have to keep the envelope shut.")};
    case mova::Action::Rebuild:
        return {Tr::tr("He builds the question again, to see that it was honest"),
                Tr::tr("If her coins give the same question, she could predict his answer. It gives her no new colour, "
                       "so it is safe to open the envelope. On any mismatch he breaks off."),
                Tr::tr("He would be a signing machine: she could ask about any point, show made-up coins, and collect "
                       "the signature of a document that he never saw.")};
    case mova::Action::Open:
        return {Tr::tr("He opens the envelope"),
                Tr::tr("He sends his answer with the random bytes ρ. She can now compute the hash herself, and see "
                       "that this is what he sealed."),
                Tr::tr("The verdict would be no proof. A cheater knows by now that he has lost, so a broken line "
                       "counts as a failed attempt.")};
    case mova::Action::Check:
        break;
    }
    return checkProse(claim);
}

QString stepName(mova::Action action)
{
    using enum mova::Action;
    const std::map<mova::Action, QString> names{
        {Request, Tr::tr("Ask")},     {Announce, Tr::tr("Decide")}, {Challenge, Tr::tr("Question")},
        {Answer, Tr::tr("Solve")},    {Commit, Tr::tr("Seal")},     {Reveal, Tr::tr("Coins")},
        {Rebuild, Tr::tr("Rebuild")}, {Open, Tr::tr("Open")},       {Check, Tr::tr("Verdict")}};
    return names.at(action);
}

} // namespace movalab
