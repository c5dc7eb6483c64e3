#include "teaching/lessons/expression.h"

#include "common/user_error.h"
#include "teaching/lessons/limits.h"

#include <QRegularExpression>

namespace movalab::lesson {
namespace {

UserError numberTooLarge()
{
    return UserError(Tr::tr("A lesson's numbers may have at most %1 bits. For a power modulo n, use pow(a, e, n).")
                         .arg(limits::numberBits));
}

ZZ withinNumberLimit(const ZZ& value)
{
    if (NTL::NumBits(value) > limits::numberBits) {
        throw numberTooLarge();
    }
    return value;
}

ZZ asDivisor(ZZ value)
{
    if (value <= 0) {
        throw UserError(Tr::tr("A divisor or a modulus must be above 0, and this one is %1.").arg(decimal(value)));
    }
    return value;
}

ZZ plainPower(const ZZ& base, const ZZ& exponent)
{
    if (exponent < 0) {
        throw UserError(Tr::tr("An exponent after “^” may not be negative. For an inverse, use pow(a, -1, n)."));
    }
    if (exponent > limits::numberBits) {
        throw numberTooLarge();
    }
    return withinNumberLimit(NTL::power(base, NTL::to_long(exponent)));
}

ZZ modularPower(const ZZ& base, const ZZ& exponent, const ZZ& modulus)
{
    if (asDivisor(modulus) == 1) {
        return ZZ(0);
    }
    if (exponent < 0 && NTL::GCD(base, modulus) != 1) {
        throw UserError(Tr::tr("%1 has no inverse modulo %2.").arg(decimal(base), decimal(modulus)));
    }
    return NTL::PowerMod(base % modulus, exponent, modulus);
}

/// Reads an expression from left to right, with one function for each level of binding.
class ExpressionReader {
public:
    ExpressionReader(const QString& text, const Numbers& numbers) : m_numbers(numbers)
    {
        static const QRegularExpression token(uR"([0-9]+|[A-Za-z][A-Za-z0-9]*|[<>!]=|\S)"_s);
        if (text.size() > limits::expressionCharacters) {
            throw UserError(Tr::tr("An expression may have at most %1 characters.").arg(limits::expressionCharacters));
        }
        for (const QRegularExpressionMatch& match :
             token.globalMatch(QString(text).replace(u'−', u'-').replace(u'·', u'*').simplified())) {
            m_tokens << match.captured();
        }
    }

    Integers readAll()
    {
        Integers values = readList();
        if (!m_tokens.isEmpty()) {
            throw unexpectedToken();
        }
        return values;
    }

private:
    [[nodiscard]] UserError unexpectedToken() const
    {
        return UserError(
            m_tokens.isEmpty()
                ? Tr::tr("The expression ends too early.")
                : Tr::tr("“%1” makes no sense at its place in the expression.").arg(printable(m_tokens.first())));
    }

    bool take(QStringView token)
    {
        const bool isNext = !m_tokens.isEmpty() && m_tokens.first().compare(token, Qt::CaseInsensitive) == 0;
        if (isNext) {
            m_tokens.removeFirst();
        }
        return isNext;
    }

    Integers readList()
    {
        Integers values{readComparison()};
        while (take(u",")) {
            values.push_back(readComparison());
        }
        return values;
    }

    ZZ readComparison()
    {
        // For each comparison, the signs of left − right for which it holds.
        static const QMap<QString, QList<long>> signs{{u"="_s, {0}}, {u"!="_s, {-1, 1}}, {u"<"_s, {-1}},
                                                      {u">"_s, {1}}, {u"<="_s, {-1, 0}}, {u">="_s, {0, 1}}};
        ZZ left = readRemainder();
        if (m_tokens.isEmpty() || !signs.contains(m_tokens.first())) {
            return left;
        }
        const QList<long> holding = signs[m_tokens.takeFirst()];
        return ZZ(holding.contains(NTL::sign(left - readRemainder())) ? 1 : 0);
    }

    ZZ readRemainder()
    {
        ZZ value = readSum();
        while (take(u"mod")) {
            value %= asDivisor(readSum());
        }
        return value;
    }

    ZZ readSum()
    {
        ZZ value = readProduct();
        for (bool adds = take(u"+"); adds || take(u"-"); adds = take(u"+")) {
            value = withinNumberLimit(adds ? value + readProduct() : value - readProduct());
        }
        return value;
    }

    ZZ readProduct()
    {
        ZZ value = readPower();
        for (bool multiplies = take(u"*"); multiplies || take(u"/"); multiplies = take(u"*")) {
            value = withinNumberLimit(multiplies ? value * readPower() : value / asDivisor(readPower()));
        }
        return value;
    }

    ZZ readPower()
    {
        if (take(u"-")) {
            return -readPower();
        }
        const ZZ base = readOperand();
        return take(u"^") ? plainPower(base, readPower()) : base;
    }

    ZZ readOperand()
    {
        if (take(u"(")) {
            return readArguments(1).front();
        }
        if (m_tokens.isEmpty() || !m_tokens.first().front().isLetterOrNumber() ||
            m_tokens.first().front().unicode() > 127) {
            throw unexpectedToken();
        }
        const QString token = m_tokens.takeFirst();
        if (token.front().isDigit()) {
            return withinNumberLimit(NTL::conv<ZZ>(token.toLatin1().constData()));
        }
        if (take(u"(")) {
            return readCall(token.toLower());
        }
        if (!m_numbers.contains(token)) {
            throw UserError(Tr::tr("This page has no number “%1”. Give it one with “draw:” or “let:”.").arg(token));
        }
        return m_numbers[token];
    }

    /// Reads what follows an opening bracket, and the closing one.
    Integers readArguments(std::size_t count)
    {
        Integers values = readList();
        if (!take(u")")) {
            throw unexpectedToken();
        }
        if (values.size() != count) {
            throw UserError(Tr::plural("These brackets must hold %n numbers, not %1.",
                                       "These brackets must hold %n number, not %1.", static_cast<qint64>(count))
                                .arg(values.size()));
        }
        return values;
    }

    ZZ readCall(const QString& function)
    {
        if (function == u"gcd") {
            const Integers pair = readArguments(2);
            return NTL::GCD(pair[0], pair[1]);
        }
        if (function == u"pow") {
            const Integers triple = readArguments(3);
            return modularPower(triple[0], triple[1], triple[2]);
        }
        if (function == u"if") {
            const Integers triple = readArguments(3);
            return triple[0] != 0 ? triple[1] : triple[2];
        }
        throw UserError(Tr::tr("There is no function “%1”. The functions are pow, gcd and if.").arg(function));
    }

    const Numbers& m_numbers;
    QStringList m_tokens;
};

} // namespace

ZZ valueOf(const QString& expression, const Numbers& numbers)
{
    const Integers values = valuesOf(expression, numbers);
    if (values.size() != 1) {
        throw UserError(Tr::tr("One number is needed here, not a list."));
    }
    return values.front();
}

Integers valuesOf(const QString& expressions, const Numbers& numbers)
{
    return ExpressionReader(expressions, numbers).readAll();
}

} // namespace movalab::lesson
