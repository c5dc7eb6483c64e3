#pragma once

#include "hall/hall_site.h"
#include "net/web/http_server.h"
#include "support/toy_keys.h"

#include <QTemporaryDir>

namespace movalab::test {

/// A lecture hall without a window, with the sample documents, on a free port of loopback.
struct OpenHall {
    explicit OpenHall(mova::Signer keyHolder = toySigner("legendre", 64), const ServerLimits& limits = {})
        : signer(std::move(keyHolder)),
          server(limits),
          hall(server),
          site(hall),
          web(site, {.port = 0}, u"class.test"_s)
    {
        hall.publish(hall::publish(prepareService(signer.key(), home.path()), hall::sampleDocuments()));
        QObject::connect(&server, &Server::requestChanged, &site,
                         [this](const RequestRecord& record) { records.push_back(record); });
    }

    [[nodiscard]] quint16 port() const { return web.endpoint().port; }
    [[nodiscard]] const mova::PublicKey& key() const { return signer.publicKey(); }
    [[nodiscard]] long countOf(RequestRecord::Status status) const
    {
        return static_cast<long>(std::ranges::count(records, status, &RequestRecord::status));
    }

    /// Publishes the samples again, with a service that the test has changed.
    void changeService(const std::function<void(SignerService&)>& change)
    {
        SignerService service = *hall.publication()->service;
        change(service);
        hall.publish(hall::publish(std::make_shared<SignerService>(service), hall::sampleDocuments()));
    }

    QTemporaryDir home;
    mova::Signer signer;
    /// Every change of every request, in order.
    std::vector<RequestRecord> records;
    Server server;
    hall::Hall hall;
    hall::HallSite site;
    HttpServer web;
};

} // namespace movalab::test
