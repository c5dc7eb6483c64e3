#include "teaching/lessons/drawn_numbers.h"

#include "teaching/lessons/expression.h"
#include "teaching/lessons/limits.h"

#include <QRegularExpression>

namespace movalab::lesson {
namespace {

bool isAboutNumbers(const Line& line)
{
    return line.kind == Line::Kind::Draw || line.kind == Line::Kind::Let || line.kind == Line::Kind::Require;
}

void drawNumber(const QString& instruction, Numbers& numbers, RandomSource& random)
{
    static const QRegularExpression form(
        uR"(\A(?<name>[a-z][a-z0-9]*) (?:from (?<least>.+?) to (?<most>.+)|among (?<list>.+))\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(instruction.simplified());
    if (!match.hasMatch()) {
        throw UserError(Tr::tr("Write “draw: x from 2 to 9” or “draw: x among 3, 5, 7”."));
    }
    if (match.hasCaptured(u"list")) {
        const Integers values = valuesOf(match.captured(u"list"), numbers);
        numbers[match.captured(u"name")] = values.at(NTL::to_long(random.below(ZZ(static_cast<long>(values.size())))));
        return;
    }
    const ZZ least = valueOf(match.captured(u"least"), numbers);
    const ZZ most = valueOf(match.captured(u"most"), numbers);
    if (most < least) {
        throw UserError(Tr::tr("There is no number from %1 to %2.").arg(decimal(least), decimal(most)));
    }
    numbers[match.captured(u"name")] = least + random.below(most - least + 1);
}

void computeNumber(const QString& instruction, Numbers& numbers)
{
    static const QRegularExpression form(uR"(\A([A-Za-z][A-Za-z0-9]*) ?=(.+)\z)"_s);
    const QRegularExpressionMatch match = form.match(instruction.simplified());
    if (!match.hasMatch()) {
        throw UserError(Tr::tr("Write a name, “=” and an expression, as in “let: y = 2 * x”."));
    }
    const ZZ value = valueOf(match.captured(2), numbers);
    numbers[match.captured(1)] = value;
}

/// Returns false if the line is a requirement that does not hold.
bool carryOut(const Line& line, Numbers& numbers, RandomSource& random)
{
    if (line.kind == Line::Kind::Require) {
        return valueOf(line.text, numbers) != 0;
    }
    line.kind == Line::Kind::Draw ? drawNumber(line.text, numbers, random) : computeNumber(line.text, numbers);
    return true;
}

Numbers numbersFrom(const std::vector<Line>& instructions, RandomSource& random)
{
    Numbers numbers;
    auto next = instructions.begin();
    for (int steps = 1; next != instructions.end(); ++steps) {
        if (onLine(next->number, [&] { return carryOut(*next, numbers, random); })) {
            ++next;
        } else if (steps < limits::numberSteps) {
            numbers.clear();
            next = instructions.begin();
        } else {
            throw Mistake(next->number, Tr::tr("No numbers were found that meet this requirement. Draw them from a "
                                               "range in which it holds more often."));
        }
    }
    return numbers;
}

QString withNumbersFilledIn(const QString& text, const Numbers& numbers)
{
    static const QRegularExpression placeholder(uR"(\\@|@\{([^{}]*)\}|@([A-Za-z][A-Za-z0-9]*))"_s);
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        filled += text.sliced(copied, match.capturedStart() - copied);
        filled +=
            match.lastCapturedIndex() == 0 ? u"@"_s : decimal(valueOf(match.captured(1) + match.captured(2), numbers));
        copied = match.capturedEnd();
    }
    return filled + text.sliced(copied);
}

} // namespace

Section withDrawnNumbers(const Section& page, RandomSource& random)
{
    std::vector<Line> instructions;
    Section filled{page.title, page.line};
    std::ranges::partition_copy(page.lines, std::back_inserter(instructions), std::back_inserter(filled.lines),
                                isAboutNumbers);
    if (!instructions.empty()) {
        const Numbers numbers = numbersFrom(instructions, random);
        for (Line& line : filled.lines) {
            line.text = onLine(line.number, [&] { return withNumbersFilledIn(line.text, numbers); });
        }
    }
    return filled;
}

} // namespace movalab::lesson
