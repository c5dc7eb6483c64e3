#pragma once

#include "teaching/lessons/lesson.h"

#include <QJsonArray>

namespace movalab::hall {

/// A question that the room votes on.
struct Question {
    static constexpr qsizetype mostChoices = 6;

    QString title;
    /// The text that leads up to the question on its page.
    std::vector<lesson::Block> context;
    Prose prompt;
    std::vector<Prose> choices;
    /// It is empty for an opinion poll.
    std::optional<std::size_t> right{};
    Prose explanation{};
};

/// The page's question, if it is one with choices.
[[nodiscard]] std::optional<Question> questionOn(const lesson::Page& page);
/// The questions with choices in a lesson's file. Throws UserError.
[[nodiscard]] std::vector<Question> questionsIn(const QString& lessonPath);
/// A question in plain text. Empty choices are left out, and `right` counts them too. Throws UserError unless there are
/// a prompt and at least two choices.
[[nodiscard]] Question typedQuestion(const QString& prompt, const QStringList& choices, std::optional<qsizetype> right);

/// A for the first choice, and so on.
[[nodiscard]] QString choiceLetter(std::size_t index);

/// The text as the page takes it: a list of paragraphs, each a list of words and formulas. It holds no HTML.
/// It needs a QGuiApplication.
[[nodiscard]] QJsonArray paragraphsOf(const Prose& prose);
/// The same for a page's blocks. Pictures are left out.
[[nodiscard]] QJsonArray paragraphsOf(const std::vector<lesson::Block>& blocks);

} // namespace movalab::hall
