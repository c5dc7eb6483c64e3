#include "readers/web_requests.h"

#include "hall/hall_site.h"
#include "net/web/http_format.h"
#include "net/web/own_site.h"
#include "storage/wire_line.h"
#include "support/toy_keys.h"

#include <QTemporaryDir>

namespace movalab::test {
namespace {

/// The server's timers need an application, which the fuzzer does not have.
void needApplication()
{
    static int argumentCount = 0;
    if (!QCoreApplication::instance()) {
        new QCoreApplication(argumentCount, nullptr);
    }
}

const hall::Publication& fuzzedPublication()
{
    static const QTemporaryDir home;
    static const hall::Publication publication =
        hall::publish(prepareService(toySigner("legendre", 64).key(), home.path()), hall::sampleDocuments());
    return publication;
}

/// Does what HttpServer and HttpConnection do with the next request, without a socket.
void serveNext(QByteArray& unread, hall::HallSite& site)
{
    HttpReader reader;
    HttpRequest& request = reader.request();
    if (!reader.readHeader(unread)) {
        throw UserError(u"incomplete"_s);
    }
    request.peer = request.local = QHostAddress::LocalHost;
    requireOwnSite(request, u"class.test"_s);
    if (request.contentLength > site.mostBodyBytes(request) || !reader.readBody(unread)) {
        throw UserError(u"too long, or incomplete"_s);
    }
    HttpExchange exchange(request);
    QObject::connect(&exchange, &HttpExchange::responded, &exchange, [](const HttpResponse& response) {
        const mova::Secret& secret = fuzzedPublication().service->signer.key()->trapdoor().secret;
        if (response.body.contains(decimal(secret.p).toLatin1()) || response.body.contains("rootKey")) {
            qFatal("a response holds a secret");
        }
    });
    site.handle(exchange);
}

QByteArray seedRequest(const QByteArray& path, const QByteArray& body = {})
{
    return (body.isEmpty() ? "GET " : "POST ") + path +
           " HTTP/1.1\r\nHost: class.test:8420\r\nOrigin: http://class.test:8420\r\nAuthorization: Bearer " +
           QByteArray(32, 'a') + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

} // namespace

void readWebRequests(const QByteArray& bytes)
{
    needApplication();
    Server server;
    hall::Hall lecture(server);
    hall::HallSite site(lecture);
    lecture.publish(fuzzedPublication());
    lecture.ask(hall::typedQuestion(u"?"_s, {u"a"_s, u"b"_s}, 0));
    try {
        for (QByteArray unread = bytes; !unread.isEmpty();) {
            // The state is not asked for during a vote, since its texts need a QGuiApplication.
            lecture.setActivity(unread.startsWith("POST /api/vote") ? hall::Activity::Vote : hall::Activity::Check);
            serveNext(unread, site);
        }
    } catch (const HttpRefusal& refusal) {
        throw UserError(QString::fromLatin1(refusal.response.body));
    }
    for (const hall::Student* student : lecture.attendance().present()) {
        const QString& name = student->nickname;
        if (name.isEmpty() ||
            std::ranges::count(name, QChar::Other_Control, [](QChar each) { return each.category(); }) > 0) {
            throw std::logic_error("a nickname is not one line of text");
        }
    }
}

QByteArrayList webRequestSeeds()
{
    needApplication();
    const mova::PublicKey& key = fuzzedPublication().key();
    const hall::PublishedDocument& document = fuzzedPublication().documents.front();
    const mova::Request request{key.id(), document.digest, document.symbols, {20, 20}, {}};
    const QByteArray join = seedRequest("/api/join", R"({"nickname":"Alice"})");
    return {seedRequest("/page/main.js"), join + seedRequest("/api/state/0"),
            join + seedRequest("/api/key/" + hex(key.id().bytes).toLatin1()),
            join + seedRequest("/api/vote", R"({"question":1,"choice":1})"),
            join + seedRequest("/api/check/1f/0", encodeLine(mova::Message(request)))};
}

} // namespace movalab::test
