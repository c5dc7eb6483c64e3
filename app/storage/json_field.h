#pragma once

#include "common/enum_names.h"
#include "common/user_error.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace movalab {

/// A JSON value that knows its place in a file. Each accessor gives the type asked for or throws a UserError that
/// names the field, so nothing unchecked reaches the engine.
class JsonField {
public:
    explicit JsonField(QJsonValue value, QString path = {}) : m_value(std::move(value)), m_path(std::move(path)) {}

    [[nodiscard]] JsonField operator[](QStringView name) const;
    [[nodiscard]] bool isPresent() const { return !m_value.isUndefined() && !m_value.isNull(); }
    [[nodiscard]] const QJsonValue& raw() const { return m_value; }

    [[nodiscard]] QString text() const;
    /// The text in lower case, without surrounding spaces.
    [[nodiscard]] QString keyword() const;
    /// A JSON number that is whole, not negative and below 2^31.
    [[nodiscard]] long count() const;
    /// A JSON number above zero.
    [[nodiscard]] double positive() const;
    /// A whole number of any size that is not negative, written as a decimal string.
    [[nodiscard]] ZZ natural() const;
    [[nodiscard]] ZZ signedInteger() const;
    /// A JSON boolean, or false if the field is absent.
    [[nodiscard]] bool flag() const;

    /// The field's keyword(), which must be one of `allowed`.
    [[nodiscard]] QString keywordAmong(const QStringList& allowed) const;
    /// The value that the keyword names.
    template <class Enum>
    [[nodiscard]] Enum oneOf(const EnumNames<Enum>& names) const
    {
        return names.valueOf(keywordAmong(names.names())).value_or(Enum());
    }
    template <class Enum>
    [[nodiscard]] Enum oneOf(const EnumNames<Enum>& names, Enum ifAbsent) const
    {
        return isPresent() ? oneOf(names) : ifAbsent;
    }
    /// The result of `read` on this field, or nothing if the field is absent or null.
    template <class Read>
    [[nodiscard]] auto ifPresent(const Read& read) const
    {
        return isPresent() ? std::optional(std::invoke(read, *this)) : std::nullopt;
    }

    /// A fixed number of bytes, written as a hexadecimal string.
    template <class Fixed>
    [[nodiscard]] Fixed bytes() const
    {
        Fixed value;
        readHex(value.bytes);
        return value;
    }

    /// From 1 to `most` bytes, written as a hexadecimal string.
    [[nodiscard]] Bytes bytesUpTo(qsizetype most) const;

    /// The results of `read` on each item of a list, which may have at most `most` items.
    template <class Read>
    [[nodiscard]] auto list(qsizetype most, const Read& read) const
    {
        const QJsonArray items = array(most);
        std::vector<std::invoke_result_t<Read, JsonField>> values;
        values.reserve(items.size());
        for (qsizetype i = 0; i < items.size(); ++i) {
            values.push_back(std::invoke(read, JsonField(items[i], m_path + u'[' + QString::number(i) + u']')));
        }
        return values;
    }

    [[nodiscard]] Integers naturals(qsizetype most) const { return list(most, &JsonField::natural); }

    /// The error which says that this field is missing, or must be what `expected` describes.
    [[nodiscard]] UserError mustBe(const QString& expected) const;

private:
    [[nodiscard]] QJsonArray array(qsizetype most) const;
    void readHex(std::span<std::uint8_t> bytes) const;

    QJsonValue m_value;
    QString m_path;
};

[[nodiscard]] QJsonArray toJson(const Integers& values);

} // namespace movalab
