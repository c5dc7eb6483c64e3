#pragma once

#include <QString>

class QWidget;

namespace movalab {

/// What a maintainer needs to know of the program, the computer and the screen, in English. It is put together from
/// versions and settings alone, so it holds no key, document, path, address or name.
[[nodiscard]] QString bugReportDetails(const QWidget& window);

} // namespace movalab
