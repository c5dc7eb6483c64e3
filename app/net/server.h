#pragma once

#include "net/channel.h"
#include "net/endpoint.h"
#include "net/run_queue.h"
#include "net/signer_session.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QThreadPool>
#include <QTimer>

#include <map>
#include <set>

namespace movalab {

class Connection;

/// Makes a key ready to be served, which takes a moment. Throws UserError if its budget cannot be read.
[[nodiscard]] std::shared_ptr<const SignerService> prepareService(const mova::SecretKeyPtr& key, const QString& home,
                                                                  Progress& progress = Progress::unwatched());

/// The limits on time and memory that keep slow or hostile clients from blocking the server.
struct ServerLimits {
    /// The time that a client has for each whole message, so that sending slowly cannot hold a connection open.
    std::chrono::milliseconds timeout{30'000};
    /// While others wait, a run that is idle this long gives back its unused room, and a client that has sent no
    /// request in this time is disconnected.
    std::chrono::milliseconds grace{3'000};
    /// While others wait and their queue does not move, a run that has stalled this long is dropped.
    std::chrono::milliseconds stall{10'000};
    /// Beyond this many requests that are open at once, a new one is refused as busy.
    std::size_t requests = 2000;
    /// The most open sockets, unless the open-file limit allows fewer. Further clients wait in the system's backlog.
    std::size_t sockets = 4000;
    /// The memory that may be reserved for the messages of all running proofs.
    qint64 roomBytes = qint64{96} << 20;
    /// The bytes that all clients together may send beyond their room: three messages of the greatest length,
    /// and a little more.
    qint64 surplusBytes = qint64{50} << 20;
    /// How many open runs may keep a record for the walkthrough, which triples their memory.
    std::size_t records = 0;
    /// Whether the lecture hall's web server may need sockets too.
    bool sharesSockets = false;
};

/// The signer's server, which confirms and denies signatures. Its clients connect over TCP, or are handed to it by the
/// lecture hall. Each gets a Connection, which moves bytes on the server's thread, and a SignerSession, which does the
/// arithmetic on worker threads.
///
/// A client waits for three things in turn: a socket, the approval of its request, and "room", which is memory reserved
/// for the messages of its run (see RunQueue). Only then is the request charged to the key's Budget and answered. While
/// others wait, idle clients lose their room or their socket, as ServerLimits sets out.
class Server : public QObject {
    Q_OBJECT

public:
    explicit Server(const ServerLimits& limits = {});
    /// Calls listen() at once.
    Server(std::shared_ptr<const SignerService> service, const Endpoint& endpoint, const ServerLimits& limits = {});
    ~Server() override;

    /// Answers TCP clients with this service. Port 0 takes any that is free. Throws UserError.
    void listen(std::shared_ptr<const SignerService> service, const Endpoint& endpoint);
    /// Breaks off the runs of the TCP clients, and accepts no more.
    void stopListening();
    [[nodiscard]] bool isListening() const { return m_listener.isListening(); }
    /// These two require a server that is listening.
    [[nodiscard]] Endpoint endpoint() const;
    [[nodiscard]] const SignerService& service() const { return *m_service; }

    /// Takes a student's run, which from here on is treated like any other. Returns the number of its RequestRecord.
    long admitStudent(std::unique_ptr<Channel> channel, std::shared_ptr<const SignerService> service,
                      RequestRecord::Student student);

    [[nodiscard]] bool asksFirst() const { return m_asksFirst; }
    /// Sets whether each request waits for decide(). Turning this off approves every request,
    /// including those that are already waiting.
    void setAsksFirst(bool asks);
    /// Approves or declines the waiting request whose RequestRecord has this number.
    void decide(long number, bool approved);
    void decideAll(bool approved);
    /// How many requests wait for decide().
    [[nodiscard]] long waitingCount() const;

signals:
    void requestChanged(const movalab::RequestRecord& record);
    void asksFirstChanged(bool asks);
    /// Reports a fault on the signer's side, such as a full disk.
    void failed(const QString& message);

private:
    /// Whether each of the two queues has clients waiting, and has not moved for the grace period.
    struct BlockedQueues {
        bool forRoom;
        bool forSockets;
    };

    [[nodiscard]] BlockedQueues blockedQueues() const;
    void acceptClients();
    Connection& admit(std::unique_ptr<Channel> channel, std::shared_ptr<const SignerService> service,
                      std::optional<RequestRecord::Student> student);
    void follow(Connection& connection);
    void startQueuedRuns();
    /// Takes back an idle client's room or socket, if others are waiting for it.
    void reclaimFrom(Connection& connection, BlockedQueues blocked);
    void reclaimFromAll();
    void limitSurplus();

    std::shared_ptr<const SignerService> m_service;
    ServerLimits m_limits;
    bool m_asksFirst = false;
    long m_connectionCount = 0;
    /// The connections whose runs are not over, by number.
    std::map<long, Connection*> m_open;
    /// The numbers of the open connections that count towards ServerLimits::requests.
    std::set<long> m_requests;
    /// The number of open sockets, including those that are still closing.
    std::size_t m_socketCount = 0;
    RunQueue m_queue;
    QElapsedTimer m_sinceAccepted;
    QElapsedTimer m_sinceStarted;
    QTimer m_reclaiming;
    QThreadPool m_workers;
    QTcpServer m_listener;
};

} // namespace movalab
