#pragma once

#include "net/web/http_message.h"

namespace movalab {

/// The host name in the form in which browsers send it. Throws UserError for anything but a bare name or address.
[[nodiscard]] QString checkedHostName(const QString& typed);

/// Throws HttpRefusal unless the request is meant for this computer and comes from our own page.
///
/// The Host header must name one of this computer's addresses, localhost, or `hostName`. Otherwise a site that points
/// its own name at this computer could read our replies. Another site may link to the front page, and do nothing else.
void requireOwnSite(const HttpRequest& request, const QString& hostName);

} // namespace movalab
