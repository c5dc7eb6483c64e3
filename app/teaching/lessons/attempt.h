#pragma once

#include "teaching/lessons/lesson.h"
#include "text/tone.h"

namespace movalab::lesson {

/// What a student has done about one task.
struct Attempt {
    /// How many wrong answers bring up the solution.
    static constexpr qsizetype mostTries = 2;

    /// The letters of the choices that were picked, or the texts that were typed, or one entry for a reached goal.
    QStringList answers{};
    bool hasAskedForHint = false;
    bool hasAskedForSolution = false;
};

/// "A" for the first choice.
[[nodiscard]] QString choiceLetter(std::size_t index);

/// Throws UserError if the question asks for numbers and the text holds none, or not as many. Such a slip costs no try.
void checkFormOf(const QString& typed, const TypedAnswer& answer);

[[nodiscard]] bool isSolved(const Task& task, const Attempt& attempt);
/// Whether the task is solved or its solution is shown.
[[nodiscard]] bool isOver(const Task& task, const Attempt& attempt);

/// What the page says below the task. Its text is empty if there is nothing to say yet.
struct Feedback {
    Tone tone = Tone::Info;
    Prose text{};
};
[[nodiscard]] Feedback feedbackOn(const Task& task, const Attempt& attempt);

} // namespace movalab::lesson
