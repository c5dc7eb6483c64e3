#pragma once

#include "common/user_error.h"

#include <QHostAddress>

namespace movalab {

/// A host and a TCP port at which a signer listens.
struct Endpoint {
    static constexpr quint16 usualPort = 7420;

    QString host = u"127.0.0.1"_s;
    quint16 port = usualPort;

    /// Reads "host", "host:port", ":port" or "[::1]:port". Throws UserError.
    [[nodiscard]] static Endpoint parse(const QString& typed, quint16 defaultPort = usualPort);
    [[nodiscard]] QString text() const;
};

/// Converts an IPv4 address that the system gives in IPv6 form back to IPv4. Other addresses stay as they are.
[[nodiscard]] QHostAddress plainAddress(const QHostAddress& address);

} // namespace movalab
