#pragma once

#include "net/web/http_message.h"

#include <QHash>

namespace movalab::hall {

/// Every file of the phones' page, by its path on the web server. They are built into the program, and no path is ever
/// looked up on the disk.
[[nodiscard]] const QHash<QByteArray, HttpResponse>& pageFiles();

} // namespace movalab::hall
