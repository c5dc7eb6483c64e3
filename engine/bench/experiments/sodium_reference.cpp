#include "bench/experiments/sodium_reference.h"

#ifdef MOVALAB_HAS_SODIUM

#include "bench/experiments/signature_workloads.h"

#include <sodium.h>

namespace movalab::bench {
namespace {

WorkloadPtr sodiumWorkload(CaseContext& /*context*/)
{
    using SodiumSignature = std::array<unsigned char, crypto_sign_BYTES>;
    std::array<unsigned char, crypto_sign_PUBLICKEYBYTES> publicKey{};
    std::array<unsigned char, crypto_sign_SECRETKEYBYTES> secretKey{};
    if (sodium_init() < 0 || crypto_sign_keypair(publicKey.data(), secretKey.data()) != 0) {
        throw std::runtime_error("libsodium failed in a reference case");
    }
    const auto sign = [secretKey](const Digest& digest) {
        SodiumSignature signature{};
        crypto_sign_detached(signature.data(), nullptr, digest.bytes.data(), digest.bytes.size(), secretKey.data());
        return signature;
    };
    const auto verify = [publicKey](const Digest& digest, const SodiumSignature& signature) {
        return crypto_sign_verify_detached(signature.data(), digest.bytes.data(), digest.bytes.size(),
                                           publicKey.data()) == 0;
    };
    return signatureWorkload(SignatureJob::Sign, {.signatureBits = 8 * crypto_sign_BYTES}, sign, verify);
}

} // namespace

std::optional<Case> sodiumSigningCase()
{
    return Case{"libsodium/ed25519", sodiumWorkload, {}, 1, [](long /*size*/) { return Security{128}; }};
}

std::string_view sodiumVersion()
{
    return sodium_version_string();
}

} // namespace movalab::bench

#else

namespace movalab::bench {

std::optional<Case> sodiumSigningCase()
{
    return std::nullopt;
}

std::string_view sodiumVersion()
{
    return {};
}

} // namespace movalab::bench

#endif
