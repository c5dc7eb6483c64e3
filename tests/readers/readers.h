#pragma once

#include <QByteArray>

#include <string_view>
#include <vector>

namespace movalab::test {

/// Something that takes bytes from outside, with what is then done with them.
struct Reader {
    std::string_view id;
    /// It may throw UserError or InputError, and nothing else. What it accepts must survive being written again.
    void (*read)(const QByteArray& bytes);
    /// Good inputs to start from.
    QByteArrayList (*seeds)();
};

[[nodiscard]] const std::vector<Reader>& readers();

/// Whether the reader accepted the bytes. Any other exception than a refusal passes through.
bool accepts(const Reader& reader, const QByteArray& bytes);

} // namespace movalab::test
