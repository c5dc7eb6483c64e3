#pragma once

#include "bench/workload.h"

#include <functional>

namespace movalab::bench {

// The catalogue of benchmarks. An experiment is a set of cases that are worth comparing, often those of one table in a
// paper. A case is one operation to time, such as signing with one algorithm, and usually runs at several sizes.
// workload.h says how a case is timed, and runner.h runs an experiment.

/// The time and the iteration count that the experiment's paper reports for a case, where it reports them.
struct PaperFigure {
    std::optional<double> milliseconds{};
    std::optional<double> iterations{};
    /// Where a figure above is our adjustment of the paper's, these hold the number that it printed.
    std::optional<double> printedMilliseconds{};
    std::optional<double> printedIterations{};
};

/// How hard a signature is to forge.
struct Security {
    long bits = 0; ///< The security level, or 0 if the modulus is too short to give any.
    /// Whether the attacker needs a protocol run with the signer to test each guess. Otherwise the attack is offline.
    bool online = false;
    /// Whether a signature can be checked only with the signer's help.
    bool needsSigner = false;
    bool isBroken = false;
    /// Beside a level that is online, the level of the offline attack that factors n; 0 if it is not known.
    long offlineBits = 0;
};

/// One operation that an experiment times. `prepare` sets it up for a given size.
struct Case {
    std::string id;
    std::function<WorkloadPtr(CaseContext&)> prepare;
    PaperFigure paper{}; ///< The paper's figures at the experiment's paperSize.
    long leastSize = 64;
    std::function<Security(long size)> security{};
    /// The paper's figures for each size. They replace `paper` when the paper reports several sizes.
    std::map<long, PaperFigure> paperBySize{};
    /// Whether the case runs only at leastSize, and is skipped at a plan's other sizes.
    bool hasOneSize = false;
    /// The most bytes that the case holds at once with a given order d, if that may be more than a computer has.
    std::function<double(long order)> memoryNeeded{};
};

/// The ids of two cases whose ratio of times the experiment reports.
struct Comparison {
    std::string subject;
    std::string baseline;
    /// The id of the case that the paper compared with the baseline, if that was not `subject`.
    std::string paperSubject{};
};

/// An extra chart that only some experiments offer.
enum class FigureKind { None, Curves, SizeAgainstTime, MemoryAgainstTime };

/// The order d that an experiment takes when the user names none, and the one that its paper took.
struct UsualOrder {
    long today;
    long paper;
};

/// A named set of cases, with the comparisons between them and the sizes at which they can run.
struct Experiment {
    std::string id;
    /// The default size, at which the paper's figures hold.
    long paperSize;
    /// The number of keys that each case cycles through. It is 0 if the cases use no key,
    /// or a new one for every operation.
    long keyCount;
    std::vector<Case> cases;
    std::vector<Comparison> comparisons;
    /// The sizes to run when the user names none. If the list is empty, only paperSize is run.
    std::vector<long> defaultSizes{};
    long mostSize = 4096;
    /// Whether the paper measured under conditions that differ from our defaults. If so, its figures are shown only
    /// beside a run that repeats those conditions (Plan::paper).
    bool hasPaperMode = true;
    FigureKind figure = FigureKind::None;
    /// Only an experiment that has a usual order lets the user choose others.
    std::optional<UsualOrder> usualOrder{};
    bool takesRounds = false; ///< Whether Parameters::rounds and Parameters::errorBits apply.
    bool takesSignatureBits = false;

    [[nodiscard]] std::vector<long> usualSizes() const
    {
        return defaultSizes.empty() ? std::vector{paperSize} : defaultSizes;
    }
    [[nodiscard]] PaperFigure paperFigure(const Case& measured, long size) const;
};

[[nodiscard]] const std::vector<Experiment>& experiments();
/// Throws InputError for an unknown name.
[[nodiscard]] const Experiment& experimentNamed(std::string_view id);

// The tables cited by the next four experiments are those of Oswald's report.
/// Times the Gaussian subroutines (Table 1). The size is the bit length of each part of a Gaussian integer.
[[nodiscard]] Experiment gaussianExperiment();
/// Times one quartic or Jacobi symbol (Tables 2 to 4). The size is the bit length of p.
[[nodiscard]] Experiment quarticExperiment();
/// Times one value of the logarithm homomorphism, or building one lookup table (Table 5).
/// The size is the bit length of p.
[[nodiscard]] Experiment dlogExperiment();
/// Times one signature (Tables 6 and 7). The size is the bit length of n.
[[nodiscard]] Experiment signingExperiment();
/// Times generating one key with its proof, or one safe prime for such a key. The size is the bit length of n.
[[nodiscard]] Experiment keygenExperiment();
/// Times one party's work in a confirmation or denial, or only the verifier's products of powers. The size is the bit
/// length of n.
[[nodiscard]] Experiment protocolsExperiment();
/// Times whole runs of the two-move, designated-verifier, batch and conversion protocols, beside the usual ones. The
/// size is the bit length of n.
[[nodiscard]] Experiment variantsExperiment();

/// Repeats Stam and Lenstra's Tables 1 and 2, Figure 1 and section 7, on XTR. The size is the bit length of p.
[[nodiscard]] Experiment xtrExperiment();
/// Repeats Hühnlein's Table 1, on exponentiation for NICE-Schnorr. The size is the bit length of the discriminant.
[[nodiscard]] Experiment niceExperiment();
/// Repeats both tables of Markel and Nemirovskiy's slides, on pairings and ZSS.
/// The size is the bit length of the curve's q.
[[nodiscard]] Experiment pairingExperiment();
/// Repeats Hoshino and Abe's Table 1, on multi-exponentiation. The size is the number of bases.
[[nodiscard]] Experiment multiexpExperiment();
/// Times signing and verifying with every kind and scheme. The size is the bit length of n, or of its nearest
/// counterpart in the scheme; schemes on a fixed curve ignore it.
[[nodiscard]] Experiment schemesExperiment();

} // namespace movalab::bench
