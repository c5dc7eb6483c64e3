#include "base/encryption.h"

#include <openssl/evp.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace movalab::inline base {
namespace {

constexpr int gcmTagBytes = 16;
/// The limit on scrypt's large table, with a mebibyte more for its small buffers.
constexpr std::uint64_t mostScryptBytes = std::uint64_t{ScryptCost::mostMebibytes + 1} << 20U;

using CipherContext = std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)>;

enum class CipherDirection { Decrypt = 0, Encrypt = 1 };

void requireCipherStep(int result)
{
    if (result != 1) {
        throw std::runtime_error("OpenSSL could not run scrypt or AES-256-GCM");
    }
}

/// A cipher that has its key and has taken in the associated data.
CipherContext startCipher(const Encrypted& parameters, ByteView passphrase, ByteView associatedData,
                          CipherDirection direction)
{
    const auto& [logN, r, p] = parameters.cost;
    std::array<std::uint8_t, 32> key{};
    requireCipherStep(EVP_PBE_scrypt(reinterpret_cast<const char*>(passphrase.data()), passphrase.size(),
                                     parameters.salt.data(), parameters.salt.size(), std::uint64_t{1} << logN, r, p,
                                     mostScryptBytes, key.data(), key.size()));
    CipherContext cipher(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    requireCipherStep(cipher ? EVP_CipherInit_ex2(cipher.get(), EVP_aes_256_gcm(), key.data(),
                                                  parameters.nonce.bytes.data(), static_cast<int>(direction), nullptr)
                             : 0);
    OPENSSL_cleanse(key.data(), key.size());
    int written = 0;
    requireCipherStep(EVP_CipherUpdate(cipher.get(), nullptr, &written, associatedData.data(),
                                       static_cast<int>(associatedData.size())));
    return cipher;
}

/// The input, encrypted or decrypted. Gives nothing if the cipher decrypts and its tag does not fit.
std::optional<Bytes> runCipher(const CipherContext& cipher, ByteView input)
{
    Bytes output(input.size());
    int written = 0;
    requireCipherStep(
        EVP_CipherUpdate(cipher.get(), output.data(), &written, input.data(), static_cast<int>(input.size())));
    std::array<std::uint8_t, EVP_MAX_BLOCK_LENGTH> unused{}; // GCM writes nothing at the end.
    return EVP_CipherFinal_ex(cipher.get(), unused.data(), &written) == 1 ? std::optional(output) : std::nullopt;
}

} // namespace

bool ScryptCost::isAllowed() const
{
    if (logN < 1 || logN > 30 || r < 1 || p < 1 || p > mostP) {
        return false;
    }
    // With no key to write, OpenSSL only checks the parameters and the memory that they need.
    return EVP_PBE_scrypt(nullptr, 0, nullptr, 0, std::uint64_t{1} << logN, r, p, mostScryptBytes, nullptr, 0) == 1;
}

Encrypted encrypt(ByteView plaintext, ByteView passphrase, ByteView associatedData, RandomSource& random,
                  const ScryptCost& cost)
{
    Encrypted encrypted{cost, Bytes(16), random.draw<GcmNonce>(), {}};
    random.fill(encrypted.salt);
    const CipherContext cipher = startCipher(encrypted, passphrase, associatedData, CipherDirection::Encrypt);
    std::optional<Bytes> body = runCipher(cipher, plaintext);
    if (!body) {
        throw std::runtime_error("OpenSSL could not finish AES-256-GCM");
    }
    body->resize(plaintext.size() + gcmTagBytes);
    requireCipherStep(
        EVP_CIPHER_CTX_ctrl(cipher.get(), EVP_CTRL_AEAD_GET_TAG, gcmTagBytes, &body->at(plaintext.size())));
    encrypted.ciphertext = std::move(*body);
    return encrypted;
}

std::optional<Bytes> decrypt(const Encrypted& encrypted, ByteView passphrase, ByteView associatedData)
{
    const ByteView whole = encrypted.ciphertext;
    if (whole.size() < gcmTagBytes) {
        return std::nullopt;
    }
    std::array<std::uint8_t, gcmTagBytes> tag{};
    std::ranges::copy(whole.last(gcmTagBytes), tag.begin());
    const CipherContext cipher = startCipher(encrypted, passphrase, associatedData, CipherDirection::Decrypt);
    requireCipherStep(EVP_CIPHER_CTX_ctrl(cipher.get(), EVP_CTRL_AEAD_SET_TAG, gcmTagBytes, tag.data()));
    return runCipher(cipher, whole.first(whole.size() - gcmTagBytes));
}

} // namespace movalab::inline base
