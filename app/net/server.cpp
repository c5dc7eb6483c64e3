#include "net/server.h"

#include "net/connection.h"
#include "net/listening.h"
#include "net/tcp_channel.h"
#include "registry/registry.h"

namespace movalab {

std::shared_ptr<const SignerService> prepareService(const mova::SecretKeyPtr& key, const QString& home,
                                                    Progress& progress)
{
    const auto budget = std::make_shared<Budget>(home, key->publicKey());
    std::ignore = budget->state(progress);
    const mova::Signer signer = registry::makeSigner(key, {}, progress);
    return std::make_shared<SignerService>(SignerService{signer, ReplyDelays::calibrated(signer, progress), budget});
}

Server::Server(const ServerLimits& limits) : m_limits(limits), m_queue(limits.roomBytes)
{
    // The workers are few, because each may hold a whole parsed message in memory.
    m_workers.setMaxThreadCount(std::min(QThread::idealThreadCount(), 4));
    connect(&m_listener, &QTcpServer::newConnection, this, &Server::acceptClients);
    connect(&m_reclaiming, &QTimer::timeout, this, &Server::reclaimFromAll);
    m_reclaiming.setInterval(limits.grace / 10);
    m_sinceAccepted.start();
    m_sinceStarted.start();
}

Server::Server(std::shared_ptr<const SignerService> service, const Endpoint& endpoint, const ServerLimits& limits)
    : Server(limits)
{
    listen(std::move(service), endpoint);
}

Server::~Server()
{
    m_listener.close();
    // Deleting the connections cancels their work, so it must come before the thread pool waits for its workers.
    qDeleteAll(findChildren<Connection*>(Qt::FindDirectChildrenOnly));
}

void Server::listen(std::shared_ptr<const SignerService> service, const Endpoint& endpoint)
{
    listenOn(m_listener, endpoint);
    m_service = std::move(service);
    m_limits.sockets = (m_limits.sharesSockets ? affordableShareOfSockets : affordableSockets)(m_limits.sockets);
}

void Server::stopListening()
{
    m_listener.close();
    m_service.reset();
    // The loop runs over a copy, since dropping a client changes the map.
    for (const auto& [number, connection] : std::map(m_open)) {
        if (!connection->record().student) {
            connection->drop(RequestRecord::Status::BrokenOff);
        }
    }
}

Endpoint Server::endpoint() const
{
    return {m_listener.serverAddress().toString(), m_listener.serverPort()};
}

void Server::setAsksFirst(bool asks)
{
    if (std::exchange(m_asksFirst, asks) != asks) {
        emit asksFirstChanged(asks);
    }
    if (!asks) {
        decideAll(true);
    }
}

void Server::decide(long number, bool approved)
{
    if (const auto found = m_open.find(number); found != m_open.end()) {
        approved ? found->second->approve() : found->second->refuse(mova::Refusal::Reason::Declined);
    }
}

void Server::decideAll(bool approved)
{
    for (const auto& [number, connection] : m_open) {
        decide(number, approved);
    }
}

long Server::waitingCount() const
{
    return static_cast<long>(std::ranges::count(m_open, RequestRecord::Status::AwaitsApproval,
                                                [](const auto& entry) { return entry.second->record().status; }));
}

void Server::acceptClients()
{
    while (m_socketCount < m_limits.sockets && m_listener.hasPendingConnections()) {
        const Connection& connection =
            admit(std::make_unique<TcpChannel>(m_listener.nextPendingConnection()), m_service, std::nullopt);
        ++m_socketCount;
        m_sinceAccepted.start();
        connect(&connection, &QObject::destroyed, this, [this] {
            --m_socketCount;
            acceptClients();
        });
    }
}

long Server::admitStudent(std::unique_ptr<Channel> channel, std::shared_ptr<const SignerService> service,
                          RequestRecord::Student student)
{
    return admit(std::move(channel), std::move(service), student).record().number;
}

Connection& Server::admit(std::unique_ptr<Channel> channel, std::shared_ptr<const SignerService> service,
                          std::optional<RequestRecord::Student> student)
{
    RequestRecord record{++m_connectionCount, QDateTime::currentDateTime(), channel->peer().toString(),
                         service->signer.key(), student};
    auto* connection = new Connection(std::move(channel), std::move(record), std::move(service), m_workers,
                                      m_limits.timeout, m_open.size() < m_limits.records, this);
    m_open[m_connectionCount] = connection;
    if (!m_reclaiming.isActive()) {
        m_reclaiming.start();
    }
    connect(connection, &Connection::failed, this, &Server::failed);
    connect(connection, &Connection::changed, this, [this, connection] { follow(*connection); });
    connect(connection, &Connection::waited, this, [this, connection] { reclaimFrom(*connection, blockedQueues()); });
    connect(connection, &Connection::sentSurplus, this, &Server::limitSurplus);
    connect(connection, &Connection::roomWanted, this, [this, connection] {
        m_queue.add(connection->record().number, connection->record().address, connection->runBytes());
        startQueuedRuns();
    });
    return *connection;
}

void Server::follow(Connection& connection)
{
    const RequestRecord& record = connection.record();
    if (record.status == RequestRecord::Status::AwaitsApproval) {
        if (m_requests.size() >= m_limits.requests) {
            connection.refuse(mova::Refusal::Reason::Busy);
            return;
        }
        m_requests.insert(record.number);
        if (!m_asksFirst) {
            connection.approve();
            return;
        }
    }
    if (record.isOver()) {
        m_open.erase(record.number);
        m_requests.erase(record.number);
        m_queue.remove(record.number);
        startQueuedRuns();
    }
    emit requestChanged(record);
}

void Server::startQueuedRuns()
{
    while (const std::optional<long> next = m_queue.admitNext()) {
        m_sinceStarted.start();
        m_open.at(*next)->grantRoom();
    }
}

Server::BlockedQueues Server::blockedQueues() const
{
    const qint64 grace = m_limits.grace.count();
    return {m_queue.hasWaiting() && m_sinceStarted.hasExpired(grace),
            m_listener.hasPendingConnections() && m_sinceAccepted.hasExpired(grace)};
}

void Server::reclaimFrom(Connection& connection, BlockedQueues blocked)
{
    const bool holdsWantedRoom = m_queue.hasWaiting() && connection.hasRoom();
    if (holdsWantedRoom && connection.timeOwingMessage() > m_limits.grace && connection.giveRoomBack()) {
        m_queue.remove(connection.record().number);
        startQueuedRuns();
        return;
    }
    // A slow client is dropped only if the queue has stopped. As long as it moves, everyone is served in the end.
    const bool blocksOthers =
        (holdsWantedRoom && blocked.forRoom) || (blocked.forSockets && !connection.record().student);
    const bool hasStalled = connection.record().request ? connection.timeStalled() > m_limits.stall ||
                                                              connection.timeOwingMessage() > m_limits.timeout
                                                        : connection.timeOwingMessage() > m_limits.grace;
    if (blocksOthers && hasStalled) {
        connection.drop(RequestRecord::Status::Stalled);
    }
}

void Server::reclaimFromAll()
{
    if (m_open.empty()) {
        m_reclaiming.stop();
    }
    if (!m_queue.hasWaiting() && !m_listener.hasPendingConnections()) {
        return;
    }
    const BlockedQueues blocked = blockedQueues();
    // The loop runs over a copy, since dropping a client changes the map.
    for (const auto& [number, connection] : std::map(m_open)) {
        reclaimFrom(*connection, blocked);
    }
}

void Server::limitSurplus()
{
    qint64 total = 0;
    Connection* worst = nullptr;
    for (const auto& [number, connection] : m_open) {
        total += connection->surplusBytes();
        worst = !worst || connection->surplusBytes() > worst->surplusBytes() ? connection : worst;
    }
    if (total > m_limits.surplusBytes) {
        worst->drop(RequestRecord::Status::Oversized);
    }
}

} // namespace movalab
