#include "net/web/http_format.h"

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <sstream>

namespace movalab {

namespace http = boost::beast::http;

namespace {

QByteArray bytesOf(boost::beast::string_view text)
{
    return {text.data(), static_cast<qsizetype>(text.size())};
}

} // namespace

class HttpReader::Parser : public http::request_parser<http::string_body> {};

HttpReader::HttpReader() : m_parser(std::make_unique<Parser>())
{
    m_parser->header_limit(mostHeaderBytes);
    // The caller compares the announced length with the limit for the request's path.
    m_parser->body_limit(std::numeric_limits<std::int32_t>::max());
}

HttpReader::~HttpReader() = default;

qsizetype HttpReader::feed(QByteArray& bytes)
{
    if (bytes.isEmpty()) {
        return 0;
    }
    boost::beast::error_code error;
    const auto used =
        static_cast<qsizetype>(m_parser->put(boost::asio::const_buffer(bytes.constData(), bytes.size()), error));
    if (error == http::error::header_limit) {
        throw HttpRefusal(HttpStatus::HeaderTooLarge, "header-too-large");
    }
    if (error == http::error::body_limit) {
        throw HttpRefusal(HttpStatus::ContentTooLarge, "body-too-large");
    }
    if (error && error != http::error::need_more) {
        throw HttpRefusal(HttpStatus::BadRequest, "malformed");
    }
    bytes.remove(0, used);
    return used;
}

bool HttpReader::readHeader(QByteArray& bytes)
{
    m_headerBytes += feed(bytes);
    // Beast applies its limit to each piece that it is given, so the sum is checked here.
    if (m_headerBytes > mostHeaderBytes) {
        throw HttpRefusal(HttpStatus::HeaderTooLarge, "header-too-large");
    }
    if (m_parser->is_header_done()) {
        takeHeader();
    }
    return m_parser->is_header_done();
}

void HttpReader::takeHeader()
{
    const auto& header = m_parser->get();
    if (header.count(http::field::transfer_encoding) > 0) {
        throw HttpRefusal(HttpStatus::LengthRequired, "length-required");
    }
    const auto single = [&header](const char* name) {
        if (header.count(name) > 1) {
            throw HttpRefusal(HttpStatus::BadRequest, "malformed");
        }
        return bytesOf(header[name]);
    };
    const boost::beast::string_view target = header.target();
    m_request = {.method = bytesOf(header.method_string()),
                 .path = bytesOf(target.substr(0, target.find('?'))),
                 .host = single("Host"),
                 .origin = single("Origin"),
                 .referer = single("Referer"),
                 .fetchSite = single("Sec-Fetch-Site"),
                 .authorization = single("Authorization"),
                 .contentLength = static_cast<qint64>(m_parser->content_length().value_or(0)),
                 .keepsAlive = m_parser->keep_alive()};
}

bool HttpReader::readBody(QByteArray& bytes)
{
    if (!m_parser->is_done()) {
        feed(bytes);
    }
    if (m_parser->is_done()) {
        m_request.body = QByteArray::fromStdString(m_parser->release().body());
    }
    return m_parser->is_done();
}

QByteArray headerOf(const HttpResponse& response, bool keepsAlive)
{
    http::response<http::empty_body> header;
    header.result(static_cast<unsigned>(response.status));
    header.keep_alive(keepsAlive);
    header.content_length(response.body.size());
    header.set(http::field::content_type, response.contentType.constData());
    header.set(http::field::cache_control, "no-store");
    header.set("Content-Security-Policy",
               "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    header.set("Cross-Origin-Resource-Policy", "same-origin");
    header.set("Referrer-Policy", "same-origin");
    header.set("X-Content-Type-Options", "nosniff");
    std::ostringstream text;
    text << header.base();
    return QByteArray::fromStdString(text.str());
}

} // namespace movalab
