#include "teaching/lessons/attempt.h"

#include "common/typed_numbers.h"

#include <QRegularExpression>

namespace movalab::lesson {
namespace {

/// The text without what people type around an answer, as in "x = 5." or "5 mod 7".
QString bareAnswer(const QString& typed)
{
    static const QRegularExpression around(uR"(\A.*[=≡]| ?\(?\bmod(?:ulo)? ?\d+\)?\.?\z|[.!]\z)"_s);
    return typed.normalized(QString::NormalizationForm_C).simplified().toCaseFolded().remove(around).trimmed();
}

/// The numbers in an answer, or none if it is not made of numbers. If one is expected, it may have thousands marked.
Integers numbersIn(const QString& typed, bool expectsOne)
{
    static const QRegularExpression thousands(uR"(\A[1-9]\d{0,2}(?:[, ']\d{3})+\z)"_s);
    static const QRegularExpression separator(u"[, ']"_s);
    static const QRegularExpression name(uR"(\p{L}\S{0,8}? ?=)"_s);
    // A lesson and its reader need not share a language, so the word counts in each of the program's languages.
    static const QRegularExpression conjunction(u" (?:and|et) "_s);
    QString text = bareAnswer(expectsOne ? typed : QString(typed).remove(name)).replace(conjunction, u", "_s);
    if (expectsOne && thousands.match(text).hasMatch()) {
        text.remove(separator);
    }
    try {
        return typedIntegers({}, text);
    } catch (const UserError&) {
        return {};
    }
}

bool isSpellingOf(const Reply& reply, const QString& typed, const ZZ& modulus)
{
    return std::ranges::any_of(reply.spellings, [&](const QString& spelling) {
        const Integers wanted = numbersIn(spelling, false);
        if (wanted.empty()) {
            return bareAnswer(spelling) == bareAnswer(typed);
        }
        return std::ranges::equal(wanted, numbersIn(typed, wanted.size() == 1), [&](const ZZ& left, const ZZ& right) {
            return (modulus == 0 ? left - right : (left - right) % modulus) == 0;
        });
    });
}

/// The reply that the typed text counts as, if any. A mistake that is spelt out exactly comes before a right answer
/// that only has the same remainder, so that −1 can be explained although it is 1 modulo 2.
const Reply* replyFor(const TypedAnswer& answer, const QString& typed)
{
    for (const ZZ& modulus : {ZZ(0), answer.modulus}) {
        const auto fits = [&](const Reply& reply) { return isSpellingOf(reply, typed, modulus); };
        if (fits(answer.right)) {
            return &answer.right;
        }
        if (const auto mistake = std::ranges::find_if(answer.mistakes, fits); mistake != answer.mistakes.end()) {
            return &*mistake;
        }
    }
    return nullptr;
}

struct Judgement {
    bool isRight;
    Prose explanation;
};

Judgement judgementOf(const Task& task, const QString& given)
{
    if (const auto* choices = std::get_if<Choices>(&task.solution)) {
        for (std::size_t index = 0; index < choices->size(); ++index) {
            if (choiceLetter(index) == given) {
                return {choices->at(index).isRight, choices->at(index).explanation};
            }
        }
        return {false, {}};
    }
    if (const auto* typed = std::get_if<TypedAnswer>(&task.solution)) {
        const Reply* reply = replyFor(*typed, given);
        return {reply == &typed->right, reply ? reply->explanation : Prose()};
    }
    return {true, std::get<Goal>(task.solution).explanation};
}

Prose withLeadIn(const QString& leadIn, const Prose& rest)
{
    Prose text = Prose::strong(leadIn);
    text.addLine(rest);
    return text;
}

Prose solutionOf(const Task& task)
{
    if (const auto* choices = std::get_if<Choices>(&task.solution)) {
        const auto right = std::ranges::find(*choices, true, &Choice::isRight);
        return withLeadIn(Tr::tr("The answer is %1.").arg(choiceLetter(right - choices->begin())), right->explanation);
    }
    if (const auto* typed = std::get_if<TypedAnswer>(&task.solution)) {
        return withLeadIn(Tr::tr("The answer is %1.").arg(typed->right.spellings.first()), typed->right.explanation);
    }
    const Goal& goal = std::get<Goal>(task.solution);
    return withLeadIn(goal.canBeShown ? Tr::tr("Done for you.") : Tr::tr("Skipped."), goal.explanation);
}

} // namespace

QString choiceLetter(std::size_t index)
{
    return QChar(static_cast<char16_t>(u'A' + index));
}

void checkFormOf(const QString& typed, const TypedAnswer& answer)
{
    if (typed.trimmed().isEmpty()) {
        throw UserError(Tr::tr("Type your answer first."));
    }
    const std::size_t count = numbersIn(answer.right.spellings.first(), false).size();
    if (count > 0 && !replyFor(answer, typed) && numbersIn(typed, count == 1).size() != count) {
        throw UserError(count == 1 ? Tr::tr("Type one whole number, in digits.")
                                   : Tr::tr("Type %1 whole numbers, with commas between them.").arg(count));
    }
}

bool isSolved(const Task& task, const Attempt& attempt)
{
    return !attempt.answers.isEmpty() && judgementOf(task, attempt.answers.last()).isRight;
}

bool isOver(const Task& task, const Attempt& attempt)
{
    return attempt.hasAskedForSolution || attempt.answers.size() >= Attempt::mostTries || isSolved(task, attempt);
}

Feedback feedbackOn(const Task& task, const Attempt& attempt)
{
    if (isSolved(task, attempt)) {
        const QString praise = std::holds_alternative<Goal>(task.solution) ? Tr::tr("Done.") : Tr::tr("Right.");
        return {Tone::Good, withLeadIn(praise, judgementOf(task, attempt.answers.last()).explanation)};
    }
    if (attempt.hasAskedForSolution) {
        return {Tone::Info, solutionOf(task)};
    }
    Feedback feedback;
    if (!attempt.answers.isEmpty()) {
        const QString leadIn = isOver(task, attempt) ? Tr::tr("Not quite.") : Tr::tr("Not quite; try again.");
        feedback = {Tone::Caution, withLeadIn(leadIn, judgementOf(task, attempt.answers.last()).explanation)};
    }
    if (isOver(task, attempt)) {
        feedback.tone = Tone::Info;
        feedback.text.addParagraph(solutionOf(task));
    } else if (!task.hint.isEmpty() && (attempt.hasAskedForHint || !attempt.answers.isEmpty())) {
        feedback.text.addParagraph(withLeadIn(Tr::tr("Hint:"), task.hint));
    }
    return feedback;
}

} // namespace movalab::lesson
