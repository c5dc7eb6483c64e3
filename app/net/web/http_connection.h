#pragma once

#include "net/web/http_exchange.h"
#include "net/web/http_format.h"

#include <QElapsedTimer>

#include <optional>

class QTcpSocket;

namespace movalab {

/// The limits that keep slow or hostile visitors from blocking the web server. That of a header is in HttpReader.
struct HttpLimits {
    /// The time for a whole header, counted from the last response. It also ends a connection that is not used.
    std::chrono::milliseconds headerTime{10'000};
    /// The time for a whole body, and for the client to take a whole response.
    std::chrono::milliseconds transferTime{30'000};
    /// The most open connections, unless the open-file limit allows fewer.
    std::size_t connections = 2500;
    /// The most bytes in the bodies of all requests that are not answered yet.
    qint64 bodyBytes = qint64{64} << 20;
};

/// The web server's end of one socket. It reads a request, hands it over, writes the response, and only then reads the
/// next. It never blocks, and deletes itself when the socket closes.
class HttpConnection : public QObject {
    Q_OBJECT

public:
    /// `admit` sees each header before the body is read, and `handle` each whole request. Both may throw HttpRefusal.
    struct Handlers {
        std::function<void(HttpConnection&, const HttpRequest&)> admit;
        std::function<void(HttpExchange&)> handle;
    };

    /// Takes ownership of the socket.
    HttpConnection(QTcpSocket* socket, Handlers handlers, const HttpLimits& limits, QObject* parent);
    ~HttpConnection() override;

    [[nodiscard]] const QHostAddress& peer() const { return m_peer; }
    /// The announced length of the body that is being read or answered.
    [[nodiscard]] qint64 bodyBytes() const { return m_bodyBytes; }
    /// Whether it is between two requests, so that closing it loses nothing.
    [[nodiscard]] bool isIdle() const { return m_stage == Stage::Header || m_stage == Stage::Closing; }
    [[nodiscard]] qint64 millisecondsInStage() const { return m_sinceStageBegan.elapsed(); }

    /// Closes the socket at once.
    void drop();

signals:
    void dropped();

private:
    enum class Stage { Header, Body, Handling, Writing, Closing, Dropped };

    void enter(Stage stage);
    void read();
    void handOver(HttpRequest request);
    void write(const HttpResponse& response);
    void finishWriting();

    QTcpSocket* m_socket;
    QHostAddress m_peer;
    Handlers m_handlers;
    HttpLimits m_limits;
    Stage m_stage = Stage::Header;
    QByteArray m_unread;
    std::unique_ptr<HttpReader> m_reader;
    qint64 m_bodyBytes = 0;
    bool m_hasWholeRequest = false;
    bool m_keepsAlive = false;
    bool m_wantsBody = true;
    QTimer m_deadline;
    QElapsedTimer m_sinceStageBegan;
};

} // namespace movalab
