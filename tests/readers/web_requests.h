#pragma once

#include <QByteArrayList>

namespace movalab::test {

/// Takes the bytes as all that one visitor sends to the lecture hall. Throws UserError if a request is refused.
void readWebRequests(const QByteArray& bytes);
[[nodiscard]] QByteArrayList webRequestSeeds();

} // namespace movalab::test
