#include "net/endpoint.h"

#include <QNetworkInterface>
#include <QUrl>

namespace movalab {

Endpoint Endpoint::parse(const QString& typed)
{
    const QString text = typed.trimmed();
    QUrl url;
    url.setAuthority(text.startsWith(u':') ? Endpoint().host + text : text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty()) {
        throw UserError(Tr::tr("“%1” is not an address. Write one such as 192.168.1.20:%2.")
                            .arg(printable(text, 60), QString::number(usualPort)));
    }
    return {url.host(), static_cast<quint16>(url.port(usualPort))};
}

QString Endpoint::text() const
{
    return (host.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(host, QString::number(port));
}

QHostAddress plainAddress(const QHostAddress& address)
{
    bool isVersion4 = false;
    const quint32 number = address.toIPv4Address(&isVersion4);
    return isVersion4 ? QHostAddress(number) : address;
}

QStringList localNetworkAddresses()
{
    QStringList addresses;
    for (const QHostAddress& address : QNetworkInterface::allAddresses()) {
        if (address.protocol() == QAbstractSocket::IPv4Protocol && !address.isLoopback()) {
            addresses << address.toString();
        }
    }
    return addresses;
}

} // namespace movalab
