#pragma once

#include "mova/secret_key.h"
#include "registry/registry.h"
#include "teaching/homework/worksheet.h"

#include <array>
#include <set>

namespace movalab::homework {

/// Draws a number from `least` to `most`, both included.
[[nodiscard]] ZZ drawBetween(long least, long most, RandomSource& random);
/// Draws one of the items, each with the same chance.
template <class Item, std::size_t count>
[[nodiscard]] Item drawOneOf(const std::array<Item, count>& items, RandomSource& random)
{
    return items.at(NTL::to_long(random.below(ZZ(static_cast<long>(count)))));
}
/// Draws the secret of a key with n ≤ 700 and at most seven colours.
[[nodiscard]] mova::Trapdoor drawSmallTrapdoor(const registry::KindEntry& kindEntry, RandomSource& random);

/// One factor of a question: so many copies of a point, with the colour that the verifier takes it to have.
struct Factor {
    mova::Pair pair;
    ZZ copies;
    /// The letters of the point, its colour and the count, in LaTeX.
    QString pointLetter;
    QString colourLetter;
    QString copiesLetter;
};

/// The verifier's coins for one question, with the pairs that they apply to.
struct Question {
    /// The number whose d-th power hides the product. It is 0 for a kind whose colours multiply.
    ZZ r;
    QList<Factor> factors;
};

/// A colour taken so many times. Both are numbers or names, in a condition or in LaTeX.
struct ColourTerm {
    QString colour;
    QString copies = u"1"_s;
};

/// A key that is small enough for pencil and paper, with the ways to draw its problems and to write about them.
///
/// Its colours add modulo d, except in the kind `rsa`, where they multiply modulo n. The functions for sums serve both.
class PaperKey {
public:
    explicit PaperKey(mova::SecretKey key);
    [[nodiscard]] static PaperKey draw(const registry::KindEntry& kindEntry, RandomSource& random);

    [[nodiscard]] const mova::Algebra& algebra() const { return m_key.publicKey().algebra(); }
    [[nodiscard]] const ZZ& n() const { return m_key.publicKey().domain().n; }
    [[nodiscard]] const ZZ& d() const { return m_key.publicKey().domain().d; }
    [[nodiscard]] bool coloursAdd() const { return algebra().isAdditive(); }
    [[nodiscard]] const ZZ& colourModulus() const { return coloursAdd() ? d() : n(); }
    [[nodiscard]] std::vector<mova::EvaluationStep> working(const ZZ& point) const;
    [[nodiscard]] ZZ colourOf(const ZZ& point) const;

    /// Reserves a point for the signer to colour. Returns false if that would take no work, or if an earlier point
    /// would give its colour away.
    [[nodiscard]] bool reserve(const ZZ& point);
    /// Draws and reserves a point, and returns it with its true colour.
    [[nodiscard]] mova::Pair drawTruePair(RandomSource& random);
    /// The same point with a wrong colour that a signature could claim.
    [[nodiscard]] mova::Pair falsified(const mova::Pair& pair, RandomSource& random) const;
    /// Draws a pair whose colour is true half the time.
    [[nodiscard]] mova::Pair drawClaim(RandomSource& random);
    /// The most copies of a point that go into a question, which keeps the powers small.
    [[nodiscard]] long mostCopies() const;
    /// The key's pairs as factors, with the given numbers of copies.
    [[nodiscard]] QList<Factor> keyFactors(const Integers& copies) const;
    /// Draws r and the copies of each key point. The caller adds the claimed points.
    [[nodiscard]] Question drawKeyCoins(RandomSource& random) const;
    /// The question u, with the colour w that the verifier expects.
    [[nodiscard]] mova::Pair build(const Question& question) const;

    /// The sentence and the formula that give the public key.
    [[nodiscard]] QStringList publicLines() const;
    /// The sentence and the formula that give the secret, and say how to find a colour.
    [[nodiscard]] QStringList secretLines() const;
    /// The sum of the colours in LaTeX, without its modulus.
    [[nodiscard]] QString sumLatex(const QList<ColourTerm>& terms) const;
    /// The same as an expression, with its modulus.
    [[nodiscard]] QString sumExpression(const QList<ColourTerm>& terms) const;
    /// One colour taken off another, in LaTeX.
    [[nodiscard]] QString differenceLatex(const QString& left, const QString& right) const;
    /// A congruence between colours, as a whole formula in dollar signs.
    [[nodiscard]] QString colourCongruence(const QStringList& sides) const;

private:
    mova::SecretKey m_key;
    /// The reserved points, each modulo the number on which its colour depends.
    std::set<ZZ> m_reserved;
};

/// A congruence in dollar signs.
[[nodiscard]] QString congruenceLatex(const QStringList& sides, const ZZ& modulus);
/// The condition that the blank called `name` holds a number from `least` up to, but not including, `bound`.
[[nodiscard]] QString rangeCondition(const QString& name, long least, const ZZ& bound);

} // namespace movalab::homework
