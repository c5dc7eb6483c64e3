#include "net/web/web_run.h"

#include "base/encoding.h"
#include "storage/wire_line.h"

namespace movalab {
namespace {

/// After this time without a reply, a phone is told to wait, and posts its message again.
constexpr std::chrono::seconds longestReplyWait{4};

HttpRefusal runOver()
{
    return {HttpStatus::Conflict, "run-over"};
}

} // namespace

/// The server's side of a WebRun. Either may outlive the other.
class WebRun::Line : public Channel {
public:
    Line(WebRun* run, const QHostAddress& peer) : m_run(run), m_peer(peer) {}

    [[nodiscard]] QHostAddress peer() const override { return m_peer; }
    [[nodiscard]] bool isOpen() const override { return m_run && !m_run->m_isOver; }
    [[nodiscard]] QByteArray readAll() override { return m_run ? std::exchange(m_run->m_unread, {}) : QByteArray(); }
    // A body is read whole before it gets here.
    bool limitUnread(qint64 /*bytes*/) override { return false; }

    void write(const QByteArray& line) override
    {
        if (m_run) {
            m_run->takeReply(line);
        }
    }

    void close() override
    {
        abort();
        emit closed();
    }

    void abort() override
    {
        if (m_run) {
            m_run->endWaiting();
        }
    }

private:
    QPointer<WebRun> m_run;
    QHostAddress m_peer;
};

WebRun::~WebRun()
{
    endWaiting();
    if (m_channel) {
        m_channel->close();
    }
}

std::unique_ptr<Channel> WebRun::makeChannel(const QHostAddress& peer)
{
    auto line = std::make_unique<Line>(this, peer);
    m_channel = line.get();
    return line;
}

qint64 WebRun::mostBytes() const
{
    return m_moves.empty() || m_moves.front().reply.isEmpty() ? 0 : m_mostBytes;
}

void WebRun::post(std::size_t move, HttpExchange& exchange)
{
    const QByteArray& message = exchange.request().body;
    const Digest digest = sha256(viewOf(message));
    const bool isRepeat = move < m_moves.size();
    if (isRepeat && m_moves[move].messageDigest != digest) {
        throw HttpRefusal(HttpStatus::Conflict, "other-message");
    }
    if (isRepeat && !m_moves[move].reply.isEmpty()) {
        exchange.respond(HttpResponse::json(m_moves[move].reply));
        return;
    }
    if (m_isOver || !m_channel) {
        throw runOver();
    }
    if (!isRepeat && (move != m_moves.size() || move >= moveCount || (move > 0 && m_moves.back().reply.isEmpty()))) {
        throw HttpRefusal(HttpStatus::Conflict, "out-of-turn");
    }
    m_waiting.removeAll(nullptr);
    m_waiting << &exchange;
    exchange.respondAfter(longestReplyWait, HttpResponse::json(encodeLine(Waiting{})));
    if (!isRepeat) {
        m_moves.push_back({digest});
        // A body is one message, however it is laid out.
        m_unread = QByteArray(message).replace('\n', ' ') + '\n';
        emit m_channel->readable();
    }
}

void WebRun::takeReply(const QByteArray& line)
{
    if (line.isEmpty() || line == encodeLine(Waiting{}) || m_moves.empty() || !m_moves.back().reply.isEmpty()) {
        return;
    }
    m_moves.back().reply = line;
    for (const QPointer<HttpExchange>& exchange : std::exchange(m_waiting, {})) {
        if (exchange) {
            exchange->respond(HttpResponse::json(line));
        }
    }
}

void WebRun::endWaiting()
{
    m_isOver = true;
    m_unread.clear();
    for (const QPointer<HttpExchange>& exchange : std::exchange(m_waiting, {})) {
        if (exchange) {
            exchange->respond(runOver().response);
        }
    }
}

} // namespace movalab
