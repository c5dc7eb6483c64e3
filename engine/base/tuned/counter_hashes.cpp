#include "base/tuned/counter_hashes.h"

#include "base/sha256.h"

#include <algorithm>
#include <cassert>

#ifdef __x86_64__
#include <cpuid.h>
#include <immintrin.h>
#endif

namespace movalab::inline base {
namespace {

constexpr std::size_t hashBytes = sizeof(Digest::bytes);

#ifdef __x86_64__

// The constants of SHA-256: the first 32 fractional bits of the cube roots of the first 64 primes, and of the square
// roots of the first 8.
constexpr std::array<std::uint32_t, 64> roundConstants{
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};
constexpr std::array<std::uint32_t, 8> initialHash{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                                   0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};

bool hasShaInstructions()
{
    static const bool has = [] {
        std::array<unsigned, 4> registers{};
        auto& [eax, ebx, ecx, edx] = registers;
        return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) != 0 && (ebx & bit_SHA) != 0;
    }();
    return has;
}

// The SHA instructions have only the older encoding, which is slow when mixed with AVX. So these functions use no AVX.
#define MOVALAB_SHA gnu::target("sha,ssse3")

/// One SHA-256 block while it is being hashed.
struct BlockState {
    /// The eight working variables a to h, in the order that the instructions want, with the first letter on top.
    __m128i abef;
    __m128i cdgh;
    /// The next 16 words of the message schedule, from the first four to the last four.
    __m128i words0;
    __m128i words1;
    __m128i words2;
    __m128i words3;
};

[[MOVALAB_SHA]] __m128i fourWords(std::uint32_t lowest, std::uint32_t second, std::uint32_t third,
                                  std::uint32_t highest)
{
    return __builtin_bit_cast(__m128i, (std::array{lowest, second, third, highest}));
}

[[MOVALAB_SHA]] __m128i reversedBytes(__m128i bytes)
{
    return _mm_shuffle_epi8(bytes, _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
}

[[MOVALAB_SHA]] __m128i bigEndianWords(std::span<const std::uint8_t, 16> bytes)
{
    return _mm_shuffle_epi32(reversedBytes(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes.data()))), 0x1b);
}

/// Takes the rounds from `round` to `round` + 3 with these words of the schedule.
[[MOVALAB_SHA]] void takeFourRounds(BlockState& state, std::size_t round, __m128i words)
{
    const __m128i sums =
        _mm_add_epi32(words, _mm_loadu_si128(reinterpret_cast<const __m128i*>(&roundConstants[round])));
    // After two rounds, the old a, b, e and f have become c, d, g and h. So the two halves swap roles, and swap back.
    state.cdgh = _mm_sha256rnds2_epu32(state.cdgh, state.abef, sums);
    state.abef = _mm_sha256rnds2_epu32(state.abef, state.cdgh, _mm_unpackhi_epi64(sums, sums));
}

/// Drops the first four words of the schedule, and appends four.
[[MOVALAB_SHA]] void advanceSchedule(BlockState& state)
{
    const __m128i partial =
        _mm_add_epi32(_mm_sha256msg1_epu32(state.words0, state.words1), _mm_alignr_epi8(state.words3, state.words2, 4));
    state.words0 = state.words1;
    state.words1 = state.words2;
    state.words2 = state.words3;
    state.words3 = _mm_sha256msg2_epu32(partial, state.words3);
}

/// Hashes an even number of counters. Each round must wait for the one before, so two blocks take turns.
[[gnu::flatten, MOVALAB_SHA]] void hashInPairs(const Digest& key, std::uint32_t counter, std::span<std::uint8_t> hashes)
{
    const auto& [a, b, c, d, e, f, g, h] = initialHash;
    const __m128i initialAbef = fourWords(f, e, b, a);
    const __m128i initialCdgh = fourWords(h, g, d, c);
    // A block is the key, the counter, the first bit of the padding, zeros, and the message's length of 288 bits.
    BlockState shared{initialAbef,
                      initialCdgh,
                      bigEndianWords(std::span(key.bytes).first<16>()),
                      bigEndianWords(std::span(key.bytes).last<16>()),
                      {},
                      fourWords(0, 0, 0, 288)};
    // The first eight rounds read only the key, so all counters share them.
    takeFourRounds(shared, 0, shared.words0);
    takeFourRounds(shared, 4, shared.words1);
    while (!hashes.empty()) {
        std::array states{shared, shared};
#pragma GCC unroll 2
        for (BlockState& state : states) {
            state.words2 = _mm_or_si128(_mm_cvtsi32_si128(static_cast<int>(counter++)), fourWords(0, 1U << 31U, 0, 0));
            advanceSchedule(state);
            advanceSchedule(state);
        }
#pragma GCC unroll 14
        for (std::size_t round = 8; round < roundConstants.size(); round += 4) {
#pragma GCC unroll 2
            for (BlockState& state : states) {
                takeFourRounds(state, round, state.words0);
                advanceSchedule(state);
            }
        }
#pragma GCC unroll 2
        for (const BlockState& state : states) {
            const __m128i abef = _mm_add_epi32(state.abef, initialAbef);
            const __m128i cdgh = _mm_add_epi32(state.cdgh, initialCdgh);
            _mm_storeu_si128(reinterpret_cast<__m128i*>(hashes.data()), reversedBytes(_mm_unpackhi_epi64(cdgh, abef)));
            _mm_storeu_si128(reinterpret_cast<__m128i*>(&hashes[16]), reversedBytes(_mm_unpacklo_epi64(cdgh, abef)));
            hashes = hashes.subspan(hashBytes);
        }
    }
}

#undef MOVALAB_SHA
#endif

} // namespace

void sha256OfCounters(const Digest& key, std::uint32_t first, std::span<std::uint8_t> hashes,
                      [[maybe_unused]] Instructions instructions)
{
    assert(hashes.size() % hashBytes == 0);
    const std::size_t count = hashes.size() / hashBytes;
    std::size_t done = 0;
#ifdef __x86_64__
    if (count >= 2 && instructions != Instructions::Portable && hasShaInstructions()) {
        done = count - count % 2;
        hashInPairs(key, first, hashes.first(done * hashBytes));
    }
#endif
    for (; done < count; ++done) {
        std::ranges::copy(sha256OfCounter(key, first + static_cast<std::uint32_t>(done)).bytes,
                          &hashes[done * hashBytes]);
    }
}

} // namespace movalab::inline base
