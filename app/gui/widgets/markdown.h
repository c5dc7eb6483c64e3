#pragma once

class QTextEdit;

namespace movalab {

/// Adds the room between paragraphs and within tables that Qt's reading of Markdown leaves out.
void spaceOutMarkdown(QTextEdit& view);

} // namespace movalab
