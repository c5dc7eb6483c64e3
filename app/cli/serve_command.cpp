#include "cli/commands.h"

#include "cli/passphrase.h"
#include "net/local_addresses.h"

#include "cli/event_loop_host.h"
#include "hall/hall_site.h"
#include "net/server.h"
#include "net/web/http_server.h"
#include "net/web/own_site.h"
#include "storage/keyring.h"
#include "text/key_text.h"
#include "text/request_text.h"

#include <csignal>

namespace movalab {
namespace {

/// Prints on a thread of its own, and drops lines that pile up, so that a blocked output pipe cannot stop the server.
class BackgroundLog {
public:
    explicit BackgroundLog(std::FILE* stream) : m_stream(stream) { m_printer.setMaxThreadCount(1); }

    void print(const QString& line)
    {
        constexpr int mostPending = 10'000;
        if (m_pending < mostPending) {
            ++m_pending;
            m_printer.start([this, line] {
                printLines(m_stream, {line});
                --m_pending;
            });
        }
    }

private:
    std::FILE* m_stream;
    std::atomic<int> m_pending = 0;
    QThreadPool m_printer;
};

/// What --web and the options that go with it ask for.
struct WebOptions {
    Endpoint endpoint;
    QString hostName;
    std::vector<hall::DocumentChoice> documents;
};

std::optional<WebOptions> webOptionsOf(const Invocation& invocation)
{
    if (!invocation.has(u"web"_s)) {
        for (const QString& option : {u"web-host"_s, u"publish"_s, u"publish-false"_s}) {
            if (invocation.has(option)) {
                throw UserError(Tr::tr("--%1 needs --web.").arg(option));
            }
        }
        return std::nullopt;
    }
    WebOptions options{Endpoint::parse(invocation.required(u"web"_s), hall::usualWebPort),
                       invocation.has(u"web-host"_s) ? checkedHostName(invocation.required(u"web-host"_s)) : QString(),
                       {}};
    for (const QString& text : invocation.all(u"publish"_s)) {
        options.documents.push_back({text, true});
    }
    for (const QString& text : invocation.all(u"publish-false"_s)) {
        options.documents.push_back({text, false});
    }
    // The order must not tell which are false.
    std::ranges::sort(options.documents, {}, &hall::DocumentChoice::text);
    if (options.documents.empty()) {
        options.documents = hall::sampleDocuments();
    }
    return options;
}

/// The lecture hall's first activity, without a window.
class WebPage {
public:
    WebPage(Server& server, const std::shared_ptr<const SignerService>& service, const WebOptions& options)
        : m_hall(server), m_site(m_hall), m_webServer(m_site, options.endpoint, options.hostName)
    {
        m_hall.publish(hall::publish(service, options.documents));
    }

