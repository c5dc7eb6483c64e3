#include "store/typed_numbers.h"

#include "arith/decimal.h"

#include <QRegularExpression>

namespace movalab {

ZZ typedInteger(const QString& field, const QString& text)
{
    const QString digits = text.trimmed().replace(u'−', u'-');
    if (digits.isEmpty()) {
        throw UserError(Tr::tr("%1 is empty. Type a whole number.").arg(field));
    }
    const std::optional<ZZ> value = parseDecimal(digits.toStdString());
    if (!value) {
        throw UserError(Tr::tr("%1: “%2” is not a whole number.").arg(field, printable(digits, 30)));
    }
    return *value;
}

Integers typedIntegers(const QString& field, const QString& text)
{
    static const QRegularExpression separators(uR"([\s,;()\[\]]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    Integers values;
    for (const QString& part : text.split(separators, Qt::SkipEmptyParts)) {
        values.push_back(typedInteger(field, part));
    }
    return values;
}

QString commaSeparated(const Integers& values)
{
    QStringList parts;
    std::ranges::transform(values, std::back_inserter(parts), decimal);
    return parts.join(u", ");
}

} // namespace movalab
