#include "common/text.h"

#include "math/integer/decimal.h"

#include <QRegularExpression>

namespace movalab {

QString Tr::plural(const char* many, const char* one, qint64 count)
{
    // Qt counts in an int. Only a text without %n can meet a larger count, and then any large one picks the right form.
    const int n = static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
    const QString text = tr(many, one, n);
    const bool isTranslated = text != QString::fromUtf8(many).replace(u"%n"_s, QString::number(n));
    return n == 1 && !isTranslated ? QString::fromUtf8(one).replace(u"%n"_s, u"1"_s) : text;
}

QString fromUtf8(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

QString decimal(const ZZ& value)
{
    return fromUtf8(math::toDigits(value));
}

QString hex(ByteView bytes)
{
    return QString::fromLatin1(QByteArrayView(bytes.data(), std::ssize(bytes)).toByteArray().toHex());
}

ByteView viewOf(QByteArrayView bytes)
{
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())};
}

QString printable(const QString& text, qsizetype length)
{
    static const QRegularExpression steering(uR"([\p{Cc}\p{Zl}\p{Zp}\x{202A}-\x{202E}\x{2066}-\x{2069}])"_s);
    // Converting to UTF-8 and back repairs a surrogate pair that was cut in half, which would make the match fail.
    QString line = QString::fromUtf8(text.left(length).toUtf8()).replace(steering, u"\uFFFD"_s);
    return text.size() > length ? line + u'…' : line;
}

} // namespace movalab
