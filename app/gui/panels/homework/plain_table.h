#pragma once

#include <QTreeWidget>

namespace movalab::homework {

/// A list with columns, whose cells are plain text. It takes the height that its layout gives it.
[[nodiscard]] QTreeWidget* plainTable(const QString& accessibleName, const QStringList& headers);

} // namespace movalab::homework
