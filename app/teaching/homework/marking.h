#pragma once

#include "teaching/homework/worksheet.h"

namespace movalab::homework {

/// What is found in one blank.
enum class Mark {
    Right,
    CarriedOn, ///< not the right answer, but it follows correctly from the student's own earlier slip
    Wrong,
    NotANumber,
    Empty,
};

/// The longest text that a blank takes.
inline constexpr int mostAnswerLength = 30;

[[nodiscard]] inline bool earnsPoint(Mark mark)
{
    return mark == Mark::Right || mark == Mark::CarriedOn;
}

/// The whole number that the text stands for, if any. A spreadsheet's "5.0" or "5,00" counts as 5, and groups of three
/// digits may stand apart, as in "1,048,576".
[[nodiscard]] std::optional<ZZ> numberIn(const QString& typed);

/// Marks the blanks of one worksheet, given what was typed into each.
[[nodiscard]] QList<Mark> marksOf(const QList<Rule>& rules, const QStringList& typed);

/// Whether the text is the mistake that the blank explains.
[[nodiscard]] bool isMixUp(const Blank& blank, const QString& typed);

} // namespace movalab::homework
