#include "net/web/http_server.h"

#include "net/listening.h"
#include "net/web/own_site.h"

#include <QTcpSocket>

namespace movalab {

HttpServer::HttpServer(WebSite& site, const Endpoint& endpoint, QString hostName, const HttpLimits& limits)
    : m_site(site), m_hostName(std::move(hostName)), m_limits(limits)
{
    listenOn(m_listener, endpoint);
    m_limits.connections = affordableShareOfSockets(limits.connections);
    // The call is queued, so that a flood of new connections leaves time for the window and for the open ones.
    connect(&m_listener, &QTcpServer::newConnection, this, &HttpServer::acceptVisitors, Qt::QueuedConnection);
    m_listener.setMaxPendingConnections(16);
}

Endpoint HttpServer::endpoint() const
{
    return {m_listener.serverAddress().toString(), m_listener.serverPort()};
}

void HttpServer::acceptVisitors()
{
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        if (m_connections.size() >= m_limits.connections) {
            mostExpendable([](const HttpConnection&) { return 1; })->drop();
        }
        const HttpConnection::Handlers handlers{std::bind_front(&HttpServer::admit, this),
                                                [this](HttpExchange& exchange) { m_site.handle(exchange); }};
        auto* connection = new HttpConnection(socket, handlers, m_limits, this);
        m_connections.insert(connection);
        connect(connection, &HttpConnection::dropped, this, [this, connection] { m_connections.erase(connection); });
    }
}

void HttpServer::admit(const HttpConnection& connection, const HttpRequest& request)
{
    requireOwnSite(request, m_hostName);
    if (request.method != "GET" && request.method != "POST" && request.method != "HEAD") {
        throw HttpRefusal(HttpStatus::MethodNotAllowed, "method-not-allowed");
    }
    if (request.contentLength > m_site.mostBodyBytes(request)) {
        throw HttpRefusal(HttpStatus::ContentTooLarge, "body-too-large");
    }
    while (request.contentLength > 0 && heldBodyBytes() + request.contentLength > m_limits.bodyBytes) {
        HttpConnection* holder = mostExpendable(&HttpConnection::bodyBytes);
        if (!holder || holder->peer() == connection.peer()) {
            throw HttpRefusal(HttpStatus::Unavailable, "busy");
        }
        holder->drop();
    }
}

qint64 HttpServer::heldBodyBytes() const
{
    qint64 total = 0;
    for (const HttpConnection* connection : m_connections) {
        total += connection->bodyBytes();
    }
    return total;
}

HttpConnection* HttpServer::mostExpendable(const std::function<qint64(const HttpConnection&)>& weightOf) const
{
    QHash<QHostAddress, qint64> weights;
    for (const HttpConnection* connection : m_connections) {
        weights[connection->peer()] += weightOf(*connection);
    }
    HttpConnection* chosen = nullptr;
    std::tuple<qint64, bool, qint64> chosenRank;
    for (HttpConnection* connection : m_connections) {
        const std::tuple rank{weights.value(connection->peer()), connection->isIdle(),
                              connection->millisecondsInStage()};
        if (weightOf(*connection) > 0 && (!chosen || rank > chosenRank)) {
            chosen = connection;
            chosenRank = rank;
        }
    }
    return chosen;
}

} // namespace movalab
