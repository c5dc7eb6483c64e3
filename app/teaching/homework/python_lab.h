#pragma once

#include <QString>

namespace movalab::homework {

/// Writes the Python module, its notebooks and the files that they read into a new folder in `parent`, and returns that
/// folder's path. Throws UserError.
[[nodiscard]] QString savePythonLab(const QString& parent);

} // namespace movalab::homework
