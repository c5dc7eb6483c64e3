#include "app/homework/pencil_student.h"

#include <QRegularExpression>

#include <functional>

namespace movalab::test {
namespace {

long pencilPower(long base, long exponent, long modulus)
{
    long result = 1;
    for (long count = 0; count < exponent; ++count) {
        result = result * base % modulus;
    }
    return result;
}

/// The least number that fits.
long pencilSearch(const std::function<bool(long)>& fits)
{
    long value = 0;
    while (value < 1000 && !fits(value)) {
        ++value;
    }
    return value;
}

QList<long> numbersMatching(const QString& text, const QString& pattern)
{
    QList<long> numbers;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
        for (const QString& digits : match.capturedTexts().sliced(1)) {
            numbers << digits.toLong();
        }
    }
    return numbers;
}

/// The number that the text first gives to a letter, or `otherwise`.
long givenIn(const QString& text, const QString& letter, long otherwise = -1)
{
    return numbersMatching(text, uR"((?<![\w\\])%1 = (\d+))"_s.arg(QRegularExpression::escape(letter)))
        .value(0, otherwise);
}

class PencilStudent {
public:
    explicit PencilStudent(const homework::Worksheet& worksheet)
        : m_setting(worksheet.setting.join(u' ')), m_n(givenIn(m_setting, u"n"_s)), m_d(givenIn(m_setting, u"d"_s, 0))
    {
        for (const homework::Part& part : worksheet.parts) {
            m_parts << part.lines.join(u'\n');
        }
    }

    void solveProtocol()
    {
        checkSignature(m_parts[0]);
        ask(m_parts[1], givenIn(m_parts[1], u"x"_s), givenIn(m_parts[1], u"z"_s), true);
        const long v = colour(givenIn(m_parts[2], u"u"_s));
        answers << sealed(v, givenIn(m_parts[2], u"\\rho"_s));
        ask(m_parts[3], givenIn(m_parts[3], u"x"_s), givenIn(m_parts[3], u"z"_s), true);
        findLambda(m_parts[4], givenIn(m_parts[4], u"\\delta"_s));
    }

    void solveClassic()
    {
        const auto [y, error] = checkSignature(m_parts[0]);
        colour(ask(m_parts[1], givenIn(m_parts[0], u"x"_s), y, false));
        findLambda(m_parts[3], error);
    }

    /// Notes every failed check, so that a second fault would show as further answers.
    void solveTranscripts()
    {
        for (const QString& part : std::as_const(m_parts)) {
            const QStringList rounds = part.split(u'\n').filter(u"Round "_s);
            for (long number = 1; number <= rounds.size(); ++number) {
                const QString& line = rounds[number - 1];
                const auto [u, w] = combined(line, givenIn(part, u"x"_s), givenIn(part, u"z"_s));
                const long v = givenIn(line, u"v"_s);
                const QList<std::pair<long, long>> checks{
                    {givenIn(line, u"u"_s), u},
                    {givenIn(line, u"\\mathrm{com}"_s), sealed(v, givenIn(line, u"\\rho"_s))},
                    {v, givenIn(line, u"\\lambda"_s, w)},
                    {givenIn(line, u"w"_s, w), w}};
                for (long check = 1; check <= checks.size(); ++check) {
                    if (checks[check - 1].first != checks[check - 1].second) {
                        answers << number << check << checks[check - 1].second;
                    }
                }
            }
        }
    }

    void forge(QList<long> choices)
    {
        answers = choices;
        QString coins = m_d == 0 ? QString() : u"r = %1"_s.arg(choices.takeFirst());
        const long salt = choices.takeLast();
        for (qsizetype index = 0; index < choices.size(); ++index) {
            coins += u" a_%1 = %2"_s.arg(index + 1).arg(choices[index]);
        }
        const auto [u, w] = combined(coins, givenIn(m_setting, u"x"_s), givenIn(m_setting, u"z"_s));
        answers << u << w << sealed(w, salt);
    }

    void trickCarelessSigner()
    {
        if (m_d != 0) {
            answers << pencilPower(givenIn(m_parts[0], u"r"_s), m_d, m_n);
        }
        const auto [u, disguise] = combined(m_parts[0], givenIn(m_setting, u"x_1"_s), m_d == 0 ? 1 : 0);
        answers << u << disguise << difference(givenIn(m_parts[0], u"v"_s), disguise);
        for (const QString& line : m_parts[1].split(u'\n').sliced(1)) {
            long known = answers.last();
            for (const QString& suffix : keySuffixes()) {
                const long count = numbersMatching(line, uR"(\bg%1\^\{(\d+)\})"_s.arg(suffix)).value(0, 1);
                known = plus(known, copies(givenIn(m_setting, u'e' + suffix), count));
            }
            answers << difference(givenIn(line, u"v"_s), known);
        }
    }

    void solveRisks()
    {
        const auto steps = [](long base, long target) {
            long count = 0;
            for (long reached = 1; reached < target; reached *= base) {
                ++count;
            }
            return count;
        };
        const QString anyNumber = uR"((\d+))"_s;
        const QList<long> court = numbersMatching(m_parts[0], anyNumber);
        // The best error is the one whose multiples come back to 0 soonest.
        const long period = pencilSearch([&](long k) { return k > 1 && court[0] % k == 0; });
        const QList<long> forger = numbersMatching(m_parts[1], anyNumber);
        const QList<long> shop = numbersMatching(m_parts[2], anyNumber);
        answers << period << steps(period, court[1]) << (1L << forger[0]) << (1L << forger[0]) / forger[1]
                << shop[0] * shop[1] << steps(2, shop[0] * shop[1]);
    }

