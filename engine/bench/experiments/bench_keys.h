#pragma once

#include "bench/experiment.h"
#include "bench/experiments/openssl_references.h"
#include "registry/registry.h"

namespace movalab::bench {

/// The number of keys per kind. The time of a symbol depends a little on the key, so one key is too few, but each
/// further key costs the case dlog/table another 64 MiB.
inline constexpr long benchKeyCount = 2;

/// The throw-away keys that all cases of one kind share.
[[nodiscard]] inline std::vector<mova::SecretKeyPtr> benchKeys(const registry::KindEntry& kindEntry,
                                                               CaseContext& context)
{
    return *context.shared("keys/" + std::string(kindEntry.id), [&] {
        std::vector<mova::SecretKeyPtr> keys;
        keys.reserve(benchKeyCount);
        for (long index = 0; index < benchKeyCount; ++index) {
            const long seed = context.seed * benchKeyCount + index;
            keys.push_back(std::make_shared<mova::SecretKey>(mova::SecretKey::generateToy(
                {kindEntry.kind, context.size, context.parameters.signatureBits}, seed, context.progress)));
        }
        return keys;
    });
}

/// The signers for those keys, with the kind's standard algorithm.
[[nodiscard]] inline std::vector<mova::Signer> benchSigners(const registry::KindEntry& kindEntry, CaseContext& context)
{
    return *context.shared("signers/" + std::string(kindEntry.id), [&] {
        std::vector<mova::Signer> signers;
        for (const mova::SecretKeyPtr& key : benchKeys(kindEntry, context)) {
            signers.push_back(registry::makeSigner(key, {}, context.progress));
        }
        return signers;
    });
}

/// The security of a MOVA kind, with signatures of the usual length. A short signature is limited by its own length
/// too, since an attacker would guess it long before factoring n.
[[nodiscard]] inline Security movaSecurity(const mova::Kind& kind, long modulusBits)
{
    const bool isShort = registry::hasShortSignatures(kind);
    const long ofFactoring = factoringSecurityBits(modulusBits);
    return {isShort ? std::min(mova::KeySpec().signatureBits, ofFactoring) : ofFactoring, isShort, true, false,
            isShort ? ofFactoring : 0};
}

} // namespace movalab::bench
