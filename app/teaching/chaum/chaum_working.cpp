#include "teaching/chaum/chaum_working.h"

#include "teaching/chaum/chaum_letters.h"
#include "text/formula/builders.h"

namespace movalab::stage::chaum_working {
namespace {

using namespace formula;

/// An element of the group with its letter.
struct NamedElement {
    QString name;
    ZZ value;
};

/// A tile that takes its hue from its number, so that equal numbers look alike.
Strip tileOf(const std::optional<ZZ>& value, bool isClaimed = false)
{
    return {{Tile{{}, {.value = value, .isClaimed = isClaimed}}}};
}

Diagram::Column signColumn(QChar sign)
{
    return {plainSign(sign)};
}

Diagram::Column lampColumn(bool agrees)
{
    return {Strip{{Comparison{agrees}}}};
}

/// A congruence modulo p. The `numbers` that lead to the `outcome` are left out where they would be too long.
Formula calculation(const ChaumView& view, QList<Formula> letters, const QList<Formula>& numbers,
                    const std::optional<ZZ>& outcome)
{
    if (view.hasShortNumbers()) {
        letters << numbers;
    }
    return congruence(letters << result(numberOrMask(outcome)), view.group().p(), u"p"_s);
}

std::optional<ZZ> powerIfKnown(const ChaumView& view, const ZZ& base, const std::optional<ZZ>& exponent)
{
    return exponent ? std::optional(view.group().power(base, *exponent)) : std::nullopt;
}

/// One of the verifier's two products of powers: her question, or the answer that she expects.
struct CoinProduct {
    NamedElement ofSignature;
    NamedElement ofKey;
    Formula name;
    std::optional<ZZ> value;
    QString caption;
};

Formula lineOf(const ChaumView& view, std::size_t round, const CoinProduct& made)
{
    const ChaumLetters letters(round);
    const ChaumView::VerifiersRound hers = view.verifiersRound(round);
    return calculation(view,
                       {made.name, product({power(letter(made.ofSignature.name), letters.coinOfSignature),
                                            power(letter(made.ofKey.name), letters.coinOfKey)})},
                       {product({power(number(made.ofSignature.value), numberOrMask(hers.coinOfSignature)),
                                 power(number(made.ofKey.value), numberOrMask(hers.coinOfKey))})},
                       made.value);
}

Diagram diagramOf(const ChaumView& view, std::size_t round, const CoinProduct& made)
{
    const ChaumLetters letters(round);
    const ChaumView::VerifiersRound hers = view.verifiersRound(round);
    return {{{Strip{{Coin{hers.coinOfSignature}, Coin{hers.coinOfKey}}},
              listed({letters.coinOfSignature, letters.coinOfKey}), Tr::tr("her coins")},
             signColumn(u'→'),
             {tileOf(powerIfKnown(view, made.ofSignature.value, hers.coinOfSignature)),
              power(letter(made.ofSignature.name), letters.coinOfSignature), Tr::tr("from the claim")},
             signColumn(u'·'),
             {tileOf(powerIfKnown(view, made.ofKey.value, hers.coinOfKey)),
              power(letter(made.ofKey.name), letters.coinOfKey), Tr::tr("from the key")},
             signColumn(u'≡'),
             {tileOf(made.value), made.name, made.caption}}};
}

CoinProduct expectationOf(const ChaumView& view, std::size_t round)
{
    return {{u"m"_s, view.claimed().m},
            {u"g"_s, view.key().g()},
            ChaumLetters(round).expected,
            view.verifiersRound(round).expected,
            Tr::tr("she expects")};
}

/// A number that goes through the signer's secret exponent.
Diagram throughSecret(const Diagram::Column& from, const QString& exponent, const QString& caption,
                      const Diagram::Column& to)
{
    const Formula x = letter(u"x"_s);
    return {{from,
             signColumn(u'→'),
             {Pictogram::Key, x + relation(u'↦') + power(x, letter(exponent)), caption},
             signColumn(u'→'),
             to}};
}

/// What a liar multiplies the honest answer by; see chaum/lying_provers.h.
Formula liarsFactor(ChaumView::Lie lie, std::size_t round)
{
    if (lie == ChaumView::Lie::ConfirmsFalse) {
        return power(letter(u"m"_s) + plainSign(u'/') + power(letter(u"s"_s), letter(u"b"_s)), letter(u"k"_s));
    }
    return round == 0 ? letter(u"g"_s) : power(letter(u"g"_s), letter(u"k"_s));
}

Working ofLyingAnswer(const ChaumView& view, std::size_t round, ChaumView::Lie lie, const ZZ& honest)
{
    const ChaumLetters letters(round);
    const ZZ factor = view.group().multiply(view.answer(round), view.group().power(honest, ZZ(-1)));
    const Formula honestPower = power(letters.question, letter(u"b"_s));
    return {Diagram{{{tileOf(honest), honestPower, Tr::tr("the honest answer")},
                     signColumn(u'·'),
                     {tileOf(factor), liarsFactor(lie, round), Tr::tr("his factor")},
                     signColumn(u'≡'),
                     {tileOf(view.answer(round)), letters.answer, Tr::tr("he answers")}}},
            {calculation(view, {letters.answer, product({honestPower, liarsFactor(lie, round)})},
                         {product({power(number(view.question(round)), numberOrMask(view.b())), number(factor)})},
                         view.answer(round))}};
}

Formula sideOfCrossCheck(const ChaumView& view, std::size_t round)
{
    const ChaumView::VerifiersRound hers = view.verifiersRound(round);
    const ChaumLetters letters(round);
    const Formula stripped = letters.answer + plainSign(u'/') + power(letter(u"g"_s), letters.coinOfKey);
    return calculation(
        view, {power(stripped, ChaumLetters(1 - round).coinOfSignature)},
        {power(numberOrMask(hers.stripped), numberOrMask(view.verifiersRound(1 - round).coinOfSignature))}, hers.side);
}

} // namespace

Working ofKey(const ChaumView& view)
{
    const Formula g = letter(u"g"_s);
    const Formula y = letter(u"y"_s);
    return {throughSecret({tileOf(view.key().g()), g, Tr::tr("the base")}, u"a"_s, Tr::tr("his secret map"),
                          {tileOf(view.key().y()), y, Tr::tr("his public key")}),
            {calculation(view, {y, power(g, letter(u"a"_s))}, {power(number(view.key().g()), numberOrMask(view.a()))},
                         view.key().y())}};
}

Working ofSignature(const ChaumView& view)
{
    const auto& [m, s] = view.claimed();
    const std::optional<ZZ> trueSignature = view.trueSignature();
    const Formula signature = power(letter(u"m"_s), letter(u"a"_s));
    Diagram diagram =
        throughSecret({tileOf(m), letter(u"m"_s), Tr::tr("the message")}, u"a"_s, Tr::tr("his secret map"),
                      {tileOf(trueSignature), signature, Tr::tr("true", "of a signature")});
    Formula line = calculation(view, {signature}, {power(number(m), numberOrMask(view.a()))}, trueSignature);
    if (trueSignature) {
        const bool isTrue = NTL::compare(*trueSignature, s) == 0;
        diagram.columns.push_back(lampColumn(isTrue));
        line += isTrue ? holds(Tr::tr("s is true")) : fails(Tr::tr("s is false"));
    }
    diagram.columns.push_back({tileOf(s, true), letter(u"s"_s), Tr::tr("claimed")});
    return {diagram, {line}};
}

Working ofQuestion(const ChaumView& view, std::size_t round)
{
    const CoinProduct question{{u"s"_s, view.claimed().s},
                               {u"y"_s, view.key().y()},
                               ChaumLetters(round).question,
                               view.question(round),
                               Tr::tr("she asks")};
    Working working{diagramOf(view, round, question), {lineOf(view, round, question)}};
    if (round > 0) {
        working.lines << lineOf(view, round, expectationOf(view, round));
    }
    return working;
}

Working ofExpectation(const ChaumView& view)
{
    const CoinProduct expectation = expectationOf(view, 0);
    return {diagramOf(view, 0, expectation), {lineOf(view, 0, expectation)}};
}

Working ofAnswer(const ChaumView& view, std::size_t round)
{
    const std::optional<ZZ> honest = view.honestAnswer(round);
    if (const std::optional<ChaumView::Lie> lie = view.lie(); lie && honest) {
        return ofLyingAnswer(view, round, *lie, *honest);
    }
    const ChaumLetters letters(round);
    const Formula b = letter(u"b"_s);
    Working working{throughSecret({tileOf(view.question(round)), letters.question, Tr::tr("she asks")}, u"b"_s,
                                  honest ? Tr::tr("undoes his map") : Tr::tr("if he is honest"),
                                  {tileOf(view.answer(round)), letters.answer, Tr::tr("he answers")})};
    if (!honest) {
        working.lines << sentence(Tr::tr("%1, which should be %2"),
                                  {equationOf(letters.answer, view.answer(round)), power(letters.question, b)});
        return working;
    }
    if (round == 0) {
        const Formula inNumbers =
            view.hasShortNumbers() ? product({numberOrMask(view.a()), numberOrMask(view.b())}) : Formula();
        working.lines << congruence({product({letter(u"a"_s), b}), inNumbers, number(1)}, view.group().q(), u"q"_s);
    }
    working.lines << calculation(view, {letters.answer, power(letters.question, b)},
                                 {power(number(view.question(round)), numberOrMask(view.b()))}, honest);
    return working;
}

Working ofComparison(const ChaumView& view)
{
    const ChaumLetters letters(0);
    const std::optional<ZZ> expected = view.verifiersRound(0).expected;
    const bool agrees = view.verdict() == mova::Verdict::Confirmed;
    return {Diagram{{{tileOf(view.answer(0)), letters.answer, Tr::tr("he answered")},
                     lampColumn(agrees),
                     {tileOf(expected), letters.expected, Tr::tr("she expected")}}},
            {listed({equationOf(letters.answer, view.answer(0)), equationOf(letters.expected, expected)}) +
             (agrees ? holds(Tr::tr("equal")) : fails(Tr::tr("different")))}};
}

Working ofCrossCheck(const ChaumView& view)
{
    return {Diagram{{{tileOf(view.verifiersRound(0).side), {}, Tr::tr("from his first answer")},
                     lampColumn(view.verdict() == mova::Verdict::Denied),
                     {tileOf(view.verifiersRound(1).side), {}, Tr::tr("from his second")}}},
            {sideOfCrossCheck(view, 0), sideOfCrossCheck(view, 1)}};
}

} // namespace movalab::stage::chaum_working
