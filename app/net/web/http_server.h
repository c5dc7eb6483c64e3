#pragma once

#include "net/endpoint.h"
#include "net/web/http_connection.h"

#include <QTcpServer>

#include <set>

namespace movalab {

/// A small web server that runs on its owner's thread, and never blocks it.
///
/// When connections or memory run short, the address that holds the most gives some up. So one visitor cannot crowd out
/// a class, and a class behind one router can still use all that there is.
class HttpServer : public QObject {
public:
    /// Listens at once; port 0 takes any that is free. `hostName` is a name under which this computer may be asked
    /// besides its addresses; see requireOwnSite(). The site must outlive the server. Throws UserError.
    HttpServer(WebSite& site, const Endpoint& endpoint, QString hostName = {}, const HttpLimits& limits = {});

    [[nodiscard]] Endpoint endpoint() const;

private:
    void acceptVisitors();
    void admit(const HttpConnection& connection, const HttpRequest& request);
    /// The connection to close first, among those of the address whose connections weigh the most.
    /// It is null if none has any weight.
    [[nodiscard]] HttpConnection* mostExpendable(const std::function<qint64(const HttpConnection&)>& weightOf) const;
    [[nodiscard]] qint64 heldBodyBytes() const;

    WebSite& m_site;
    QString m_hostName;
    HttpLimits m_limits;
    std::set<HttpConnection*> m_connections;
    QTcpServer m_listener;
};

} // namespace movalab
