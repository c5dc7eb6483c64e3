#include "math/integer/modular.h"
#include "mova/key_proof.h"
#include "mova/variants/live_key_proof.h"
#include "teaching/walkthrough/stage/cells.h"
#include "teaching/walkthrough/stage/moves.h"
#include "teaching/walkthrough/variants/representation_pieces.h"
#include "teaching/walkthrough/variants/variant_pieces.h"
#include "teaching/walkthrough/variants/variant_steps.h"
#include "text/formula/builders.h"
#include "text/markup_pieces.h"

namespace movalab::stage {
namespace {

/// The product x·y of each round, above a lamp that says whether the key's points reach it.
Table productsTable(const mova::PublicKey& key, const Integers& products, const QString& lampLabel,
                    const std::vector<Cell>& lamps)
{
    // A table has room for the numbers of more tiles than a strip.
    constexpr std::size_t mostNumbered = 8;
    std::vector<Cell> tiles;
    for (const ZZ& product : products) {
        tiles.push_back(greyStrip(key, {product}).cells.front());
    }
    return {Tr::tr("Round"),
            {{Tr::tr("The product"), {}, products.size() <= mostNumbered ? tiles : greyStrip(key, products).cells},
             {lampLabel, {}, lamps}}};
}

void addKeyProofOpening(StepViewBuilder& builder, const mova::PublicKey& key, const Integers& y,
                        const mova::KeyProofOpening& opening, bool holds)
{
    using namespace formula;
    using enum mova::Role;
    const auto rounds = static_cast<long>(y.size());
    const Formula firstRound = congruence({product({number(opening.x.at(0)), number(y.at(0))}),
                                           number(math::mulMod(opening.x[0], y[0], key.domain().n)),
                                           representationFormula(key, opening.representations.at(0))},
                                          key.domain().n, u"n"_s);

    builder.step(Signer, Tr::tr("Prove"),
                 {Tr::tr("He writes each product in terms of his key's points"),
                  Tr::tr("That takes p and q. With an invalid key, at least half of all units cannot be written so."),
                  Tr::tr("He answers only once: knowing x, she could choose the product.")});
    builder.picture(
        representationDiagram(key, product({letter(u"x"_s), letter(u"y"_s)}), opening.representations.at(0)));
    builder.formula(sentence(Tr::tr("Round 1: %1"), {firstRound}));
    builder.showLatestSecret();
    builder.send(Tr::tr("Opening"), {Envelope{true}, briefly(QList{namedList(u"x"_s, opening.x)}
                                                             << representationsSent(opening.representations))});

    builder.step(
        Verifier, Tr::tr("Verdict"),
        {Tr::tr("She checks the envelope and every equation"),
         Tr::tr("A key file carries the same proof, with a hash in place of the verifier and so with more rounds."),
         Tr::tr("A signer with an invalid key could confirm and deny the same signature.")});
    Integers products;
    std::vector<Cell> lamps;
    for (std::size_t round = 0; round < y.size(); ++round) {
        products.push_back(math::mulMod(opening.x.at(round), y[round], key.domain().n));
        const std::optional<mova::Pair> built = mova::pairRepresented(key, opening.representations.at(round));
        lamps.emplace_back(Comparison{built && built->x == products.back()});
    }
    builder.picture(productsTable(key, products, Tr::tr("He has built it"), lamps));
    const QString allBuilt = key.domain().d == 2 ? Tr::tr("Each product is a square times key points.")
                                                 : Tr::tr("Each product is a d-th power times key points.");
    builder.formula(checked(holds, allBuilt, Tr::tr("Some product is not what he wrote.")));
    builder.conclude(
        {holds ? Tone::Good : Tone::Caution, holds ? Tr::tr("Key proof holds") : Tr::tr("No proof"),
         Tr::plural("A key that two maps fit would pass with a chance of at most 1 in %1. For a million to "
                    "one, take %n rounds. Only a confirmation shows that one map does fit.",
                    "A key that two maps fit would pass with a chance of at most 1 in %1. For a million to "
                    "one, take %n round. Only a confirmation shows that one map does fit.",
                    mova::liveKeyProofRounds(key))
             .arg(markup::shortDigits(NTL::power(key.algebra().confirmationOdds(), rounds)))});
}

/// The end of a key proof in which some product x·y cannot be written with the key's points.
void addFailedKeyProof(StepViewBuilder& builder, const mova::SecretKey& secret, const Integers& x, const Integers& y)
{
    const mova::PublicKey& key = secret.publicKey();
    const auto representer = key.kind().representer(secret.trapdoor(), key.keyPoints());
    Integers products;
    std::vector<Cell> lamps;
    for (std::size_t round = 0; round < x.size(); ++round) {
        products.push_back(math::mulMod(x[round], y.at(round), key.domain().n));
        lamps.emplace_back(Comparison{representer->canRepresent(products.back())});
    }
    builder.step(
        mova::Role::Signer, Tr::tr("Prove"),
        {Tr::tr("Some products cannot be written with his key's points"),
         Tr::tr("The points of an invalid key reach at most half of all units, and he could not choose the products."),
         Tr::tr("A signer with an invalid key could confirm and deny the same signature.")});
    builder.picture(productsTable(key, products, Tr::tr("Can he write it?"), lamps));
    builder.formula(formula::words(Tr::tr("One product that he cannot write is enough to stop him.")));
    builder.breakOff(Tr::tr("Opening"));

    builder.step(mova::Role::Verifier, Tr::tr("Verdict"),
                 {Tr::tr("He could not prove his key, so she refuses it"),
                  Tr::tr("A key file carries the same proof, and a key whose proof fails is never imported."),
                  Tr::tr("A signer with an invalid key could confirm and deny the same signature.")});
    builder.picture(Diagram{{{Envelope{}, {}, Tr::tr("the envelope stays shut")}}});
    builder.conclude({Tone::Caution, Tr::tr("No proof"), Tr::tr("Caught: he never opened his envelope.")});
}

} // namespace

StepViewBuilder keyProofSteps(const VariantInput& input)
{
    using namespace formula;
    using enum mova::Role;
    const mova::PublicKey& key = input.signer.publicKey();
    const long rounds = input.played.run.rounds();
    mova::KeyProver prover(*input.signer.key(), rounds, input.coins);
    const Integers y = mova::drawUnits(key, rounds, input.coins);
    const std::optional<mova::KeyProofOpening> opening = prover.respond(y);
    // His units are the first numbers that he drew. They are drawn again here, since he may never show them.
    HashStream sameCoins = variantCoins(input.played);
    const Integers x = mova::drawUnits(key, rounds, sameCoins);
    const Formula xs = namedList(u"x"_s, x);

    StepViewBuilder builder(input.played);
    builder.leaveOutSignature();
    if (input.played.setup.provesInvalidKey()) {
        builder.maskSigner(Tr::tr("that two maps fit his key"));
    }
    const QString condition =
        key.domain().d == 2 ? Tr::tr("At most one map fits his key if every unit is a square times key points.")
                            : Tr::tr("At most one map fits his key if every unit is a d-th power times key points.");
    builder.step(Signer, Tr::tr("Seal"),
                 {Tr::tr("He seals a random unit for each round"),
                  condition + u' ' + Tr::tr("He will show that for random units, which both of them help to choose."),
                  Tr::tr("If she alone chose, she would send the d-th power of a root that she knows, get another "
                         "root, and factor n.")});
    builder.picture(envelopeDiagram({greyStrip(key, x), letter(u"x"_s), Tr::tr("his units")}, false));
    builder.formula(words(Tr::tr("Can he build any unit from his key points? They will test that on random ones.")));
    builder.formula(xs);
    builder.keepSecret(xs);
    builder.send(Tr::tr("Sealed units"), {Envelope{}});

    builder.step(Verifier, Tr::tr("Choose"),
                 {Tr::tr("She sends units of her own"),
                  Tr::tr("His are sealed, so each product x·y is random as long as one of the two is honest."),
                  Tr::tr("If he alone chose, he would pick units that he can write.")});
    builder.picture(Diagram{{{Envelope{}, letter(u"x"_s), Tr::tr("his units, sealed")},
                             {plainSign(u'·')},
                             {greyStrip(key, y), letter(u"y"_s), Tr::tr("her units")}}});
    builder.formula(words(Tr::tr("He must build each product of his unit and hers. Neither could choose it.")));
    builder.formula(namedList(u"y"_s, y));
    builder.send(Tr::tr("Units"), {letter(u"y"_s), greyStrip(key, y)});

    if (opening) {
        addKeyProofOpening(builder, key, y, *opening, mova::acceptsKeyProof(key, prover.commitment(), y, *opening));
    } else {
        addFailedKeyProof(builder, *input.signer.key(), x, y);
    }
    return builder;
}

} // namespace movalab::stage
