#pragma once

#include "common/text.h"

#include <QMap>

// Homework is made of plain text and numbers, so that files can hold it. A text here is words with LaTeX between dollar
// signs, which formula::fromLatexSentence() reads. A condition is an expression that lesson::valueOf() reads.

namespace movalab::homework {

/// How one blank is marked.
struct Rule {
    enum class Type {
        Fixed,       ///< one answer is right
        Choice,      ///< the student picks any number that meets the condition, and gets no point for that
        AfterChoice, ///< the right answer depends on the student's choices
    };

    /// What conditions call the number in this blank. A later blank of the worksheet may take the name over.
    QString name;
    /// The right answer, or one example where there are many.
    ZZ answer;
    /// Holds if the number follows from those in the student's earlier blanks. It is empty if they play no part.
    QString condition{};
    /// If this is not 0, a negative number stands for its remainder, as −1 does for 6 modulo 7.
    ZZ modulus{};
    Type type = Type::Fixed;

    [[nodiscard]] bool carriesPoints() const { return type != Type::Choice; }
};

/// A number that a student works out.
struct Blank {
    /// What stands before the field, such as "$x \bmod 23$".
    QString label;
    /// The step in words that are the same on every sheet, such as "the remainder".
    QString step{};
    Rule rule{};
    QString hint{};
    /// The line of the worked solution.
    QString working{};
    /// A condition that holds for a common mistake, and the explanation of that mistake.
    QString mixUpCondition{};
    QString mixUpText{};
};

struct Part {
    QString title;
    /// Paragraphs, and formulas on lines of their own.
    QStringList lines;
    QList<Blank> blanks{};
};

/// One exercise with one student's numbers.
struct Worksheet {
    /// The same on every sheet of a class, such as "protocol-legendre".
    QString id{};
    QString title{};
    /// What all parts share, such as the key.
    QStringList setting{};
    QList<Part> parts{};
    /// These are shared equally among the blanks that are not free choices.
    long points = 0;
    /// The numbers that tell two draws of the exercise apart, where that is not left to their texts.
    Integers identity{};

    /// The rules of all blanks, in their order.
    [[nodiscard]] QList<Rule> rules() const;
    /// The name of each blank in a table of answers, such as "risk 2b".
    [[nodiscard]] QStringList columns() const;
    /// The title after its number, with its points. `index` counts from 0.
    [[nodiscard]] QString headline(qsizetype index) const;
};

/// What a student typed, by the name of the blank's column.
using Answers = QMap<QString, QString>;

/// A blank's number, such as "2b" for the second blank of the second part. Both arguments count from 0.
[[nodiscard]] QString blankNumber(qsizetype partIndex, qsizetype place);
/// The part's title after its number, such as "2. Seal the answer". `index` counts from 0.
[[nodiscard]] QString numberedTitle(const Part& part, qsizetype index);
/// Whether the line is one formula, which is then displayed apart from the words.
[[nodiscard]] bool isDisplayed(const QString& line);

/// The pattern with numbers and texts in place of %1, %2 and so on.
template <class... Values>
[[nodiscard]] QString filled(const QString& pattern, const Values&... values)
{
    const auto textOf = []<class Value>(const Value& value) {
        if constexpr (std::is_integral_v<Value>) {
            return QString::number(value);
        } else if constexpr (std::is_convertible_v<Value, QString>) {
            return QString(value);
        } else {
            return decimal(value);
        }
    };
    return pattern.arg(textOf(values)...);
}

} // namespace movalab::homework
