#pragma once

#include "base/sha256.h"

#include <functional>

namespace movalab {

/// Puts the next bytes of a stream at the start of a block, and returns how many they are, or 0 at the stream's end.
using BlockReader = std::function<std::size_t(std::span<std::uint8_t>)>;

/// Adds a whole stream to the hash, in a few MiB of memory. For a long stream, a second thread hashes one block while
/// the next is read. Only the calling thread calls `read`, which may throw to stop the work.
void hashWhileReading(Sha256& hash, const BlockReader& read);

} // namespace movalab
