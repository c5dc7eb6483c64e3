#pragma once

#include "teaching/lessons/lesson_file.h"
#include "teaching/lessons/progress_store.h"

namespace movalab::lesson {

/// One student's way through one lesson: the page that is open, and what has been answered.
class Reading {
public:
    /// Without progress, the lesson starts on its first page with random numbers. This and every function that draws
    /// numbers throws a Mistake if the lesson cannot be read with them, and then changes nothing.
    Reading(LessonFile file, const std::optional<LessonProgress>& progress);

    [[nodiscard]] const LessonFile& file() const { return m_file; }
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] const LessonProgress& progress() const { return m_progress; }
    [[nodiscard]] const Page& page() const { return m_lesson.pages.at(m_progress.page); }
    [[nodiscard]] bool isOnLastPage() const { return m_progress.page + 1 == m_lesson.pages.size(); }
    /// Whether the last page is open, and has nothing left to do.
    [[nodiscard]] bool isOver() const { return isOnLastPage() && !isTaskOpen(); }
    [[nodiscard]] Attempt attempt() const;
    /// Whether the page has a task that is neither solved nor given up.
    [[nodiscard]] bool isTaskOpen() const;
    /// The page's goal while the student is still to reach it, and otherwise null.
    [[nodiscard]] const Goal* openGoal() const;
    /// The view that suits the state of the page's task.
    [[nodiscard]] const View& view() const { return isTaskOpen() ? page().view : page().revealed; }

    /// A page past the end means the last one.
    void turnTo(std::size_t page);
    /// Takes a choice's letter or a typed text. Throws UserError if the text is not of the kind that is asked for.
    void answer(const QString& given);
    void reachGoal();
    void askForHint();
    void askForSolution();
    /// Forgets the attempt at this page's task, and draws its numbers again if it has any.
    void tryAgain();
    /// Forgets all answers, and goes to the first page.
    void startAgain();
    /// Takes an edited version of the lesson, and turns to the first page that the edit has changed.
    void takeEdited(LessonFile file);

private:
    [[nodiscard]] Attempt& editableAttempt();
    void takeSeeds(const Seeds& seeds);
    void noteIfFinished();

    LessonFile m_file;
    Lesson m_lesson;
    LessonProgress m_progress;
};

} // namespace movalab::lesson
