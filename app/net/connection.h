#pragma once

#include "net/channel.h"
#include "net/signer_session.h"
#include "storage/wire_line.h"

#include <QElapsedTimer>
#include <QTimer>

class QThreadPool;

namespace movalab {

/// The server's end of one client's Channel. It passes each line from the client to a SignerSession on a worker thread,
/// and writes back the reply, without ever blocking its own thread. It deletes itself when the channel closes.
///
/// While the next move is the signer's, it sends "wait" messages so that the client does not time out. "Room" is the
/// memory that the server reserves for a run's messages; see Server.
class Connection : public QObject {
    Q_OBJECT

public:
    /// `record` has what is known before the client has spoken. The client has `timeout` to send each whole message.
    Connection(std::unique_ptr<Channel> channel, RequestRecord record, std::shared_ptr<const SignerService> service,
               QThreadPool& workers, std::chrono::milliseconds timeout, bool keepsRecord, QObject* parent);
    ~Connection() override;

    [[nodiscard]] const RequestRecord& record() const { return m_record; }
    /// The bytes that the server must reserve for this client's run. It is 0 until the request has arrived.
    [[nodiscard]] qint64 runBytes() const { return m_runBytes; }
    [[nodiscard]] bool hasRoom() const { return m_room == Room::Reserved; }
    /// The bytes that the client has sent beyond the allowance for a request and the reserved room.
    /// An honest client has none.
    [[nodiscard]] qint64 surplusBytes() const;
    /// How long the server has been waiting for the client's next message. A "wait" does not count as a message.
    [[nodiscard]] std::chrono::milliseconds timeOwingMessage() const;
    /// Like timeOwingMessage(), but it restarts from 0 whenever a sizeable part of the message arrives.
    [[nodiscard]] std::chrono::milliseconds timeStalled() const;

    /// approve() and refuse() do nothing unless the request awaits approval. An approved request joins the queue for
    /// room, and is not yet charged to the budget.
    void approve();
    void refuse(mova::Refusal::Reason reason);
    /// Tells the connection that its room is reserved. That starts the queued run,
    /// or resumes one that gave its room back.
    void grantRoom();
    /// Gives up the reserved room if the client has not used it yet, and returns whether it did. That happens at most
    /// once, and only on a channel that can hold the client's data back. The run stays alive, and asks for room again
    /// when the client sends a long message.
    [[nodiscard]] bool giveRoomBack();
    /// Closes the channel at once. `why` becomes the request's status, unless the run was already over.
    void drop(RequestRecord::Status why);

signals:
    void changed();
    void roomWanted();
    void sentSurplus();
    /// The client sent a "wait" message.
    void waited();
    void failed(const QString& message);

private:
    enum class Room { None, Wanted, Reserved, GivenBack };
    using Task = std::function<SignerSession::Turn(SignerSession&)>;

    [[nodiscard]] bool isSignersMove() const;
    void read();
    void goOn();
    void work(Task task);
    void endTurn(const SignerSession::Turn& turn);
    void close();
    void setTimers();
    void setStatus(RequestRecord::Status status);

    std::unique_ptr<Channel> m_channel;
    QThreadPool& m_workers;
    std::shared_ptr<const SignerService> m_service;
    std::shared_ptr<SignerSession> m_session;
    bool m_keepsRecord;
    RequestRecord m_record;
    LineCutter m_lines;
    /// All bytes received apart from "wait" messages. This count bounds the memory that the run holds.
    qint64 m_receivedBytes = 0;
    qint64 m_lastLineBytes = 0;
    qint64 m_runBytes = 0;
    Room m_room = Room::None;
    bool m_hasGivenRoomBack = false;
    /// Whether a worker is running the session, or the session's reply is being held back.
    bool m_isBusy = false;
    bool m_wasOversized = false;
    /// The approval or refusal to carry out as soon as the session is no longer busy.
    Task m_decision;
    QElapsedTimer m_sinceProgress;
    QElapsedTimer m_sinceData;
    QTimer m_silenceTimer;
    QTimer m_waitTimer;
};

} // namespace movalab
