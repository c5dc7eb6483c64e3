#pragma once

#include "bench/workload.h"
#include "schemes/schemes.h"

namespace movalab {

/// The time of a symbol depends a little on the key. Each further key costs dlog/table 64 MiB.
inline constexpr long benchKeyCount = 2;

/// The throw-away keys that all cases of one kind share.
[[nodiscard]] inline std::vector<SecretKeyPtr> benchKeys(const Scheme& scheme, Setting& setting)
{
    return *setting.shared("keys/" + std::string(scheme.id), [&] {
        std::vector<SecretKeyPtr> keys;
        keys.reserve(benchKeyCount);
        for (long index = 0; index < benchKeyCount; ++index) {
            const long seed = setting.seed * benchKeyCount + index;
            keys.push_back(std::make_shared<SecretKey>(
                SecretKey::generateToy({scheme.kind, setting.size}, seed, setting.progress)));
        }
        return keys;
    });
}

} // namespace movalab
