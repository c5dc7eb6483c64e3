#include "teaching/lessons/task_parser.h"

#include "common/typed_numbers.h"
#include "teaching/lessons/limits.h"

#include <QRegularExpression>

namespace movalab::lesson {
namespace {

/// The space after the box tells a choice from a link such as "- [x](address)".
QRegularExpressionMatch matchChoice(const Line& line)
{
    static const QRegularExpression choice(uR"(\A[-*+] ?\[ ?([xX]?) ?\] (.+)\z)"_s);
    return choice.match(line.kind == Line::Kind::Text ? line.text.simplified() : QString());
}

/// The spellings between the bars of an "answer:" or "wrong:" line.
Reply replyIn(const QString& text)
{
    Reply reply;
    for (const QString& spelling : text.split(u'|')) {
        if (spelling.trimmed().isEmpty()) {
            throw UserError(Tr::tr("An answer is missing on this line."));
        }
        reply.spellings << spelling.simplified();
    }
    return reply;
}

/// The text before "mod n", and n; or all of it and 0.
std::pair<QString, ZZ> splitAtModulus(const QString& text)
{
    static const QRegularExpression ending(uR"( \(?mod (\d{1,40})\)?\z)"_s, QRegularExpression::CaseInsensitiveOption);
    const QString simplified = text.simplified();
    const QRegularExpressionMatch match = ending.match(simplified);
    return {simplified.left(match.capturedStart()), match.hasMatch() ? typedInteger({}, match.captured(1)) : ZZ(0)};
}

} // namespace

bool TaskParser::takes(const Line& line) const
{
    return m_start || (line.kind != Line::Kind::Text && line.kind != Line::Kind::Code) || matchChoice(line).hasMatch();
}

void TaskParser::add(const Line& line)
{
    if (line.kind == Line::Kind::Question || line.kind == Line::Kind::Action) {
        if (m_start) {
            throw UserError(Tr::tr("A page has only one task. Start a new page with “##”."));
        }
        m_start = line;
        m_prompt = Prose(line.text);
    } else if (!m_start) {
        throw UserError(Tr::tr("This line is part of a task, so a line with “?” or “do:” must come before it."));
    } else if (const QRegularExpressionMatch choice = matchChoice(line); choice.hasMatch()) {
        m_choices.push_back({Prose(choice.captured(2)), !choice.captured(1).isEmpty()});
        m_open = OpenPart::Choice;
    } else if (line.kind == Line::Kind::Code) {
        openProse().addLine(Prose::verbatim(line.text));
    } else if (line.kind == Line::Kind::Text) {
        // An explanation has no room for large formulas, so they are set in its sentences' size.
        openProse().addLine(Prose(line.text.trimmed().replace(u"$$"_s, u"$"_s)));
    } else {
        addInstruction(line);
    }
}

void TaskParser::addInstruction(const Line& line)
{
    if (line.kind == Line::Kind::Hint) {
        m_hint.addLine(Prose(line.text));
        m_open = OpenPart::Hint;
    } else if (line.kind == Line::Kind::Until) {
        ++m_goalCount;
        m_open = OpenPart::Goal;
    } else if (line.kind == Line::Kind::Wrong) {
        m_typed.mistakes.push_back(replyIn(splitAtModulus(line.text).first));
        m_open = OpenPart::WrongAnswer;
    } else if (m_typed.right.spellings.isEmpty()) {
        const auto [text, modulus] = splitAtModulus(line.text);
        m_typed.right = replyIn(text);
        m_typed.modulus = modulus;
        m_open = OpenPart::RightAnswer;
    } else {
        throw UserError(Tr::tr("A question has one “answer:” line. Separate several right answers by “|”."));
    }
}

Prose& TaskParser::openProse()
{
    switch (m_open) {
    case OpenPart::Prompt:
        return m_prompt;
    case OpenPart::Hint:
        return m_hint;
    case OpenPart::Choice:
        return m_choices.back().explanation;
    case OpenPart::RightAnswer:
        return m_typed.right.explanation;
    case OpenPart::WrongAnswer:
        return m_typed.mistakes.back().explanation;
    case OpenPart::Goal:
        break;
    }
    return m_goal.explanation;
}

std::optional<Task> TaskParser::finish() const
{
    if (!m_start) {
        return std::nullopt;
    }
    const int line = m_start->number;
    const bool hasAnswer = !m_typed.right.spellings.isEmpty();
    const bool isTyped = hasAnswer || !m_typed.mistakes.empty();
    if (m_prompt.isEmpty()) {
        throw Mistake(line, Tr::tr("This task says nothing. Write the question or the action on this line."));
    }
    if (m_start->kind == Line::Kind::Action) {
        if (m_goalCount != 1 || isTyped || !m_choices.empty()) {
            throw Mistake(line, Tr::tr("An action needs one “until:” line, and has neither choices nor an answer."));
        }
        return Task{m_prompt, m_hint, m_goal};
    }
    if (m_goalCount > 0 || (isTyped ? !hasAnswer || !m_choices.empty() : m_choices.empty())) {
        throw Mistake(line, Tr::tr("A question needs either choices, such as “- [x] Yes”, or an “answer:” line."));
    }
    if (isTyped) {
        return Task{m_prompt, m_hint, m_typed};
    }
    if (std::ssize(m_choices) < 2 || std::ssize(m_choices) > limits::choices) {
        throw Mistake(line, Tr::tr("A question has from 2 to %1 choices.").arg(limits::choices));
    }
    if (const auto right = std::ranges::count(m_choices, true, &Choice::isRight); right != 1) {
        throw Mistake(line, Tr::tr("Exactly one choice must be marked “[x]” as right, and here %1 are.").arg(right));
    }
    return Task{m_prompt, m_hint, m_choices};
}

} // namespace movalab::lesson
