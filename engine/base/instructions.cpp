#include "base/instructions.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>

namespace movalab::inline base {
namespace {

struct NamedInstructions {
    Instructions instructions;
    std::string_view name;
};

constexpr std::array<NamedInstructions, 4> instructionNames{{{Instructions::Portable, "portable"},
                                                             {Instructions::Avx2, "avx2"},
                                                             {Instructions::Avx512, "avx512"},
                                                             {Instructions::Avx512Ifma, "avx512-ifma"}}};

// NOLINTBEGIN(concurrency-mt-unsafe): the variables are read once, and the engine never sets the environment
Instructions capFromEnvironment()
{
    if (std::getenv("MOVALAB_PORTABLE") != nullptr) {
        return Instructions::Portable;
    }
    const char* name = std::getenv("MOVALAB_INSTRUCTIONS");
    return name == nullptr ? Instructions::Avx512Ifma : instructionsNamed(name).value_or(Instructions::Portable);
}
// NOLINTEND(concurrency-mt-unsafe)

} // namespace

std::string_view nameOf(Instructions instructions)
{
    return std::ranges::find(instructionNames, instructions, &NamedInstructions::instructions)->name;
}

std::optional<Instructions> instructionsNamed(std::string_view name)
{
    const auto lowerCase = [](unsigned char letter) { return std::tolower(letter); };
    for (const NamedInstructions& each : instructionNames) {
        if (std::ranges::equal(name, each.name, {}, lowerCase)) {
            return each.instructions;
        }
    }
    return std::nullopt;
}

Instructions supportedInstructions()
{
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2")) {
        return Instructions::Portable;
    }
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512dq") ||
        !__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512vl")) {
        return Instructions::Avx2;
    }
    return __builtin_cpu_supports("avx512ifma") ? Instructions::Avx512Ifma : Instructions::Avx512;
#else
    return Instructions::Portable;
#endif
}

Instructions bestInstructions()
{
    static const Instructions best = std::min(supportedInstructions(), capFromEnvironment());
    return best;
}

} // namespace movalab::inline base
