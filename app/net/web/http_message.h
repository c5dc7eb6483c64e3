#pragma once

#include <QHostAddress>

namespace movalab {

/// The parts of an HTTP request that the program uses. A header that is absent is empty.
struct HttpRequest {
    QByteArray method;
    /// The target without its query.
    QByteArray path;
    QByteArray host{};
    QByteArray origin{};
    QByteArray referer{};
    QByteArray fetchSite{};
    QByteArray authorization{};
    qint64 contentLength = 0;
    bool keepsAlive = false;
    QByteArray body{};
    QHostAddress peer{};
    /// The address of this computer that the client has connected to.
    QHostAddress local{};
};

enum class HttpStatus {
    Ok = 200,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    Conflict = 409,
    LengthRequired = 411,
    ContentTooLarge = 413,
    HeaderTooLarge = 431,
    Unavailable = 503,
};

struct HttpResponse {
    HttpStatus status = HttpStatus::Ok;
    QByteArray body{};
    QByteArray contentType = "text/plain; charset=utf-8";

    [[nodiscard]] static HttpResponse json(QByteArray text)
    {
        return {HttpStatus::Ok, std::move(text), "application/json"};
    }
};

/// Thrown to turn a request down. The reason is a short id, such as "door-closed", and becomes the response's body.
struct HttpRefusal : std::exception {
    HttpRefusal(HttpStatus status, const char* reason) : response{status, reason} {}

    HttpResponse response;
};

} // namespace movalab
