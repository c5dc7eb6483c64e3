#include "mova/variants/two_move.h"
#include "teaching/walkthrough/variants/variant_pieces.h"
#include "teaching/walkthrough/variants/variant_steps.h"
#include "text/formula/builders.h"

namespace movalab::stage {

StepViewBuilder twoMoveSteps(const VariantInput& input)
{
    using namespace formula;
    using enum mova::Role;
    const mova::PublicKey& key = input.signer.publicKey();
    const mova::Claim claim = input.played.run.claim();
    const mova::SeedEncryptionKey lock = mova::SeedEncryptionKey::generate(40, input.coins, input.progress);
    const mova::TwoMoveVerifier verifier(key, input.played.run.inquiry, claim, lock.modulus, input.coins,
                                         input.progress);
    const mova::EncryptedChallenge& move = verifier.firstMove();
    const std::optional<ZZ> reply = mova::answerInOneMove(input.signer, move, lock.modulus, input.progress);
    const Formula seed = namedNumber(u"seed"_s, verifier.seed());
    const Formula foundSeed = namedNumber(u"seed"_s, reply.value_or(ZZ()));
    const Formula theta =
        congruence({letter(u"θ"_s), power(letter(u"seed"_s), number(65537)), number(move.theta)}, lock.modulus, u"N"_s);
    const Formula asReceived = checked(reply.has_value(), Tr::tr("as received"), Tr::tr("not as received"));

    StepViewBuilder builder(input.played);
    builder.step(Verifier, Tr::tr("Question"),
                 {Tr::tr("She draws one seed, and takes all her coins from it"),
                  Tr::tr("She says whether she wants a confirmation or a denial, and builds the ordinary question for "
                         "it. Whoever has the seed can build it again."),
                  Tr::tr("Her coins would need a move of their own.")});
    builder.picture(questionsAndAnswers(key, claim, move.challenge, verifier.answer()));
    builder.formula(joined(QList{seed} << questionEquations(move.challenge), words(u", "_s)));
    builder.formula(namedList(verifiersLetter(claim), verifier.answer()));
    builder.keepSecret(seed);
    builder.keepSecret(namedList(verifiersLetter(claim), verifier.answer()));

    builder.step(Verifier, Tr::tr("Lock"),
                 {Tr::tr("She locks the seed in a box that only the right answer opens"),
                  Tr::tr("θ is the seed under her own RSA key N, which is a toy here. She could undo that herself, so "
                         "the reply will convince nobody else."),
                  Tr::tr("Someone behind her could make the first move, and be convinced by the reply.")});
    builder.formula(theta);
    builder.formula(
        equation({letter(u"box"_s),
                  sentence(Tr::tr("%1 XOR %2"),
                           {letter(u"seed"_s),
                            letter(u"H"_s) + bracketed(listed({letter(u"ctx"_s), letter(verifiersLetter(claim))}))}),
                  bytes(move.maskedSeed)}));
    std::vector<Element> sent = questionsOnArrow(key, move.challenge, verifier.answer().size());
    sent.emplace_back(listed({letter(u"θ"_s), letter(u"box"_s)}));
    builder.send(claim == mova::Claim::Confirm ? Tr::tr("“Confirm this”") : Tr::tr("“Deny this”"), sent);

    builder.step(
        Signer, Tr::tr("Solve"),
        {Tr::tr("He finds the answer, and unlocks the seed"),
         Tr::tr("Only the right answer gives a seed that matches θ. He checks the signature first, as always."),
         Tr::tr("θ also lets a cheater test guesses at the answer, alone and at leisure. That is the price of "
                "two moves.")});
    builder.picture(Diagram{
        {{Pictogram::SecretMap, {}, Tr::tr("his secret map")},
         {plainSign(u'→')},
         {answerStrip(key, claim, verifier.answer(), false), letter(signersLetter(claim)), Tr::tr("opens the box")}}});
    builder.formula(sentence(Tr::tr("%1, so %2"), {namedList(signersLetter(claim), verifier.answer()), foundSeed}));
    builder.formula(theta + asReceived);

    builder.step(Signer, Tr::tr("Rebuild"),
                 {Tr::tr("He builds the question from the seed, and sends the seed"),
                  Tr::tr("If it gives all her questions, she knew the answer. Every failure looks the same to her."),
                  Tr::tr("She could lock a seed with a guess at any Hom(u), and learn whether it comes back.")});
    builder.formula(questionEquations(move.challenge).first() + asReceived);
    builder.send(Tr::tr("Seed"), {foundSeed});

    builder.step(Verifier, Tr::tr("Verdict"),
                 {Tr::tr("She recognises her seed"),
                  Tr::tr("Only someone who found the answer, or she herself, could have unlocked it."),
                  Tr::tr("There would be no proof.")});
    builder.formula(seed + checked(reply == verifier.seed(), Tr::tr("her own"), Tr::tr("not her own")));
    builder.showLatestSecret();
    builder.showLatestSecret();
    builder.conclude(outcomeStamp(
        verifier.judge(reply),
        Tr::plural("A cheater can search, so real use takes %n rounds with this key, where four moves take %1.",
                   "A cheater can search, so real use takes %n round with this key, where four moves take %1.",
                   mova::twoMoveRounds(key).of(claim))
            .arg(mova::defaultRounds(key).of(claim))));
    return builder;
}

} // namespace movalab::stage
