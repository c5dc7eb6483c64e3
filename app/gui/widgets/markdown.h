#pragma once

class QString;
class QTextEdit;

namespace movalab {

/// Shows the program's own prose with room between its paragraphs, which Qt's reading of Markdown leaves out.
void setSpacedMarkdown(QTextEdit& view, const QString& text);

} // namespace movalab
