#pragma once

#include "net/web/http_message.h"

#include <QTimer>

namespace movalab {

/// A request that waits for its response. It is deleted once it has one, or when the client leaves,
/// so whoever answers later must hold it in a QPointer.
class HttpExchange : public QObject {
    Q_OBJECT

public:
    explicit HttpExchange(HttpRequest request) : m_request(std::move(request)) {}

    [[nodiscard]] const HttpRequest& request() const { return m_request; }

    /// Only the first response counts.
    void respond(const HttpResponse& response)
    {
        if (!std::exchange(m_hasResponse, true)) {
            emit responded(response);
        }
    }

    /// Sends this response after that time, unless another comes first.
    void respondAfter(std::chrono::milliseconds time, const HttpResponse& response)
    {
        QTimer::singleShot(time, this, [this, response] { respond(response); });
    }

signals:
    void responded(const movalab::HttpResponse& response);

private:
    HttpRequest m_request;
    bool m_hasResponse = false;
};

/// What a web server serves. Both functions may throw HttpRefusal.
class WebSite {
public:
    virtual ~WebSite() = default;

    /// The longest body that this request may have. Only its header has been read.
    [[nodiscard]] virtual qint64 mostBodyBytes(const HttpRequest& request) = 0;
    /// Responds now or later. A response that is held back must have a limit from HttpExchange::respondAfter().
    virtual void handle(HttpExchange& exchange) = 0;
};

} // namespace movalab
