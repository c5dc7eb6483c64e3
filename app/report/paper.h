#pragma once

#include <QString>

// Markup as a document of its own, black on white. Titles are plain text. Links to whole values become plain text.

namespace movalab {

/// Starts a new page where it stands between two blocks.
[[nodiscard]] QString pageBreak();

/// Numbered A4 pages with live text. Needs a QGuiApplication, but not its thread.
[[nodiscard]] QByteArray pdfDocument(const QString& title, const QString& markup);
/// A web page that needs no other file.
[[nodiscard]] QByteArray htmlDocument(const QString& title, const QString& markup);

} // namespace movalab