    [[nodiscard]] Endpoint endpoint() const { return m_webServer.endpoint(); }

private:
    hall::Hall m_hall;
    hall::HallSite m_site;
    HttpServer m_webServer;
};

QString pageAddress(const Endpoint& endpoint)
{
    return u"http://%1/"_s.arg(endpoint.text());
}

/// The endpoints under which other computers reach one that listens on all networks. There are none for any other.
std::vector<Endpoint> reachableEndpoints(const Endpoint& endpoint)
{
    std::vector<Endpoint> endpoints;
    if (QHostAddress(endpoint.host) == QHostAddress::AnyIPv4) {
        for (const QString& host : localNetworkAddresses()) {
            endpoints.push_back({host, endpoint.port});
        }
    }
    return endpoints;
}

/// Prints where the server listens. Other programs read these first lines.
void printAddresses(const Key& key, const Endpoint& endpoint, const WebPage* page, bool wantsJson)
{
    QJsonObject json{{u"listening"_s, endpoint.text()},
                     {u"keyId"_s, hex(key.id().bytes)},
                     {u"warnings"_s, toJson(keyWarnings(key))}};
    QStringList lines{u"listening on "_s + endpoint.text()};
    if (page) {
        json.insert(u"web"_s, pageAddress(page->endpoint()));
        lines << u"web page at "_s + pageAddress(page->endpoint());
    }
    printLines(stdout, wantsJson ? QStringList{asciiJson(json)} : lines);
    if (!wantsJson) {
        printWarnings(keyWarnings(key));
    }
    for (const Endpoint& reachable : reachableEndpoints(endpoint)) {
        printLines(stderr, {Tr::tr("Others can ask at %1.").arg(reachable.text())});
    }
    for (const Endpoint& reachable : page ? reachableEndpoints(page->endpoint()) : std::vector<Endpoint>()) {
        printLines(stderr, {Tr::tr("Phones can join at %1").arg(pageAddress(reachable))});
    }
}

Reply runServe(const Invocation& invocation)
{
    invocation.requireNoOperand();
    const Endpoint endpoint =
        invocation.has(u"listen"_s) ? Endpoint::parse(invocation.required(u"listen"_s)) : Endpoint();
    const std::optional<long> total = invocation.integerIn(u"budget"_s, 0, Budget::mostTotal);
    const std::optional<WebOptions> web = webOptionsOf(invocation);
    const Key key = readUnlockedKey(invocation);
    key.requireSecret();
    const EventLoopHost host;
    if (invocation.has(u"renew"_s)) {
        Budget(homeFolder(), key.publicKey()).renew();
    }
    const std::shared_ptr<const SignerService> service = prepareService(key.secret(), homeFolder());
    Server server(service, endpoint, {.sharesSockets = web.has_value()});
    const std::unique_ptr<WebPage> page = web ? std::make_unique<WebPage>(server, service, *web) : nullptr;
    Budget& budget = *server.service().budget;
    if (total) {
        budget.setTotal(*total);
    }
#ifdef SIGPIPE
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
#endif
    const bool wantsJson = invocation.has(u"json"_s);
    printAddresses(key, server.endpoint(), page.get(), wantsJson);
    BackgroundLog log(wantsJson ? stderr : stdout);
    log.print(Tr::tr("Key “%1”, fingerprint %2. Budget: %3")
                  .arg(keyName(key), fingerprint(key.id()), budgetText(budget.state())));
    QObject::connect(&server, &Server::failed, &server, [&log](const QString& message) { log.print(message); });
    QObject::connect(&server, &Server::requestChanged, &server, [&](const RequestRecord& record) {
        if (record.isOver()) {
            log.print(u"%1  %2  %3: %4"_s.arg(record.arrived.time().toString(), record.address, requestText(record),
                                              statusText(record)));
        }
    });
    QCoreApplication::exec();
    server.disconnect(); // the log ends before the server does
    return {};
}

} // namespace

Command serveCommand()
{
    return {
        u"serve"_s,
        u"--key SECRET [--listen ADDRESS:PORT] [--budget N] [--renew] [--web ADDRESS:PORT] [--web-host NAME] [--publish TEXT]... [--publish-false TEXT]..."_s,
        Tr::tr("Confirm and deny signatures for verifiers on the network, until stopped."),
        {{u"key"_s, Tr::tr("The secret key's file."), u"SECRET"_s},
         passphraseOption(),
         {u"listen"_s, Tr::tr("Default: 127.0.0.1:7420, for this computer only. 0.0.0.0 opens it to the network."),
          u"ADDRESS:PORT"_s},
         {u"budget"_s, Tr::tr("How many distinct requests the key answers in all, from now on."), u"N"_s},
         {u"renew"_s, Tr::tr("Forget what has been spent.")},
         {u"web"_s, Tr::tr("Also serve a web page on which phones check signatures. The usual port is 8420."),
          u"ADDRESS:PORT"_s},
         {u"web-host"_s,
          Tr::tr("A host name under which the page may be asked for, besides this computer's addresses."), u"NAME"_s},
         {u"publish"_s, Tr::tr("Sign this text, and list it on the page. Default: four samples."), u"TEXT"_s},
         {u"publish-false"_s, Tr::tr("List this text on the page with false words."), u"TEXT"_s}},
        runServe};
}

} // namespace movalab
