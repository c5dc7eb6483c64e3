#include "base/errors.h"
#include "teaching/homework/exercises/exercises.h"
#include "teaching/homework/exercises/mova_steps.h"
#include "workflow/run_setup.h"

// A seed must give the same numbers here in every release, so no draw may be added, dropped or moved.

namespace movalab::homework {
namespace {

constexpr long mostClassicErrorSteps = 7;

/// A confirmation and a denial of one round each, about the same point.
struct ClassicRuns {
    RunResult confirmation;
    RunResult denial;
};

/// Draws the key's points and a point to sign. Returns nothing if they make no valid key.
std::optional<RunResult> drawStatement(const registry::KindEntry& kindEntry, const mova::Trapdoor& trapdoor,
                                       RandomSource& random)
{
    const auto point = [&] { return kindEntry.kind->point(trapdoor.domain, drawBetween(2, 40, random)); };
    registry::OwnNumbers numbers{
        trapdoor.secret.p, trapdoor.secret.q, {Integers(kindEntry.kind->keyPointCount()), {point()}}};
    std::ranges::generate(numbers.points.key, point);
    if (std::ranges::count(numbers.points.key, numbers.points.document.front()) > 0) {
        return std::nullopt;
    }
    try {
        return play({.preset = Preset::ByHand, .kind = std::string(kindEntry.id), .ownNumbers = numbers});
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Draws coins small enough to use by hand. In a confirmation, the signed point's exponent is never 0.
mova::ChosenCoins drawSmallCoins(const mova::PublicKey& key, mova::Claim claim, RandomSource& random)
{
    const mova::Algebra& algebra = key.algebra();
    const long most = NTL::to_long(std::min(algebra.exponentBound() - 1, ZZ(3)));
    mova::ChosenCoins coins{claim};
    if (algebra.isAdditive()) {
        coins.r = drawBetween(2, 9, random);
    }
    for (std::size_t j = 0; j < key.keyPairs().size(); ++j) {
        coins.a.push_back(drawBetween(j == 0 ? 1 : 0, most, random));
    }
    if (claim == mova::Claim::Confirm) {
        coins.a.push_back(drawBetween(1, most, random));
    } else {
        coins.lambda = random.below(algebra.lambdaBound());
    }
    return coins;
}

/// Whether the points at which the student evaluates Hom all differ, and none is 1 modulo p, which needs no work.
bool takesWork(const ClassicRuns& exercise)
{
    const Run& run = exercise.confirmation.run;
    const mova::Secret& secret = run.key.secret()->trapdoor().secret;
    const Integers points{run.key.publicKey().documentPoints({}).front(),
                          mova::findMessage<mova::Challenge>(run.messages)->u.front(),
                          mova::findMessage<mova::Challenge>(exercise.denial.run.messages)->u.front()};
    return std::set(points.begin(), points.end()).size() == points.size() &&
           std::ranges::none_of(points, [&secret](const ZZ& x) { return x % secret.p == 1; });
}

ClassicRuns drawClassicRuns(const registry::KindEntry& kindEntry, RandomSource& random)
{
    const mova::Trapdoor trapdoor = drawSmallTrapdoor(kindEntry, random);
    for (;;) {
        const std::optional<RunResult> statement = drawStatement(kindEntry, trapdoor, random);
        if (!statement) {
            continue;
        }
        const mova::PublicKey& key = statement->run.key.publicKey();
        RunSetup setup = statement->setup;
        setup.chosenCoins = {drawSmallCoins(key, mova::Claim::Confirm, random),
                             drawSmallCoins(key, mova::Claim::Deny, random)};
        RunResult confirmation = play(setup);
        ZZ wrong = statement->originalSymbols.front();
        const long choices = NTL::to_long(key.kind().symbolChoices(key.domain()));
        for (ZZ steps = drawBetween(1, std::min(choices - 1, mostClassicErrorSteps), random); steps > 0; --steps) {
            wrong = key.kind().nextSymbol(key.domain(), wrong);
        }
        setup.alteredSymbols = {wrong};
        ClassicRuns exercise{std::move(confirmation), play(setup)};
        if (exercise.denial.run.outcome == mova::Outcome::Denied && takesWork(exercise)) {
            return exercise;
        }
    }
}

Part classicQuestionPart(const PaperKey& key, const RunResult& confirmation, const mova::Pair& truth)
{
    const mova::ChosenCoins& coins = confirmation.setup.chosenCoins.front();
    Question question{coins.r.value_or(ZZ()), key.keyFactors(coins.a)};
    QList<ColourTerm> colours{{decimal(key.build(question).y)}, {u"y"_s, decimal(coins.a.back())}};
    question.factors << claimedFactor(question, truth, coins.a.back());
    Blank expected = expectationBlank(key, question);
    expected.rule.condition = u"w="_s + key.sumExpression(colours);
    return {Tr::tr("Ask for a confirmation"),
            {Tr::tr("Now the signature is the true one, so $z = y$. Build the question $u$ and the expected colour $w$ "
                    "from the verifier's coins:"),
             u'$' + coinsLatex(key, question) + u'$', questionRule(key, question)},
            questionBlanks(key, question, false) << expected};
}

Part classicDenialPart(const PaperKey& key, const mova::Challenge& challenge, const ZZ& error)
{
    const mova::Pair sent{challenge.u.front(), challenge.w.front()};
    return {
        Tr::tr("Deny"),
        {filled(Tr::tr("Back to the false signature of part 1. The verifier sends $u = %1$ and $w = %2$. Find the "
                       "colour $v$ of $u$, and the $\\lambda$ below %3 with"),
                sent.x, sent.y, key.algebra().lambdaBound()),
         key.colourCongruence({key.differenceLatex(u"w"_s, u"v"_s), key.sumLatex({{u"\\delta"_s, u"\\lambda"_s}})})},
        colourBlanks(key, {sent.x, u"u"_s, u"v"_s}) << lambdaBlank(key, sent, error, u"delta"_s)};
}

} // namespace

Worksheet drawClassicExercise(const registry::KindEntry& kindEntry, RandomSource& random)
{
    const ClassicRuns runs = drawClassicRuns(kindEntry, random);
    const PaperKey key(*runs.denial.run.key.secret());
    const mova::Pair claim =
        runs.denial.run.key.publicKey().claimedPairs({}, runs.denial.setup.alteredSymbols.value_or(Integers())).front();
    const mova::Pair truth{claim.x, key.colourOf(claim.x)};
    const ZZ& asked = mova::findMessage<mova::Challenge>(runs.confirmation.run.messages)->u.front();
    const mova::Challenge& disputed = *mova::findMessage<mova::Challenge>(runs.denial.run.messages);
    const mova::Secret& secret = runs.denial.run.key.secret()->trapdoor().secret;
    Integers identity = runs.denial.run.key.publicKey().keyPoints();
    identity.insert(identity.end(), {secret.p, secret.q, runs.denial.run.key.publicKey().documentPoints({}).front(),
                                     asked, disputed.u.front()});
    return {.setting = key.publicLines() + key.secretLines(),
            .parts = {signatureCheckPart(key, claim),
                      classicQuestionPart(key, runs.confirmation, truth),
                      {Tr::tr("Confirm"),
                       {Tr::tr("As the signer, find the colour $v$ of that $u$. It should equal $w$.")},
                       colourBlanks(key, {asked, u"u"_s, u"v"_s, true})},
                      classicDenialPart(key, disputed, key.algebra().difference(claim.y, truth.y))},
            .identity = identity};
}

} // namespace movalab::homework
