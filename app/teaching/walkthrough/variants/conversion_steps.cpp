#include "mova/conversion.h"
#include "mova/key_proof.h"
#include "teaching/walkthrough/stage/cells.h"
#include "teaching/walkthrough/stage/moves.h"
#include "teaching/walkthrough/variants/representation_pieces.h"
#include "teaching/walkthrough/variants/variant_pieces.h"
#include "teaching/walkthrough/variants/variant_steps.h"
#include "text/formula/builders.h"

namespace movalab::stage {
namespace {

void addRepresentationSteps(StepViewBuilder& builder, const mova::PublicKey& key,
                            const std::vector<mova::Pair>& claimed, const std::vector<mova::Representation>& proof)
{
    using namespace formula;
    // The formulas show the first symbol whose proof fails, or the first symbol if none does.
    const auto failing =
        std::ranges::mismatch(claimed, proof, [&key](const mova::Pair& pair, const mova::Representation& given) {
            return mova::pairRepresented(key, given) == pair;
        });
    const std::size_t k = failing.in1 == claimed.end() ? 0 : failing.in1 - claimed.begin();
    const Formula x = numbered(u"x"_s, k, claimed.size());
    builder.step(mova::Role::Signer, Tr::tr("Prove"),
                 {Tr::tr("He writes each point as a product of his key's points"),
                  Tr::tr("The verifier builds a question from key points. He does the reverse: he is given x, and "
                         "finds the coins that build it. That takes a root, and so p and q."),
                  Tr::tr("He must always pick the same root for the same x: two different ones would factor n.")});
    builder.picture(findingDiagram(key, x, claimed[k].x, proof[k]));
    builder.formula(words(key.domain().d == 2 ? Tr::tr("The point is a square times key points:")
                                              : Tr::tr("The point is a d-th power times key points:")));
    builder.formula(
        congruence({x, representationFormula(key, proof[k]), result(number(claimed[k].x))}, key.domain().n, u"n"_s));
    builder.send(Tr::tr("Proof, to everyone"), {briefly(representationsSent(proof))});

    builder.step(mova::Role::Verifier, Tr::tr("Verdict"),
                 {Tr::tr("Anyone checks it, with no help from him"),
                  Tr::tr("The first factor has the colour 0, and the key's colours are public. So if a Hom fits the "
                         "key, the product shows Hom(x) to all, and says nothing of other points."),
                  Tr::tr("This must never be used to deny: it shows the true colour, whatever was claimed.")});
    const ZZ value = mova::pairRepresented(key, proof[k]).value_or(mova::Pair()).y;
    builder.picture(representationDiagram(key, x, proof[k]));
    builder.formula(sentence(Tr::tr("Anyone can add the colours: %1"), {equation({hom(x), result(number(value))})}) +
                    checked(value == claimed[k].y, Tr::tr("as claimed"),
                            Tr::tr("the signature says %1").arg(decimal(claimed[k].y))));
}

void addEqualExponentSteps(StepViewBuilder& builder, const mova::PublicKey& key, const mova::Pair& claimed,
                           const mova::EqualExponents& proof, bool holds)
{
    using namespace formula;
    const auto raised = [](const QString& base, const QString& exponent) {
        return power(letter(base), letter(exponent));
    };
    builder.step(
        mova::Role::Signer, Tr::tr("Prove"),
        {Tr::tr("He proves that his key and the signature have the same exponent"),
         Tr::tr("This is Schnorr's proof, with a hash in place of the verifier. A long random t hides c·D in s."),
         Tr::tr("With the same t in two proofs, anyone could solve for D.")});
    const Formula hashed = listed({letter(u"x"_s), letter(u"z"_s), raised(u"g"_s, u"t"_s), raised(u"x"_s, u"t"_s)});
    builder.formula(equation({letter(u"c"_s), letter(u"H"_s) + bracketed(hashed), number(proof.c)}));
    builder.formula(
        equation({letter(u"s"_s), sum({letter(u"t"_s), product({letter(u"c"_s), letter(u"D"_s)})}), number(proof.s)}));
    builder.send(Tr::tr("Proof, to everyone"), {briefly({namedNumber(u"c"_s, proof.c), namedNumber(u"s"_s, proof.s)})});

    builder.step(mova::Role::Verifier, Tr::tr("Verdict"),
                 {Tr::tr("Anyone checks it, with no help from him"),
                  Tr::tr("If e and z are the D-th powers of g and x, these quotients are the two powers that went into "
                         "the hash."),
                  Tr::tr("A missing or failing proof shows nothing: anyone can damage one.")});
    const mova::Pair implied = mova::impliedCommitments(key, claimed, proof);
    const auto quotient = [&](const QString& point, const QString& value, const ZZ& outcome) {
        return congruence({fraction(raised(point, u"s"_s), raised(value, u"c"_s)), number(outcome)}, key.domain().n,
                          u"n"_s);
    };
    builder.formula(quotient(u"g"_s, u"e"_s, implied.x));
    builder.formula(quotient(u"x"_s, u"z"_s, implied.y) +
                    checked(holds, Tr::tr("they hash to c"), Tr::tr("they do not hash to c")));
}

} // namespace

StepViewBuilder conversionSteps(const VariantInput& input)
{
    const mova::PublicKey& key = input.signer.publicKey();
    const mova::Inquiry& inquiry = input.played.run.inquiry;
    mova::Signature signature = mova::convert(input.signer, inquiry.digest, input.coins);
    signature.symbols = inquiry.symbols;
    const std::vector<mova::Pair> claimed = key.claimedPairs(inquiry.digest, inquiry.symbols);
    const bool holds = mova::verifyConversion(key, inquiry.digest, signature);

    StepViewBuilder builder(input.played);
    builder.step(mova::Role::Signer, Tr::tr("Decide"),
                 {Tr::tr("He decides to give up control of one signature"),
                  Tr::tr("A contract is to be published, or he will not be there to answer. Converting makes this "
                         "signature an ordinary one, and leaves his others undeniable."),
                  Tr::tr("He would have to confirm it to each reader in turn.")});
    const Strip claims = pointStrip(key, claimed, true);
    builder.picture(Diagram{{{claims, formula::letter(u"x"_s), Tr::tr("dashed: only claimed so far")}}});
    builder.formula(formula::sentence(
        Tr::tr("The signature claims %1"),
        {formula::equation({formula::hom(formula::letter(u"x"_s)), namedList(u"z"_s, inquiry.symbols)})}));
    builder.formula(formula::words(Tr::tr("He will add a proof that needs no questions.")));
    builder.send(Tr::tr("Signature"), {claims});
    if (const auto* exponents = std::get_if<mova::EqualExponents>(&signature.proof)) {
        addEqualExponentSteps(builder, key, claimed.front(), *exponents, holds);
    } else {
        addRepresentationSteps(builder, key, claimed, std::get<std::vector<mova::Representation>>(signature.proof));
    }
    builder.conclude(holds
                         ? Stamp{Tone::Good, Tr::tr("Valid"),
                                 Tr::tr("Everyone can see that he vouches for this document, for good. That his key is "
                                        "an honest one is not shown.")}
                         : Stamp{Tone::Caution, Tr::tr("No proof"),
                                 Tr::tr("The proof is that of the true signature, and this one differs. Under an "
                                        "honest key, a false signature has no proof.")});
    return builder;
}

} // namespace movalab::stage