    void disavow()
    {
        const QString all = m_setting + m_parts.join(u' ');
        const auto given = [&all](const char16_t* letter) { return givenIn(all, QString::fromUtf16(letter)); };
        const long p = given(u"p");
        const long inverse = pencilSearch([&](long each) { return each * given(u"g") % p == 1; });
        for (const auto& [first, second] : {std::pair(given(u"e_1"), given(u"e_2")), {given(u"f_1"), given(u"f_2")}}) {
            answers << pencilPower(given(u"s"), first, p) * pencilPower(given(u"y"), second, p) % p
                    << pencilPower(given(u"m"), first, p) * pencilPower(given(u"g"), second, p) % p;
        }
        const long first = given(u"d") * pencilPower(inverse, given(u"e_2"), p) % p;
        const long second = given(u"D") * pencilPower(inverse, given(u"f_2"), p) % p;
        const long left = pencilPower(first, given(u"f_1"), p);
        const long right = pencilPower(second, given(u"e_1"), p);
        answers << first << second << left << right << (left == right ? 1 : 0);
    }

    QList<long> answers;

private:
    [[nodiscard]] QStringList keySuffixes() const
    {
        return m_setting.contains(u"g_2 =") ? QStringList{u"_1"_s, u"_2"_s} : QStringList{QString()};
    }

    [[nodiscard]] long plus(long left, long right) const
    {
        return m_d == 0 ? left * right % m_n : (left + right) % m_d;
    }
    [[nodiscard]] long copies(long value, long count) const
    {
        return m_d == 0 ? pencilPower(value, count, m_n) : value * count % m_d;
    }
    [[nodiscard]] long difference(long left, long right) const
    {
        return pencilSearch([&](long rest) { return plus(rest, right) == left; });
    }
    [[nodiscard]] static long sealed(long value, long salt) { return (salt * salt + 31 * value) % 101; }

    /// The question and its expected colour. The point goes in once unless the coins say otherwise.
    [[nodiscard]] std::pair<long, long> combined(const QString& coins, long x, long z) const
    {
        const QStringList suffixes = keySuffixes();
        const long count = givenIn(coins, u"a_%1"_s.arg(suffixes.size() + 1), givenIn(coins, u"\\lambda"_s, 1));
        long u = pencilPower(givenIn(coins, u"r"_s), m_d, m_n) * pencilPower(x, count, m_n) % m_n;
        long w = copies(z, count);
        for (qsizetype index = 0; index < suffixes.size(); ++index) {
            const long a = givenIn(coins, u"a_%1"_s.arg(index + 1));
            u = u * pencilPower(givenIn(m_setting, u'g' + suffixes[index]), a, m_n) % m_n;
            w = plus(w, copies(givenIn(m_setting, u'e' + suffixes[index]), a));
        }
        return {u, w};
    }

    /// Writes down each remainder and power on the way, and then the colour.
    long colour(long x)
    {
        if (m_d == 0) {
            return answers.emplace_back(pencilPower(x, numbersMatching(m_setting, uR"(x\^\{(\d+)\})"_s).first(), m_n));
        }
        long sum = 0;
        const QList<long> rules =
            numbersMatching(m_setting, uR"(x\^\{(\d+)\} \\equiv \(?(-?\d+)\)?\^. \\pmod\{(\d+)\})"_s);
        for (qsizetype index = 0; index < rules.size(); index += 3) {
            const long prime = rules[index + 2];
            const long power = pencilPower(x, rules[index], prime);
            answers << x % prime << power;
            sum += pencilSearch([&](long k) { return pencilPower(rules[index + 1] + prime, k, prime) == power; });
        }
        return answers.emplace_back(sum % m_d);
    }

    std::pair<long, long> checkSignature(const QString& part)
    {
        const long y = colour(givenIn(part, u"x"_s));
        return {y, answers.emplace_back(difference(givenIn(part, u"z"_s), y))};
    }

    long ask(const QString& part, long x, long z, bool showsBlinder)
    {
        if (showsBlinder && m_d != 0) {
            answers << pencilPower(givenIn(part, u"r"_s), m_d, m_n);
        }
        const auto [u, w] = combined(part, x, z);
        answers << u << w;
        return u;
    }

    void findLambda(const QString& part, long error)
    {
        const long gap = difference(givenIn(part, u"w"_s), colour(givenIn(part, u"u"_s)));
        answers << pencilSearch([&](long lambda) { return copies(error, lambda) == gap; });
    }

    QString m_setting;
    QStringList m_parts;
    long m_n;
    long m_d;
};

} // namespace

QList<long> solvedByPencil(const homework::Worksheet& worksheet, const QList<long>& choices)
{
    const QMap<QString, std::function<void(PencilStudent&)>> ways{
        {u"protocol"_s, &PencilStudent::solveProtocol},
        {u"transcript"_s, &PencilStudent::solveTranscripts},
        {u"forgery"_s, [&choices](PencilStudent& student) { student.forge(choices); }},
        {u"careless"_s, &PencilStudent::trickCarelessSigner},
        {u"risk"_s, &PencilStudent::solveRisks},
        {u"chaum"_s, &PencilStudent::disavow}};
    PencilStudent student(worksheet);
    ways.value(worksheet.id.section(u'-', 0, 0), &PencilStudent::solveClassic)(student);
    return student.answers;
}

} // namespace movalab::test
