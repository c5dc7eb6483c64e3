#pragma once

#include "net/web/http_message.h"

#include <memory>

// Turns bytes into requests and responses into bytes, with Boost.Beast. Nothing here touches a socket.

namespace movalab {

/// Reads one request. It stops after the header, so that the caller can judge that before any of the body is kept.
class HttpReader {
public:
    static constexpr qsizetype mostHeaderBytes = 8 << 10;

    HttpReader();
    ~HttpReader();

    /// Both remove what they have read from `bytes`, and return whether their part is complete. Bytes that are left
    /// must be offered again. They throw HttpRefusal for a malformed request, a long header or a chunked body.
    [[nodiscard]] bool readHeader(QByteArray& bytes);
    [[nodiscard]] bool readBody(QByteArray& bytes);

    /// The request, as far as it has been read.
    [[nodiscard]] HttpRequest& request() { return m_request; }

private:
    class Parser;

    /// Returns how many bytes it has removed.
    qsizetype feed(QByteArray& bytes);
    void takeHeader();

    std::unique_ptr<Parser> m_parser;
    qsizetype m_headerBytes = 0;
    HttpRequest m_request;
};

/// The status line and the header of a response. They forbid the browser to load anything from elsewhere, to run a
/// script that is not one of our files, and to show or use the response in another site's page.
[[nodiscard]] QByteArray headerOf(const HttpResponse& response, bool keepsAlive);

} // namespace movalab
