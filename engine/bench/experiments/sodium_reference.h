#pragma once

#include "bench/experiment.h"

namespace movalab::bench {

/// The case libsodium/ed25519, which signs 32-byte digests. There is none in a build without libsodium.
[[nodiscard]] std::optional<Case> sodiumSigningCase();
/// The library's version, or an empty text in a build without it.
[[nodiscard]] std::string_view sodiumVersion();

} // namespace movalab::bench
