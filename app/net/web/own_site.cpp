#include "net/web/own_site.h"

#include "net/endpoint.h"

#include <QNetworkInterface>
#include <QUrl>

namespace movalab {
namespace {

/// The address of a site's root. It is invalid unless `authority` is a host with an optional port.
QUrl siteAt(const QString& authority)
{
    QUrl site(u"http://"_s);
    site.setAuthority(authority, QUrl::StrictMode);
    return site.isValid() && !site.host().isEmpty() && !authority.contains(u'@') ? site : QUrl();
}

bool isOwnHost(const QString& host, const HttpRequest& request, const QString& hostName)
{
    const QHostAddress address(host);
    if (address.isNull() || host == hostName) {
        return host == u"localhost" || host == hostName;
    }
    return address == request.local || address.isLoopback() || address == QHostAddress::AnyIPv4 ||
           address == QHostAddress::AnyIPv6 || QNetworkInterface::allAddresses().contains(address);
}

bool isPageOf(const QUrl& site, const QByteArray& address)
{
    constexpr int httpPort = 80;
    const QUrl page = QUrl::fromEncoded(address);
    return page.scheme() == site.scheme() && page.host() == site.host() && page.port(httpPort) == site.port(httpPort);
}

} // namespace

QString checkedHostName(const QString& typed)
{
    const QUrl site = siteAt(typed.trimmed());
    if (!site.isValid() || site.port() >= 0) {
        throw UserError(Tr::tr("“%1” is not a host name. Write the name alone, such as lectern.example.edu, without "
                               "http:// or a port.")
                            .arg(printable(typed, 60)));
    }
    return site.host(QUrl::FullyEncoded);
}

void requireOwnSite(const HttpRequest& request, const QString& hostName)
{
    const QUrl site = siteAt(QString::fromLatin1(request.host));
    if (!site.isValid() || !isOwnHost(site.host(QUrl::FullyEncoded), request, hostName)) {
        throw HttpRefusal(HttpStatus::Forbidden, "unknown-host");
    }
    // Over an unencrypted line browsers send no Sec-Fetch-Site, and a page can suppress its Referer. What another site
    // can then still fetch is only the page's public files: all else needs a header that it cannot add.
    const bool isFrontPage = request.method == "GET" && request.path == "/";
    const bool isLinkedFromElsewhere = (!request.referer.isEmpty() && !isPageOf(site, request.referer)) ||
                                       request.fetchSite == "cross-site" || request.fetchSite == "same-site";
    if ((!request.origin.isEmpty() && !isPageOf(site, request.origin)) || (isLinkedFromElsewhere && !isFrontPage)) {
        throw HttpRefusal(HttpStatus::Forbidden, "other-site");
    }
}

} // namespace movalab
