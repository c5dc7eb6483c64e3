#pragma once

#include "base/bytes.h"
#include "base/integer.h"

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace movalab {

using namespace Qt::StringLiterals;

/// The translation context of all the program's text. Translators read the comments that start with "//:".
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)

public:
    /// A text that depends on a count, as in `Tr::plural("%n rounds", "%n round", rounds)`, where %n is the count.
    /// The two texts are the English forms. A translation has as many forms as its language needs.
    [[nodiscard]] static QString plural(const char* many, const char* one, qint64 count);
};

[[nodiscard]] QString fromUtf8(std::string_view text);
[[nodiscard]] QString decimal(const ZZ& value);
[[nodiscard]] QString hex(ByteView bytes);
[[nodiscard]] ByteView viewOf(QByteArrayView bytes);

/// One line of at most `length` characters, with control and direction characters replaced: for text from a file
/// that goes into a message, a list or a terminal.
[[nodiscard]] QString printable(const QString& text, qsizetype length = 200);

} // namespace movalab
