#pragma once

#include <QStringList>

// These functions make text safe for formats that give some characters a meaning.

namespace movalab {

/// The text as one CSV cell, which a spreadsheet never takes for a formula.
[[nodiscard]] QString csvText(QString text);
/// The rows as CSV, with every cell passed through csvText().
[[nodiscard]] QByteArray csvTable(const QList<QStringList>& rows);
/// The same after a byte-order mark, without which Excel garbles every name that is not ASCII.
[[nodiscard]] QByteArray csvFile(const QList<QStringList>& rows);
/// The text escaped for LaTeX. Greek letters and mathematical signs become commands, which pdflatex needs.
[[nodiscard]] QString latexText(const QString& text);
/// The letters, digits and signs of one of the program's own formulas, for LaTeX's maths mode. Not for a user's text.
[[nodiscard]] QString latexSymbols(const QString& symbols);

} // namespace movalab
