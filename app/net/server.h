#pragma once

#include "net/endpoint.h"
#include "net/signer_seat.h"

#include <QTcpServer>
#include <QThreadPool>

#include <map>

namespace movalab {

class Connection;

/// Makes a key ready to be served, which takes a moment. Throws UserError if its budget cannot be read.
[[nodiscard]] std::shared_ptr<const Service> prepareService(const SecretKeyPtr& key, const QString& home,

                                                            Progress& progress = Progress::unwatched());

struct ServerLimits {
    /// For each whole message, so a trickle does not hold a place either.
    std::chrono::milliseconds patience{30'000};
    /// Beyond these, the visitor who has been idle longest, or has sent most, makes room.
    std::size_t visitors = 600;
    qint64 receivedBytes = qint64{128} << 20;
    /// How many open runs may keep a record for stepping through, which triples their memory.
    std::size_t records = 0;
};

/// Answers requests for one key. Its own thread only moves bytes; the work is done on others.
class Server : public QObject {
    Q_OBJECT

public:
    /// Listens at once; port 0 takes any that is free. Throws UserError.
    Server(std::shared_ptr<const Service> service, const Endpoint& endpoint, const ServerLimits& limits = {});
    ~Server() override;

    [[nodiscard]] Endpoint endpoint() const;
    [[nodiscard]] const Service& service() const { return *m_service; }

    /// Otherwise every request is approved, those that are waiting too.
    void setAsksFirst(bool asks);
    void decide(long visit, bool approved);
    void decideAll(bool approved);

signals:
    void visitChanged(const movalab::Visit& visit);
    /// Plain text on a fault on this side, such as a full disk.
    void troubled(const QString& message);

private:
    void admit(QTcpSocket* socket);
    void follow(Connection& connection);
    void dropMost(qint64 (Connection::*measure)() const);

    std::shared_ptr<const Service> m_service;
    ServerLimits m_limits;
    bool m_asksFirst = false;
    long m_visitCount = 0;
    /// Those whose runs are not over, and what they have sent between them.
    std::map<long, Connection*> m_open;
    qint64 m_receivedBytes = 0;
    QThreadPool m_workers;
    QTcpServer m_listener;
};

} // namespace movalab
