#pragma once

#include "teaching/lessons/sections.h"

namespace movalab::lesson {

/// Collects the lines of one page's task. The task begins with its question or action, and ends with the page.
class TaskParser {
public:
    /// Whether the line is part of a task, rather than of the page's text.
    [[nodiscard]] bool takes(const Line& line) const;
    /// Throws UserError if the line does not fit with those before it.
    void add(const Line& line);
    /// The task, if the page has one. A goal has no values yet, since they depend on the view. Throws a Mistake if the
    /// task is incomplete.
    [[nodiscard]] std::optional<Task> finish() const;

private:
    /// The part of the task that a further line of text continues.
    enum class OpenPart { Prompt, Hint, Choice, RightAnswer, WrongAnswer, Goal };

    [[nodiscard]] Prose& openProse();
    void addInstruction(const Line& line);

    /// The line with "?" or "do:".
    std::optional<Line> m_start;
    OpenPart m_open = OpenPart::Prompt;
    Prose m_prompt;
    Prose m_hint;
    Choices m_choices;
    TypedAnswer m_typed;
    Goal m_goal;
    int m_goalCount = 0;
};

} // namespace movalab::lesson
