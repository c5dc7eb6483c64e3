#pragma once

#include "bench/workload.h"
#include "ordinary/scheme.h"

namespace movalab::bench {

enum class SignatureJob { Sign, Verify };

/// A different digest for each index.
[[nodiscard]] inline Digest digestAt(std::size_t index)
{
    Digest digest;
    std::ranges::copy(bigEndian32(static_cast<std::uint32_t>(index)), digest.bytes.begin());
    return digest;
}

/// Times either `sign(digest)` or `verify(digest, signature)`, as `job` says. The other function runs untimed, to check
/// the results or to prepare the inputs.
template <class Sign, class Verify>
[[nodiscard]] WorkloadPtr signatureWorkload(SignatureJob job, const Counts& counts, const Sign& sign,
                                            const Verify& verify)
{
    using Signed = std::invoke_result_t<Sign, Digest>;
    if (job == SignatureJob::Sign) {
        return workloadOf([sign](std::size_t i) { return sign(digestAt(i)); },
                          [verify](std::size_t i, const Signed& signature) { return verify(digestAt(i), signature); },
                          counts);
    }
    std::vector<Signed> signatures(16);
    for (std::size_t i = 0; i < signatures.size(); ++i) {
        signatures[i] = sign(digestAt(i));
    }
    return workloadOf(
        [verify, signatures](std::size_t i) {
            return verify(digestAt(i % signatures.size()), signatures[i % signatures.size()]);
        },
        [](std::size_t /*i*/, bool isValid) { return isValid; }, counts);
}

[[nodiscard]] inline WorkloadPtr ordinaryWorkload(const ordinary::Key& key, SignatureJob job,
                                                  const EncodedSizes& encoded = {})
{
    return signatureWorkload(
        job, {.signatureBits = key.sizes().signatureBits, .publicKeyBytes = encoded.of(key)},
        [key](const Digest& digest) { return key.sign(digest); },
        [key](const Digest& digest, const ordinary::Signature& signature) {
            return key.verify(digest, signature) == ordinary::Verification::Valid;
        });
}

} // namespace movalab::bench
