#pragma once

#include "base/bytes.h"
#include "net/channel.h"
#include "net/web/http_exchange.h"

#include <QPointer>

namespace movalab {

/// One run over HTTP. The verifier posts her three messages one at a time, and each response is the signer's reply.
///
/// A phone may lose a response, and post its message again. It then gets the stored reply, and the signer hears nothing
/// of it. Another message for the same move is refused, so a signer is never rewound.
class WebRun : public QObject {
public:
    /// The verifier's moves: the request, the challenge and the coins.
    static constexpr std::size_t moveCount = 3;

    /// `mostBytes` limits each message after the request.
    WebRun(QByteArray id, qint64 mostBytes) : m_id(std::move(id)), m_mostBytes(mostBytes) {}
    /// Breaks the run off if it is not over.
    ~WebRun() override;

    /// The line that the server reads this run from. It may be made only once.
    [[nodiscard]] std::unique_ptr<Channel> makeChannel(const QHostAddress& peer);

    [[nodiscard]] const QByteArray& id() const { return m_id; }
    /// The longest message that the verifier may post now. It is 0 until the signer has accepted her request.
    [[nodiscard]] qint64 mostBytes() const;
    /// Takes the message of this move, counting from 0. Throws HttpRefusal.
    void post(std::size_t move, HttpExchange& exchange);

private:
    class Line;

    /// One of the verifier's messages, with what became of it.
    struct Move {
        Digest messageDigest;
        QByteArray reply{};
    };

    void takeReply(const QByteArray& line);
    /// Tells the requests that wait for a reply that none will come.
    void endWaiting();

    QByteArray m_id;
    qint64 m_mostBytes;
    QPointer<Channel> m_channel;
    /// The message that the server has not read yet.
    QByteArray m_unread;
    std::vector<Move> m_moves;
    /// The requests that wait for the reply to the latest move.
    QList<QPointer<HttpExchange>> m_waiting;
    bool m_isOver = false;
};

} // namespace movalab
