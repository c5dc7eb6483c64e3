#pragma once

#include "hall/publication.h"

class QWidget;

namespace movalab::hall {

/// The documents that the lecturer chose last, or else the samples.
[[nodiscard]] std::vector<DocumentChoice> rememberedDocuments(const QString& home);

/// Opens a dialog in which the lecturer writes the documents, and says which get false words. It does not block. If it
/// is accepted, the choice is remembered and `chosen` is called.
void editDocuments(QWidget* parent, const QString& home, const std::function<void()>& chosen);

} // namespace movalab::hall
