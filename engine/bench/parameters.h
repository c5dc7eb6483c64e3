#pragma once

#include "mova/protocol/messages.h"
#include "ordinary/scheme.h"

#include <functional>

namespace movalab::bench {

/// The user's choices about the signatures and the proofs that an experiment times.
struct Parameters {
    /// The rounds of every proof. Without them or `errorBits`, each protocol takes its usual rounds.
    std::optional<long> rounds{};
    /// Each proof takes the fewest rounds that hold a lying signer to a chance of 2^−errorBits.
    std::optional<long> errorBits{};
    /// The length of a MOVA signature, for the kinds that let it be chosen.
    long signatureBits = usualSignatureBits;

    static constexpr long usualSignatureBits = 20;
    static constexpr long mostErrorBits = 128;
};

/// The lengths of messages and of public keys' files, in bytes. The engine does not know those formats, so the
/// application supplies these functions. Without them the lengths are not counted.
struct EncodedSizes {
    std::function<double(const mova::Message&)> message{};
    std::function<double(const mova::PublicKey&)> movaKey{};
    std::function<double(const ordinary::Key&)> ordinaryKey{};

    [[nodiscard]] std::optional<double> of(const mova::Message& sent) const
    {
        return message ? std::optional(message(sent)) : std::nullopt;
    }
    [[nodiscard]] std::optional<double> of(const mova::PublicKey& key) const
    {
        return movaKey ? std::optional(movaKey(key)) : std::nullopt;
    }
    [[nodiscard]] std::optional<double> of(const ordinary::Key& key) const
    {
        return ordinaryKey ? std::optional(ordinaryKey(key)) : std::nullopt;
    }
};

} // namespace movalab::bench
