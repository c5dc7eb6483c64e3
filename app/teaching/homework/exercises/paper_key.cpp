#include "teaching/homework/exercises/paper_key.h"

#include "base/errors.h"
#include "math/integer/modular.h"
#include "registry/own_numbers.h"

#include <array>

namespace movalab::homework {
namespace {

constexpr long mostPaperModulus = 700;
constexpr long mostPaperColours = 7;

/// A letter with the number of a key point, unless the key has only one.
QString keyLetter(QChar letter, std::size_t index, std::size_t count)
{
    return count == 1 ? QString(letter) : filled(u"%1_%2"_s, QString(letter), index + 1);
}

QString rootLatex(const mova::EvaluationStep& step)
{
    const ZZ root = step.root.value_or(ZZ());
    return root == step.modulus - 1 ? u"(-1)"_s : decimal(root);
}

} // namespace

ZZ drawBetween(long least, long most, RandomSource& random)
{
    return least + random.below(ZZ(most - least + 1));
}

// The classic exercise depends on the exact draws of this function.
mova::Trapdoor drawSmallTrapdoor(const registry::KindEntry& kindEntry, RandomSource& random)
{
    constexpr std::array primes{11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47};
    const auto prime = [&] { return ZZ(drawOneOf(primes, random)); };
    for (;;) {
        const ZZ p = prime();
        const ZZ q = prime();
        try {
            if (p * q <= mostPaperModulus) {
                mova::Trapdoor trapdoor = registry::trapdoorOver(kindEntry, p, q);
                if (trapdoor.domain.d <= mostPaperColours) {
                    return trapdoor;
                }
            }
        } catch (const InputError&) { // NOLINT(bugprone-empty-catch): these primes do not suit the kind, so draw again
        }
    }
}

PaperKey::PaperKey(mova::SecretKey key) : m_key(std::move(key))
{
    for (const ZZ& point : m_key.publicKey().keyPoints()) {
        m_reserved.insert(point % working(point).front().modulus);
    }
}

PaperKey PaperKey::draw(const registry::KindEntry& kindEntry, RandomSource& random)
{
    const mova::Trapdoor trapdoor = drawSmallTrapdoor(kindEntry, random);
    const auto point = [&] { return kindEntry.kind->point(trapdoor.domain, drawBetween(2, 40, random)); };
    for (;;) {
        mova::GivenPoints points{Integers(kindEntry.kind->keyPointCount()), {point()}};
        std::ranges::generate(points.key, point);
        try {
            return PaperKey(registry::keyFromOwnNumbers(kindEntry, {trapdoor.secret.p, trapdoor.secret.q, points}));
        } catch (const InputError&) { // NOLINT(bugprone-empty-catch): these points make no valid key, so draw again
        }
    }
}

std::vector<mova::EvaluationStep> PaperKey::working(const ZZ& point) const
{
    return m_key.publicKey().kind().working(m_key.trapdoor(), point);
}

ZZ PaperKey::colourOf(const ZZ& point) const
{
    return m_key.publicKey().kind().valueByDefinition(m_key.trapdoor(), point);
}

bool PaperKey::reserve(const ZZ& point)
{
    const std::vector<mova::EvaluationStep> steps = working(point);
    const bool takesWork = std::ranges::all_of(steps, [&point](const mova::EvaluationStep& step) {
        return point % step.modulus > 1 && (!step.root || point > step.modulus);
    });
    return takesWork && m_reserved.insert(point % steps.front().modulus).second;
}

mova::Pair PaperKey::drawTruePair(RandomSource& random)
{
    for (;;) {
        const ZZ point = m_key.publicKey().kind().point(m_key.publicKey().domain(), random.unit(n()));
        if (reserve(point)) {
            return {point, colourOf(point)};
        }
    }
}

mova::Pair PaperKey::falsified(const mova::Pair& pair, RandomSource& random) const
{
    if (coloursAdd()) {
        // Where a symbol is only part of a colour, the rest of that colour is public and cannot be wrong.
        const ZZ symbols = m_key.publicKey().kind().symbolChoices(m_key.publicKey().domain());
        return {pair.x, (pair.y + (1 + random.below(symbols - 1)) * (d() / symbols)) % d()};
    }
    ZZ error(1);
    while (error == 1) {
        error = math::powMod(random.unit(n()), ZZ(2), n());
    }
    return {pair.x, math::mulMod(pair.y, error, n())};
}

mova::Pair PaperKey::drawClaim(RandomSource& random)
{
    const mova::Pair pair = drawTruePair(random);
    return random.below(ZZ(2)) == 0 ? pair : falsified(pair, random);
}

long PaperKey::mostCopies() const
{
    return NTL::to_long(std::min(algebra().exponentBound() - 1, ZZ(3)));
}

QList<Factor> PaperKey::keyFactors(const Integers& copies) const
{
    const std::vector<mova::Pair>& pairs = m_key.publicKey().keyPairs();
    QList<Factor> factors;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        factors.append({pairs[index], index < copies.size() ? copies[index] : ZZ(),
                        keyLetter(u'g', index, pairs.size()), keyLetter(u'e', index, pairs.size()),
                        filled(u"a_%1"_s, index + 1)});
    }
    return factors;
}

