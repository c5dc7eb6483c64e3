#pragma once

#include "text/formula/formula.h"

namespace movalab {

/// Markdown with formulas in its sentences, as a lesson has it. It holds no picture, so showing it loads nothing.
class Prose {
public:
    /// The character that stands in markdown() for each formula in turn.
    static constexpr QChar formulaMark{0xe000};

    Prose() = default;
    /// Reads Markdown in which formulas stand between dollar signs. Throws UserError for a bad formula or a picture.
    explicit Prose(const QString& source);
    /// A line from a block of code, in which a dollar sign starts no formula. It throws for a picture too.
    [[nodiscard]] static Prose verbatim(const QString& line);
    /// Plain text, in which no sign has a meaning.
    [[nodiscard]] static Prose plain(const QString& text);
    /// Plain text, to be shown in bold.
    [[nodiscard]] static Prose strong(const QString& text);

    [[nodiscard]] const QString& markdown() const { return m_markdown; }
    [[nodiscard]] const QList<Formula>& formulas() const { return m_formulas; }
    [[nodiscard]] bool isEmpty() const { return m_markdown.trimmed().isEmpty(); }
    /// The words on one line, without the stars for emphasis, for a screen reader.
    [[nodiscard]] QString plainText() const;

    /// Continues on a new line.
    void addLine(const Prose& line);
    /// Continues with a new paragraph.
    void addParagraph(const Prose& paragraph);

private:
    QString m_markdown;
    QList<Formula> m_formulas;
};

} // namespace movalab
