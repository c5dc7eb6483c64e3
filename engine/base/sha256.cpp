#include "base/sha256.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>
#include <stdexcept>

namespace movalab::inline base {
namespace {

void requireHashed(bool succeeded)
{
    if (!succeeded) {
        throw std::runtime_error("OpenSSL could not compute SHA-256");
    }
}

// The algorithm is fetched once. OpenSSL 3 would otherwise look it up for each message,
// which costs more than a short hash.
const EVP_MD* sha256Method()
{
    static const EVP_MD* const method = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    return method;
}

} // namespace

Sha256::Sha256() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    requireHashed(m_context && EVP_DigestInit_ex2(m_context.get(), sha256Method(), nullptr) == 1);
}

Sha256& Sha256::update(ByteView bytes)
{
    requireHashed(EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()) == 1);
    return *this;
}

Digest Sha256::finish()
{
    Digest digest;
    requireHashed(EVP_DigestFinal_ex(m_context.get(), digest.bytes.data(), nullptr) == 1);
    return digest;
}

Digest sha256(ByteView bytes)
{
    // These calls need no allocation, which for a short message costs more than the hash.
    SHA256_CTX state;
    Digest digest;
    requireHashed(SHA256_Init(&state) == 1 && SHA256_Update(&state, bytes.data(), bytes.size()) == 1 &&
                  SHA256_Final(digest.bytes.data(), &state) == 1);
    return digest;
}

Digest sha256OfCounter(const Digest& key, std::uint32_t counter)
{
    // The message, the first bit of the padding and the message's length (288 bits) all fit in one SHA-256 block.
    std::array<std::uint8_t, SHA256_CBLOCK> block{};
    *std::ranges::copy(bigEndian32(counter), std::ranges::copy(key.bytes, block.begin()).out).out = 0x80;
    block[62] = 288 / 256;
    block[63] = 288 % 256;
    SHA256_CTX state;
    SHA256_Init(&state);
    SHA256_Transform(&state, block.data());
    Digest digest;
    auto* next = digest.bytes.data();
    for (const std::uint32_t word : state.h) {
        next = std::ranges::copy(bigEndian32(word), next).out;
    }
    return digest;
}

} // namespace movalab::inline base
