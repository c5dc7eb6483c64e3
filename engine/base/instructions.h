#pragma once

#include <optional>
#include <string_view>

namespace movalab::inline base {

/// The vector instructions that tuned code may use. Each set includes those before it, so they can be compared.
enum class Instructions {
    Portable,   ///< Only what every processor of this architecture has, such as SSE2 or NEON.
    Avx2,       ///< AVX2 with FMA, BMI and BMI2.
    Avx512,     ///< AVX-512 F, DQ, BW and VL.
    Avx512Ifma, ///< Those, and the multiplications of 52-bit integers.
};

/// The name of a set in the variable MOVALAB_INSTRUCTIONS and in saved results, such as "avx2".
[[nodiscard]] std::string_view nameOf(Instructions instructions);
/// The set of that name, in any letter case.
[[nodiscard]] std::optional<Instructions> instructionsNamed(std::string_view name);

/// The widest set that this processor has.
[[nodiscard]] Instructions supportedInstructions();
/// The widest set that tuned code may use. It is the processor's, unless an environment variable caps it:
/// MOVALAB_INSTRUCTIONS names the cap, and MOVALAB_PORTABLE or an unknown name allows only the portable code.
[[nodiscard]] Instructions bestInstructions();

} // namespace movalab::inline base

// A function with one of these attributes is compiled for that set, and may be called only if the processor has it.
#ifdef __x86_64__
#define MOVALAB_AVX2 gnu::target("avx2,fma,bmi,bmi2")
#define MOVALAB_AVX512 gnu::target("avx2,fma,bmi,bmi2,avx512f,avx512dq,avx512bw,avx512vl")
#define MOVALAB_AVX512_IFMA gnu::target("avx2,fma,bmi,bmi2,avx512f,avx512dq,avx512bw,avx512vl,avx512ifma")
#else
#define MOVALAB_AVX2
#define MOVALAB_AVX512
#define MOVALAB_AVX512_IFMA
#endif
