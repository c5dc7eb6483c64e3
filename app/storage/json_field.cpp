#include "storage/json_field.h"

#include "math/integer/decimal.h"
#include "mova/limits.h"
#include "storage/mail_damage.h"

#include <QRegularExpression>

namespace movalab {

JsonField JsonField::operator[](QStringView name) const
{
    if (!m_value.isObject()) {
        throw mustBe(Tr::tr("an object in braces"));
    }
    return JsonField(m_value[name], (m_path.isEmpty() ? m_path : m_path + u'.') + name.toString());
}

QString JsonField::text() const
{
    if (!m_value.isString()) {
        throw mustBe(Tr::tr("text in quotes"));
    }
    return m_value.toString();
}

QString JsonField::keyword() const
{
    return text().trimmed().toLower();
}

long JsonField::count() const
{
    const int value = m_value.toInt(-1);
    if (value < 0) {
        throw mustBe(Tr::tr("a whole number, without quotes"));
    }
    return value;
}

double JsonField::positive() const
{
    // The bounds keep a logarithmic axis finite.
    const double value = m_value.toDouble();
    if (value < 1e-6 || value > 1e18) {
        throw mustBe(Tr::tr("a number above zero, without quotes"));
    }
    return value;
}

ZZ JsonField::natural() const
{
    ZZ value = signedInteger();
    if (value < 0) {
        throw mustBe(Tr::tr("a decimal number that is not negative"));
    }
    return value;
}

ZZ JsonField::signedInteger() const
{
    constexpr qsizetype mostDigits = 1400; // the longest number in any format, n·2^385, has 1349
    const QString digits = m_value.toString().trimmed();
    if (digits.size() > mostDigits && !digits.contains(u'\n')) {
        throw UserError(Tr::tr("The field “%1” is too long for a key within the limit of %2 bits.")
                            .arg(m_path, QString::number(mova::limits::modulusBits)));
    }
    const std::optional<ZZ> value = math::parseDecimal(digits.toStdString());
    if (!value) {
        throw mustBe(Tr::tr("a decimal number in quotes"));
    }
    return *value;
}

bool JsonField::flag() const
{
    if (isPresent() && !m_value.isBool()) {
        throw mustBe(Tr::tr("true or false"));
    }
    return m_value.toBool();
}

QString JsonField::keywordAmong(const QStringList& allowed) const
{
    if (!allowed.contains(keyword())) {
        throw mustBe(Tr::tr("one of %1").arg(allowed.join(u", ")));
    }
    return keyword();
}

QJsonArray JsonField::array(qsizetype most) const
{
    if (!m_value.isArray()) {
        throw mustBe(Tr::tr("a list in square brackets"));
    }
    QJsonArray items = m_value.toArray();
    if (items.size() > most) {
        throw mustBe(Tr::tr("a list of at most %1 items, not %2").arg(most).arg(items.size()));
    }
    return items;
}

Bytes JsonField::bytesUpTo(qsizetype most) const
{
    Bytes bytes(std::clamp<qsizetype>(text().trimmed().size() / 2, 1, most));
    readHex(bytes);
    return bytes;
}

void JsonField::readHex(std::span<std::uint8_t> bytes) const
{
    static const QRegularExpression onlyHex(uR"(\A[0-9a-fA-F]*\z)"_s);
    const QString digits = m_value.toString().trimmed();
    if (digits.size() != 2 * std::ssize(bytes) || !onlyHex.match(digits).hasMatch()) {
        throw mustBe(Tr::tr("%1 hexadecimal digits in quotes").arg(2 * bytes.size()));
    }
    std::ranges::copy(viewOf(QByteArray::fromHex(digits.toLatin1())), bytes.begin());
}

UserError JsonField::mustBe(const QString& expected) const
{
    if (m_value.toString().trimmed().contains(u'\n')) {
        return UserError(Tr::tr("The field “%1” is damaged. %2").arg(m_path, brokenLineText()));
    }
    //: %1 is the name of a field in a file. %2, if there is one, is a phrase such as "text in quotes".
    return UserError(m_value.isUndefined() ? Tr::tr("The field “%1” is missing.").arg(m_path)
                                           : Tr::tr("The field “%1” must be %2.").arg(m_path, expected));
}

QJsonArray toJson(const Integers& values)
{
    QJsonArray array;
    for (const ZZ& value : values) {
        array.append(decimal(value));
    }
    return array;
}

} // namespace movalab
