#pragma once

#include "teaching/homework/plan.h"

namespace movalab::test {

/// A plan for students called "Student 1" and so on, with the ids 00101 and so on.
inline homework::Plan planFor(int students, const QStringList& exercises, std::string_view kind = "legendre")
{
    homework::Plan plan{{}, u"our secret phrase"_s, {&registry::kindNamed(kind)}, {}};
    for (int number = 1; number <= students; ++number) {
        plan.students.append({u"Student %1"_s.arg(number), u"00%1"_s.arg(100 + number)});
    }
    for (const QString& id : exercises) {
        plan.exercises.append({&homework::exerciseNamed(id)});
    }
    return plan;
}

/// The model answers, as a student would type them.
inline QStringList typedAnswersOf(const homework::Worksheet& worksheet)
{
    QStringList typed;
    for (const homework::Rule& rule : worksheet.rules()) {
        typed << decimal(rule.answer);
    }
    return typed;
}

inline homework::Answers rightAnswersOf(const homework::Sheet& sheet)
{
    homework::Answers answers;
    for (const homework::Worksheet& worksheet : sheet.worksheets) {
        QStringList typed = typedAnswersOf(worksheet);
        for (const QString& column : worksheet.columns()) {
            answers[column] = typed.takeFirst();
        }
    }
    return answers;
}

} // namespace movalab::test
