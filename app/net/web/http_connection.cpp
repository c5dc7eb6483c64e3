#include "net/web/http_connection.h"

#include "net/endpoint.h"

#include <QTcpSocket>

namespace movalab {
namespace {

/// The most that a client can send ahead of what the server is ready to read.
constexpr qint64 httpBufferBytes = 16 << 10;
/// The time for which a refused client may go on sending. Closing sooner could make it lose the refusal.
constexpr std::chrono::seconds lingerTime{2};

} // namespace

HttpConnection::HttpConnection(QTcpSocket* socket, Handlers handlers, const HttpLimits& limits, QObject* parent)
    : QObject(parent),
      m_socket(socket),
      m_peer(plainAddress(socket->peerAddress())),
      m_handlers(std::move(handlers)),
      m_limits(limits)
{
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(httpBufferBytes);
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, &HttpConnection::drop);
    connect(socket, &QTcpSocket::disconnected, this, &HttpConnection::drop);
    connect(socket, &QTcpSocket::readyRead, this, &HttpConnection::read);
    connect(socket, &QTcpSocket::bytesWritten, this, &HttpConnection::finishWriting);
    enter(Stage::Header);
    // A socket that waited to be accepted may have data already, and will not signal that again.
    QTimer::singleShot(0, this, &HttpConnection::read);
}

HttpConnection::~HttpConnection()
{
    m_socket->disconnect(this);
}

void HttpConnection::drop()
{
    if (m_stage != Stage::Dropped) {
        enter(Stage::Dropped);
        m_socket->disconnect(this);
        m_socket->abort();
        emit dropped();
        deleteLater();
    }
}

void HttpConnection::enter(Stage stage)
{
    m_stage = stage;
    m_sinceStageBegan.start();
    switch (stage) {
    case Stage::Header:
        m_reader = std::make_unique<HttpReader>();
        m_hasWholeRequest = false;
        m_keepsAlive = false;
        m_wantsBody = true;
        m_deadline.start(m_limits.headerTime);
        break;
    case Stage::Body:
    case Stage::Writing:
        m_deadline.start(m_limits.transferTime);
        break;
    case Stage::Closing:
        m_deadline.start(lingerTime);
        break;
    case Stage::Handling:
    case Stage::Dropped:
        m_deadline.stop();
        break;
    }
}

void HttpConnection::read()
{
    if (m_stage == Stage::Closing) {
        m_socket->skip(m_socket->bytesAvailable());
    }
    if (m_stage != Stage::Header && m_stage != Stage::Body) {
        return;
    }
    m_unread += m_socket->read(std::max<qint64>(httpBufferBytes - m_unread.size(), 0));
    try {
        HttpRequest& request = m_reader->request();
        if (m_stage == Stage::Header && m_reader->readHeader(m_unread)) {
            request.peer = m_peer;
            request.local = plainAddress(m_socket->localAddress());
            m_wantsBody = request.method != "HEAD";
            m_handlers.admit(*this, request);
            m_bodyBytes = request.contentLength;
            enter(Stage::Body);
        }
        if (m_stage == Stage::Body && m_reader->readBody(m_unread)) {
            handOver(std::move(request));
        } else if (m_socket->bytesAvailable() > 0) {
            QTimer::singleShot(0, this, &HttpConnection::read);
        }
    } catch (const HttpRefusal& refusal) {
        write(refusal.response);
    }
}

void HttpConnection::handOver(HttpRequest request)
{
    enter(Stage::Handling);
    m_hasWholeRequest = true;
    m_keepsAlive = request.keepsAlive;
    auto* exchange = new HttpExchange(std::move(request));
    exchange->setParent(this);
    connect(exchange, &HttpExchange::responded, this, &HttpConnection::write);
    connect(exchange, &HttpExchange::responded, exchange, &QObject::deleteLater);
    try {
        m_handlers.handle(*exchange);
    } catch (const HttpRefusal& refusal) {
        exchange->respond(refusal.response);
    }
}

void HttpConnection::write(const HttpResponse& response)
{
    if (m_stage == Stage::Dropped) {
        return;
    }
    enter(Stage::Writing);
    m_reader.reset();
    m_bodyBytes = 0;
    m_socket->write(headerOf(response, m_keepsAlive));
    if (m_wantsBody) {
        m_socket->write(response.body);
    }
}

void HttpConnection::finishWriting()
{
    if (m_stage != Stage::Writing || m_socket->bytesToWrite() > 0) {
        return;
    }
    enter(m_keepsAlive ? Stage::Header : Stage::Closing);
    if (!m_keepsAlive && m_hasWholeRequest) {
        m_socket->disconnectFromHost();
    } else {
        read();
    }
}

} // namespace movalab
