#pragma once

#include "text/prose.h"

#include <QJsonObject>
#include <QMap>

// A lesson as plain values. docs/user/lesson-format.md describes the file that it is read from.

namespace movalab::lesson {

/// Formulas that are set large, one below the other.
struct DisplayedFormulas {
    QList<Formula> lines;
};

struct Picture {
    QString description;
    /// The path of its file, from the lesson's folder.
    QString fileName;
    int line;
};

/// A part of a page's text.
using Block = std::variant<Prose, DisplayedFormulas, Picture>;

struct Choice {
    Prose text;
    bool isRight;
    Prose explanation{};
};

/// The choices of a question, of which exactly one is right.
using Choices = std::vector<Choice>;

/// What a student may type, and what to say about it.
struct Reply {
    /// The spellings that count as this reply.
    QStringList spellings;
    Prose explanation{};
};

struct TypedAnswer {
    Reply right;
    /// Numbers are compared modulo this one, unless it is 0.
    ZZ modulus{};
    std::vector<Reply> mistakes{};
};

/// What the student is to bring about on the panel.
struct Goal {
    /// The wanted values, in the form that the panel's state writes. A field's default is an undefined value.
    QMap<QString, QJsonValue> values;
    /// Whether several states reach the goal, because it names an observed field such as a product.
    bool hasManySolutions = false;
    /// Whether the page knows such a state, which it can show to a student who gives up.
    bool canBeShown = true;
    Prose explanation{};
};

/// A question or an action for the student.
struct Task {
    Prose prompt;
    Prose hint;
    std::variant<Choices, TypedAnswer, Goal> solution;
};

/// A panel's state, as the JSON object that panelStateFrom() reads. It is empty for a page without a view.
struct View {
    QJsonObject fields{};
    /// The line that changed it last.
    int line = 0;
};

struct Page {
    QString title;
    /// The line of its heading.
    int line;
    /// Its lines with the drawn numbers filled in, by which a changed page is recognised.
    QString source{};
    std::vector<Block> blocks{};
    std::optional<Task> task{};
    /// The view when the page opens, and once its task is done.
    View view{};
    View revealed{};
    /// Whether the page has a "show:" line. If not, it leaves the panel as the student left it.
    bool setsView = false;
    /// Whether the page has a "reveal:" line.
    bool revealsView = false;
    bool hasDrawnNumbers = false;
};

/// What a lesson's card says of it.
struct Outline {
    QString title;
    QString summary;
    /// The heading above the card.
    QString part;
    /// The heading in the glossary under which the lesson's letters are explained; empty for MOVA's.
    QString glossaryTopic;
    std::size_t pageCount = 0;
};

struct Lesson {
    Outline outline;
    /// There is at least one.
    std::vector<Page> pages;
};

} // namespace movalab::lesson
