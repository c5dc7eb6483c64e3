#pragma once

#include "mova/signature.h"
#include "store/stored_file.h"

namespace movalab {

[[nodiscard]] QJsonObject toJson(const Signature& signature);

/// The symbols' ranges depend on the key: see Signature::checkAgainst().
[[nodiscard]] Signature readSignature(const StoredFile& file);
[[nodiscard]] Signature readSignature(const QString& path);

} // namespace movalab
