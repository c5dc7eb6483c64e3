#include "bench/experiments/openssl_references.h"

#include "math/integer/primes.h"

#include <openssl/bn.h>
#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/rsa.h>

namespace movalab::bench {
namespace {

using KeyHandle = std::shared_ptr<EVP_PKEY>;

/// The length of an ECDSA or Ed25519 signature: two numbers of 256 bits, not counting ECDSA's DER framing.
constexpr long curveSignatureBits = 512;

void requireOpenssl(bool succeeded)
{
    if (!succeeded) {
        throw std::runtime_error("OpenSSL failed in a reference case");
    }
}

template <class Object>
std::shared_ptr<Object> owned(Object* object, void (*release)(Object*))
{
    requireOpenssl(object != nullptr);
    return {object, release};
}

/// The length of the public key's file, in the PEM format that OpenSSL writes by default.
std::size_t publicFileBytes(const KeyHandle& key)
{
    const auto file = owned(BIO_new(BIO_s_mem()), BIO_free_all);
    requireOpenssl(PEM_write_bio_PUBKEY(file.get(), key.get()) == 1);
    return BIO_ctrl_pending(file.get());
}

/// `sign` and `verify` take the arguments of EVP_PKEY_sign and EVP_PKEY_verify, without the context.
template <class Sign, class Verify>
WorkloadPtr evpWorkload(SignatureJob job, const KeyHandle& key, long signatureBits, const Sign& sign,
                        const Verify& verify)
{
    const auto signDigest = [sign, room = EVP_PKEY_get_size(key.get())](const Digest& digest) {
        Bytes signature(room);
        std::size_t length = signature.size();
        requireOpenssl(sign(signature.data(), &length, digest.bytes.data(), digest.bytes.size()) == 1);
        signature.resize(length);
        return signature;
    };
    const Counts counts{.signatureBits = signatureBits, .publicKeyBytes = publicFileBytes(key)};
    return signatureWorkload(job, counts, signDigest, [verify](const Digest& digest, const Bytes& signature) {
        return verify(signature.data(), signature.size(), digest.bytes.data(), digest.bytes.size()) == 1;
    });
}

WorkloadPtr digestSigningWorkload(SignatureJob job, long signatureBits, const KeyHandle& key)
{
    const auto contextFor = [&key](int (*start)(EVP_PKEY_CTX*)) {
        auto context = owned(EVP_PKEY_CTX_new(key.get(), nullptr), EVP_PKEY_CTX_free);
        requireOpenssl(start(context.get()) == 1 && EVP_PKEY_CTX_set_signature_md(context.get(), EVP_sha256()) == 1);
        return context;
    };
    return evpWorkload(
        job, key, signatureBits,
        [context = contextFor(EVP_PKEY_sign_init)](auto... rest) { return EVP_PKEY_sign(context.get(), rest...); },
        [context = contextFor(EVP_PKEY_verify_init)](auto... rest) { return EVP_PKEY_verify(context.get(), rest...); });
}

// An exception must not pass through OpenSSL's C code, so on cancellation this callback only tells OpenSSL to stop.
int keepSearching(int /*stage*/, int /*count*/, BN_GENCB* callback)
{
    return static_cast<const Progress*>(BN_GENCB_get_arg(callback))->isCancelled() ? 0 : 1;
}

} // namespace

WorkloadPtr opensslRsaWorkload(SignatureJob job, CaseContext& context)
{
    return digestSigningWorkload(
        job, context.size,
        owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "RSA", static_cast<std::size_t>(context.size)), EVP_PKEY_free));
}

WorkloadPtr opensslEcdsaWorkload(SignatureJob job, CaseContext& /*context*/)
{
    return digestSigningWorkload(job, curveSignatureBits,
                                 owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free));
}

WorkloadPtr opensslEd25519Workload(SignatureJob job, CaseContext& /*context*/)
{
    const KeyHandle key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"), EVP_PKEY_free);
    const auto signing = owned(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    requireOpenssl(EVP_DigestSignInit(signing.get(), nullptr, nullptr, nullptr, key.get()) == 1);
    // A context can sign only once. Initialising it again with a null key keeps the key that it already has.
    const auto sign = [signing](auto... rest) {
        return EVP_DigestSignInit(signing.get(), nullptr, nullptr, nullptr, nullptr) == 1
                   ? EVP_DigestSign(signing.get(), rest...)
                   : 0;
    };
    return evpWorkload(job, key, curveSignatureBits, sign, [key](auto... rest) {
        const auto context = owned(EVP_MD_CTX_new(), EVP_MD_CTX_free);
        return EVP_DigestVerifyInit(context.get(), nullptr, nullptr, nullptr, key.get()) == 1
                   ? EVP_DigestVerify(context.get(), rest...)
                   : 0;
    });
}

WorkloadPtr opensslSafePrimeWorkload(CaseContext& context)
{
    const auto bits = static_cast<int>(context.size / 2);
    const auto callback = owned(BN_GENCB_new(), BN_GENCB_free);
    BN_GENCB_set(callback.get(), keepSearching, &context.progress);
    const auto operate = [bits, callback, &progress = context.progress](std::size_t /*i*/) {
        auto prime = owned(BN_new(), BN_free);
        const bool found = BN_generate_prime_ex(prime.get(), bits, 1, nullptr, nullptr, callback.get()) == 1;
        progress.check();
        requireOpenssl(found);
        return prime;
    };
    return workloadOf(operate, [](std::size_t /*i*/, const std::shared_ptr<BIGNUM>& prime) {
        Bytes bytes(BN_num_bytes(prime.get()));
        BN_bn2lebinpad(prime.get(), bytes.data(), static_cast<int>(bytes.size()));
        return math::isSafePrime(NTL::ZZFromBytes(bytes.data(), static_cast<long>(bytes.size())));
    });
}

long factoringSecurityBits(long modulusBits)
{
    return BN_security_bits(static_cast<int>(modulusBits), -1);
}

} // namespace movalab::bench
