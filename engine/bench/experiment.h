#pragma once

#include "bench/workload.h"

#include <functional>

namespace movalab {

/// What Oswald measured for a case, on a Pentium 4 at 1.4 GHz.
struct PaperFigure {
    std::optional<double> milliseconds{};
    std::optional<double> iterations{};
};

/// How hard a signature is to forge.
struct Security {
    long bits = 0; ///< 0 where n is too short to count
    /// Whether each guess takes a run with the signer. Otherwise a forger works alone.
    bool online = false;
};

struct Case {
    std::string id;
    std::function<WorkloadPtr(Setting&)> prepare;
    PaperFigure paper{};
    long leastSize = 64;
    std::function<Security(long size)> security{};
};

/// Two cases whose ratio an experiment is about.
struct Comparison {
    std::string subject;
    std::string baseline;
    /// The case that stood in the subject's place in the paper, if another did.
    std::string paperSubject{};
};

struct Experiment {
    static constexpr long mostSize = 4096;

    std::string id;
    /// The default size, at which the paper's figures hold.
    long paperSize;
    /// How many keys each case takes turns with; 0 where there are none, or a new one each time.
    long keyCount;
    std::vector<Case> cases;
    std::vector<Comparison> comparisons;
};

[[nodiscard]] const std::vector<Experiment>& experiments();
/// Throws InputError for an unknown name.
[[nodiscard]] const Experiment& experimentNamed(std::string_view id);

/// Table 1: the Gaussian subroutines. The size is the bit length of each part.
[[nodiscard]] Experiment gaussianExperiment();
/// Tables 2 to 4: one quartic or Jacobi symbol. The size is the bit length of p.
[[nodiscard]] Experiment quarticExperiment();
/// Table 5: one value of the logarithm homomorphism, or one table. The size is the bit length of p.
[[nodiscard]] Experiment dlogExperiment();
/// Tables 6 and 7: one signature. Here and below, the size is the bit length of n.
[[nodiscard]] Experiment signingExperiment();
/// One key with its proof, or one safe prime for such a key.
[[nodiscard]] Experiment keygenExperiment();
/// One party's share of a run, or the verifier's products alone.
[[nodiscard]] Experiment protocolsExperiment();

} // namespace movalab
