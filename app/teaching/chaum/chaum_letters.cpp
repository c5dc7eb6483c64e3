#include "teaching/chaum/chaum_letters.h"

#include "text/formula/builders.h"

namespace movalab::stage {

ChaumLetters::ChaumLetters(std::size_t round)
    : coinOfSignature(formula::letter(round == 0 ? u"e"_s : u"f"_s, formula::number(1))),
      coinOfKey(formula::letter(round == 0 ? u"e"_s : u"f"_s, formula::number(2))),
      question(formula::letter(round == 0 ? u"c"_s : u"C"_s)),
      expected(formula::letter(round == 0 ? u"w"_s : u"W"_s)),
      answer(formula::letter(round == 0 ? u"d"_s : u"D"_s))
{
}

Formula numberOrMask(const std::optional<ZZ>& value)
{
    return value ? formula::number(*value) : formula::masked();
}

Formula equationOf(const Formula& name, const std::optional<ZZ>& value)
{
    return formula::equation({name, numberOrMask(value)});
}

} // namespace movalab::stage
