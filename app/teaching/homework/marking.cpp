#include "teaching/homework/marking.h"

#include "common/typed_numbers.h"
#include "teaching/lessons/expression.h"

#include <QRegularExpression>

namespace movalab::homework {
namespace {

/// A condition that cannot be worked out, as with a missing number or a missing inverse, does not hold.
bool holdsFor(const QString& condition, const lesson::Numbers& numbers)
{
    try {
        return !condition.isEmpty() && lesson::valueOf(condition, numbers) != 0;
    } catch (const UserError&) {
        return false;
    }
}

/// `own` holds the student's numbers up to and including this blank's.
Mark markOfNumber(const Rule& rule, const lesson::Numbers& own, bool followsSlip)
{
    if (rule.type != Rule::Type::Fixed) {
        return holdsFor(rule.condition, own) ? Mark::Right : Mark::Wrong;
    }
    if (own[rule.name] == rule.answer) {
        return Mark::Right;
    }
    return followsSlip && holdsFor(rule.condition, own) ? Mark::CarriedOn : Mark::Wrong;
}

} // namespace

std::optional<ZZ> numberIn(const QString& typed)
{
    static const QRegularExpression inThousands(uR"(\A\s*[1-9][0-9]{0,2}([.,'’ ])[0-9]{3}(\1[0-9]{3})*\s*\z)"_s);
    static const QRegularExpression zeroDecimals(uR"((?<=[0-9])[.,]0{1,2}\s*\z)"_s);
    // A raised digit means a power, which the student is to work out.
    const bool hasRaisedDigit =
        std::ranges::any_of(typed, [](QChar each) { return each.category() == QChar::Number_Other; });
    if (typed.isEmpty() || typed.size() > mostAnswerLength || hasRaisedDigit) {
        return std::nullopt;
    }
    try {
        // This form has plain digits for wide ones, and plain spaces for narrow ones.
        QString plain = typed.normalized(QString::NormalizationForm_KC);
        const QRegularExpressionMatch grouped = inThousands.match(plain);
        return typedInteger({}, grouped.hasMatch() ? plain.remove(grouped.captured(1)) : plain.remove(zeroDecimals));
    } catch (const UserError&) {
        return std::nullopt;
    }
}

QList<Mark> marksOf(const QList<Rule>& rules, const QStringList& typed)
{
    QList<Mark> marks;
    lesson::Numbers own;
    bool followsSlip = false;
    for (const Rule& rule : rules) {
        const QString text = typed.value(marks.size()).trimmed();
        Mark mark = text.isEmpty() ? Mark::Empty : Mark::NotANumber;
        const std::optional<ZZ> number = numberIn(text);
        if (number) {
            own[rule.name] = *number < 0 && *number + rule.modulus > 0 ? *number + rule.modulus : *number;
            mark = markOfNumber(rule, own, followsSlip);
        } else {
            own[rule.name] = rule.answer;
        }
        // Nothing follows from a choice that is not allowed, or from a gap where the student's own number is needed.
        if ((rule.type == Rule::Type::Choice && mark != Mark::Right) || (rule.type != Rule::Type::Fixed && !number)) {
            own.remove(rule.name);
        }
        followsSlip = followsSlip || mark == Mark::Wrong;
        marks << mark;
    }
    return marks;
}

bool isMixUp(const Blank& blank, const QString& typed)
{
    const std::optional<ZZ> number = numberIn(typed);
    return number && holdsFor(blank.mixUpCondition, {{blank.rule.name, *number}});
}

} // namespace movalab::homework
