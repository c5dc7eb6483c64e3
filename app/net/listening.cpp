#include "net/listening.h"

#include <QNetworkProxy>
#include <QTcpServer>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/resource.h>
#endif

namespace movalab {

void listenOn(QTcpServer& listener, const Endpoint& endpoint)
{
    const QHostAddress address = endpoint.host == u"localhost" ? QHostAddress::LocalHost : QHostAddress(endpoint.host);
    if (address.isNull()) {
        throw UserError(
            Tr::tr("“%1” is not an IP address. Use 127.0.0.1 for this computer only, or 0.0.0.0 for the local network.")
                .arg(printable(endpoint.host, 60)));
    }
    listener.setProxy(QNetworkProxy::NoProxy);
    // Qt accepts no further client while one is pending, so the others stay in the backlog and use no file handle.
    listener.setMaxPendingConnections(1);
    listener.setListenBacklogSize(4096);
    if (!listener.listen(address, endpoint.port)) {
        throw UserError(
            Tr::tr("Cannot listen on %1 (%2). Try another port.").arg(endpoint.text(), listener.errorString()));
    }
}

std::size_t affordableSockets(std::size_t wanted)
{
#ifdef Q_OS_UNIX
    // Qt aborts if a new thread cannot get a handle, so some must always be left.
    constexpr rlim_t spare = 40;
    constexpr rlim_t usualLimit = 1024;
    const rlim_t enough = wanted + usualLimit;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    if (const rlimit raised{std::min(enough, limit.rlim_max), limit.rlim_max};
        raised.rlim_cur > limit.rlim_cur && setrlimit(RLIMIT_NOFILE, &raised) == 0) {
        limit = raised;
    }
    rlim_t unused = 0;
    for (rlim_t handle = 0; handle < std::min(enough, limit.rlim_cur); ++handle) {
        unused += fcntl(static_cast<int>(handle), F_GETFD) < 0 ? 1 : 0;
    }
    return std::min<rlim_t>(wanted, unused > spare ? unused - spare : 1);
#else
    return wanted;
#endif
}

std::size_t affordableShareOfSockets(std::size_t wanted)
{
    return (affordableSockets(2 * wanted) + 1) / 2;
}

} // namespace movalab
