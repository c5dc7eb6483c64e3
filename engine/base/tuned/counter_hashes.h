#pragma once

#include "base/bytes.h"
#include "base/instructions.h"

namespace movalab::inline base {

/// Fills `hashes` with sha256OfCounter() of the counters from `first` on, which wrap around at 2^32. Requires a
/// multiple of 32 bytes. It computes two hashes at a time if the processor has x86's SHA instructions, unless
/// `instructions` allows only portable code.
void sha256OfCounters(const Digest& key, std::uint32_t first, std::span<std::uint8_t> hashes,
                      Instructions instructions = bestInstructions());

} // namespace movalab::inline base
