#pragma once

#include "net/signer_seat.h"
#include "store/wire_line.h"

#include <QElapsedTimer>
#include <QTimer>

class QTcpSocket;
class QThreadPool;

namespace movalab {

/// Carries one visitor's lines to a seat and back, without ever blocking its own thread. It deletes itself.
class Connection : public QObject {
    Q_OBJECT

public:
    /// It takes the socket. A visitor has `patience` for each whole message.
    Connection(QTcpSocket* socket, long number, std::shared_ptr<const Service> service, QThreadPool& workers,
               std::chrono::milliseconds patience, bool keepsRecord, QObject* parent);
    ~Connection() override;

    [[nodiscard]] const Visit& visit() const { return m_visit; }
    /// All that it has been sent, which bounds the memory that it holds.
    [[nodiscard]] qint64 receivedBytes() const { return m_receivedBytes; }
    /// Since the run last moved on.
    [[nodiscard]] qint64 idleMilliseconds() const { return m_sinceProgress.elapsed(); }

    /// Does nothing unless the request awaits approval.
    void decide(bool approved);
    void drop(Visit::Status why);

signals:
    void changed();
    void received(qint64 bytes);
    void troubled(const QString& message);

private:
    void read();
    void goOn();
    void work(std::function<SignerSeat::Turn(SignerSeat&)> task);
    void endTurn(const SignerSeat::Turn& turn);
    void setStatus(Visit::Status status);

    QTcpSocket* m_socket;
    QThreadPool& m_workers;
    std::shared_ptr<SignerSeat> m_seat;
    Visit m_visit;
    LineCutter m_lines;
    qint64 m_receivedBytes = 0;
    /// The seat is at work, or its reply is being held back.
    bool m_isBusy = false;
    bool m_wasOversized = false;
    std::optional<bool> m_decision;
    QElapsedTimer m_sinceProgress;
    QTimer m_silence;
    QTimer m_reassurance;
};

} // namespace movalab
