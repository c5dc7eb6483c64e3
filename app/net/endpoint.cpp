#include "net/endpoint.h"

#include <QRegularExpression>
#include <QUrl>

namespace movalab {
namespace {

/// Throws UserError for a numeric host that is not in the usual form. QUrl reads numbers as C's inet_aton does, so "0"
/// would mean every network and ".020" would be octal for 16, which no user intends.
void refuseLooseNumbers(const QString& typedHost, const QString& readHost)
{
    static const QRegularExpression endsInNumber(uR"((?:\A|\.)\d+\.?\z)"_s);
    static const QRegularExpression onlyDigits(uR"(\A\d{1,5}\z)"_s);
    if (readHost.contains(u':') || !readHost.contains(endsInNumber) ||
        (typedHost == readHost && !QHostAddress(readHost).isNull())) {
        return;
    }
    if (typedHost.contains(onlyDigits)) {
        //: The colons in ":%1" and ":%2" are part of an address, and must stay as they are.
        throw UserError(Tr::tr("“%1” is a number, not an address. For that port on this computer write :%1, and for "
                               "another computer an address such as 192.168.1.20:%2.")
                            .arg(typedHost, QString::number(Endpoint::usualPort)));
    }
    throw UserError(
        Tr::tr("“%1” is not an address. Write four numbers from 0 to 255 without leading zeros, such as 192.168.1.20.")
            .arg(printable(typedHost, 60)));
}

} // namespace

Endpoint Endpoint::parse(const QString& typed, quint16 defaultPort)
{
    const QString text = typed.trimmed();
    QUrl url;
    const QString authority = text.startsWith(u':') ? Endpoint().host + text : text;
    url.setAuthority(authority, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty()) {
        throw UserError(Tr::tr("“%1” is not an address. Write one such as 192.168.1.20:%2.")
                            .arg(printable(text, 60), QString::number(defaultPort)));
    }
    refuseLooseNumbers(authority.section(u':', 0, 0), url.host());
    return {url.host(), static_cast<quint16>(url.port(defaultPort))};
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

} // namespace movalab
