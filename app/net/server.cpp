#include "net/server.h"

#include "net/connection.h"
#include "schemes/schemes.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace movalab {

std::shared_ptr<const Service> prepareService(const SecretKeyPtr& key, const QString& home, Progress& progress)
{
    const auto budget = std::make_shared<Budget>(home, key->publicKey());
    std::ignore = budget->state();
    const Signer signer = makeSigner(key, {}, progress);
    return std::make_shared<Service>(Service{signer, ReplyDelays::calibrated(signer, progress), budget});
}

Server::Server(std::shared_ptr<const Service> service, const Endpoint& endpoint, const ServerLimits& limits)
    : m_service(std::move(service)), m_limits(limits)
{
    // Each can hold a whole message, parsed.
    m_workers.setMaxThreadCount(std::min(QThread::idealThreadCount(), 4));
    const QHostAddress address = endpoint.host == u"localhost" ? QHostAddress::LocalHost : QHostAddress(endpoint.host);
    if (address.isNull()) {
        throw UserError(
            Tr::tr("“%1” is not an IP address. Use 127.0.0.1 for this computer only, or 0.0.0.0 for the local network.")
                .arg(printable(endpoint.host, 60)));
    }
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(1024); // a whole class connects in the same second
    if (!m_listener.listen(address, endpoint.port)) {
        throw UserError(
            Tr::tr("Cannot listen on %1 (%2). Try another port.").arg(endpoint.text(), m_listener.errorString()));
    }
    connect(&m_listener, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
            admit(socket);
        }
    });
    // Qt stops accepting after an error, such as having no file handle left.
    connect(&m_listener, &QTcpServer::acceptError, this, [this] {
        dropMost(&Connection::idleMilliseconds);
        QTimer::singleShot(std::chrono::milliseconds(50), &m_listener, &QTcpServer::resumeAccepting);
    });
}

Server::~Server()
{
    // Before the workers are waited for, so that their work is cancelled.
    qDeleteAll(findChildren<Connection*>(Qt::FindDirectChildrenOnly));
}

Endpoint Server::endpoint() const
{
    return {m_listener.serverAddress().toString(), m_listener.serverPort()};
}

void Server::setAsksFirst(bool asks)
{
    m_asksFirst = asks;
    if (!asks) {
        decideAll(true);
    }
}

void Server::decide(long visit, bool approved)
{
    if (const auto found = m_open.find(visit); found != m_open.end()) {
        found->second->decide(approved);
    }
}

void Server::decideAll(bool approved)
{
    for (const auto& [number, connection] : m_open) {
        connection->decide(approved);
    }
}

void Server::admit(QTcpSocket* socket)
{
    if (m_open.size() >= m_limits.visitors) {
        dropMost(&Connection::idleMilliseconds);
    }
    auto* connection = new Connection(socket, ++m_visitCount, m_service, m_workers, m_limits.patience,
                                      m_open.size() < m_limits.records, this);
    m_open[m_visitCount] = connection;
    connect(connection, &Connection::troubled, this, &Server::troubled);
    connect(connection, &Connection::changed, this, [this, connection] { follow(*connection); });
    connect(connection, &Connection::received, this, [this](qint64 bytes) {
        m_receivedBytes += bytes;
        while (m_receivedBytes > m_limits.receivedBytes && !m_open.empty()) {
            dropMost(&Connection::receivedBytes);
        }
    });
}

void Server::follow(Connection& connection)
{
    const Visit& visit = connection.visit();
    if (visit.status == Visit::Status::AwaitsApproval && !m_asksFirst) {
        connection.decide(true);
        return;
    }
    if (visit.isOver() && m_open.erase(visit.number) > 0) {
        m_receivedBytes -= connection.receivedBytes();
    }
    emit visitChanged(visit);
}

void Server::dropMost(qint64 (Connection::*measure)() const)
{
    // Someone who has not even asked goes before anyone who has.
    const auto most = std::ranges::max_element(m_open, {}, [measure](const auto& entry) {
        const bool isIdler = measure == &Connection::idleMilliseconds && !entry.second->visit().request;
        return std::pair(isIdler, (entry.second->*measure)());
    });
    if (most != m_open.end()) {
        most->second->drop(Visit::Status::Crowded);
    }
}

} // namespace movalab