Question PaperKey::drawKeyCoins(RandomSource& random) const
{
    ZZ r;
    // Even the square of such an r is above n, so its power takes work.
    while (coloursAdd() && (!math::isUnit(r, n()) || math::powMod(r, d(), n()) == 1)) {
        r = drawBetween(27, 60, random);
    }
    Integers copies(m_key.publicKey().keyPairs().size());
    std::ranges::generate(copies, [&] { return drawBetween(0, mostCopies(), random); });
    return {r, keyFactors(copies)};
}

mova::Pair PaperKey::build(const Question& question) const
{
    std::vector<mova::Pair> pairs(question.factors.size());
    Integers copies(question.factors.size());
    std::ranges::transform(question.factors, pairs.begin(), &Factor::pair);
    std::ranges::transform(question.factors, copies.begin(), &Factor::copies);
    return algebra().combine(pairs, question.r, copies);
}

QStringList PaperKey::publicLines() const
{
    QStringList values{filled(u"n = %1"_s, n())};
    if (coloursAdd()) {
        values << filled(u"d = %1"_s, d());
    }
    for (const Factor& factor : keyFactors({})) {
        values << filled(u"%1 = %2"_s, factor.pointLetter, factor.pair.x)
               << filled(u"%1 = %2"_s, factor.colourLetter, factor.pair.y);
    }
    return {coloursAdd() ? Tr::tr("The signer's secret map $\\Hom$ gives each unit modulo $n$ one of $d$ colours. His "
                                  "public key has key points $g$, and their colours $e$:")
                         : Tr::tr("The signer's secret map $\\Hom$ gives each square modulo $n$ a colour, which is a "
                                  "number modulo $n$. His public key has a key point $g$, and its colour $e$:"),
            u'$' + values.join(u" \\quad ") + u'$'};
}

QStringList PaperKey::secretLines() const
{
    const mova::Secret& secret = m_key.trapdoor().secret;
    const QString primes =
        filled(Tr::tr("His secret primes are $p = %1$ and $q = %2$. He colours a point $x$ by this rule:"), secret.p,
               secret.q);
    const std::vector<mova::EvaluationStep> steps = working(ZZ(1));
    const auto powerOfX = [](const mova::EvaluationStep& step) { return filled(u"x^{%1}"_s, step.exponent); };
    if (!coloursAdd()) {
        return {primes, congruenceLatex({u"\\Hom(x)"_s, powerOfX(steps.front())}, n())};
    }
    const auto definitionOf = [&](const QString& unknown, const mova::EvaluationStep& step) {
        return filled(u"%1 \\equiv %2^%3 \\pmod{%4}"_s, powerOfX(step), rootLatex(step), unknown, step.modulus);
    };
    //: This stands in a formula, before the definition of a letter.
    const QString where = u"\\text{%1}"_s.arg(Tr::tr("where "));
    if (steps.size() == 1) {
        return {primes, filled(u"$\\Hom(x) = k \\quad %1 %2$"_s, where, definitionOf(u"k"_s, steps.front()))};
    }
    return {primes, filled(u"$\\Hom(x) \\equiv k + m \\pmod{%1} \\quad %2 %3 \\quad %4$"_s, d(), where,
                           definitionOf(u"k"_s, steps.front()), definitionOf(u"m"_s, steps.back()))};
}

QString PaperKey::sumLatex(const QList<ColourTerm>& terms) const
{
    QStringList written;
    for (const auto& [colour, copies] : terms) {
        const QString multiple = coloursAdd() ? u"%2 \\cdot %1"_s : u"%1^{%2}"_s;
        written << (copies == u"1" ? colour : multiple.arg(colour, copies));
    }
    return written.join(coloursAdd() ? u" + " : u" \\cdot ");
}

QString PaperKey::sumExpression(const QList<ColourTerm>& terms) const
{
    QStringList written;
    for (const auto& [colour, copies] : terms) {
        written << (coloursAdd() ? filled(u"%2*%1"_s, colour, copies)
                                 : filled(u"pow(%1,%2,%3)"_s, colour, copies, n()));
    }
    return filled(u"%1 mod %2"_s, written.join(coloursAdd() ? u'+' : u'*'), colourModulus());
}

QString PaperKey::differenceLatex(const QString& left, const QString& right) const
{
    return (coloursAdd() ? u"%1 - %2"_s : u"%1 \\cdot %2^{-1}"_s).arg(left, right);
}

QString PaperKey::colourCongruence(const QStringList& sides) const
{
    return congruenceLatex(sides, colourModulus());
}

QString congruenceLatex(const QStringList& sides, const ZZ& modulus)
{
    return filled(u"$%1 \\pmod{%2}$"_s, sides.join(u" \\equiv "), modulus);
}

QString rangeCondition(const QString& name, long least, const ZZ& bound)
{
    return filled(u"(%1>=%2)*(%1<%3)"_s, name, least, bound);
}

} // namespace movalab::homework
