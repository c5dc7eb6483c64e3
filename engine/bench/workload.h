#pragma once

#include "base/progress.h"
#include "bench/parameters.h"

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace movalab::bench {

using Clock = std::chrono::steady_clock;
using Nanoseconds = std::chrono::duration<double, std::nano>;

/// One point of a plotted graph. It has nothing to do with elliptic curves.
struct PlotPoint {
    double x;
    double y;
};

/// The quantities other than time that a case measures, each for one operation.
struct Counts {
    std::optional<double> iterations{}; ///< The mean number of loop passes, or of multiplications for XTR.
    std::optional<double> memoryBytes{};
    std::optional<double> sentBytes{}; ///< The bytes of the numbers and hashes that a party sends, without framing.
    /// A mean count as a function of some parameter, which is plotted in a separate chart.
    std::vector<PlotPoint> curve{};
    std::optional<double> signatureBits{};
    std::optional<double> wireBytes{};      ///< The bytes of a party's messages, as the network carries them.
    std::optional<double> publicKeyBytes{}; ///< The length of the public key's file.
    std::optional<double> rounds{};
    std::optional<double> errorBits{}; ///< A lying signer passes the proof with a chance of at most 2^−errorBits.
};

/// One case at one size, set up and ready to be timed.
class Workload {
public:
    virtual ~Workload() = default;

    /// Performs the next `count` operations and returns their measured time. It also checks every result, outside that
    /// time, and throws std::logic_error for a wrong one.
    [[nodiscard]] virtual Nanoseconds time(long count) = 0;

    Counts counts;
};

using WorkloadPtr = std::unique_ptr<Workload>;

inline void requireRight(bool isRight)
{
    if (!isRight) {
        throw std::logic_error("a timed operation gave a wrong result");
    }
}

/// Makes a workload that times `operate(i)` for i = 0, 1, …, and checks each result with `isRight(i, result)`. If one
/// call of `operate` performs several operations, `share` is their number, and the time is divided by it.
template <class Operate, class Check>
[[nodiscard]] WorkloadPtr workloadOf(Operate operate, Check isRight, const Counts& counts = {}, long share = 1)
{
    class Loop : public Workload {
    public:
        Loop(Operate work, Check check, long parts)
            : m_operate(std::move(work)), m_isRight(std::move(check)), m_share(parts)
        {
        }

        Nanoseconds time(long count) override
        {
            std::vector<std::invoke_result_t<Operate&, std::size_t>> results;
            results.reserve(count);
            const Clock::time_point start = Clock::now();
            for (long k = 0; k < count; ++k) {
                results.push_back(m_operate(m_next + k));
            }
            const Nanoseconds elapsed = Clock::now() - start;
            for (const auto& result : results) {
                requireRight(m_isRight(m_next++, result));
            }
            return elapsed / m_share;
        }

    private:
        Operate m_operate;
        Check m_isRight;
        long m_share;
        std::size_t m_next = 0;
    };
    auto workload = std::make_unique<Loop>(std::move(operate), std::move(isRight), share);
    workload->counts = counts;
    return workload;
}

/// The number of inputs that a case cycles through. They are too many for a branch predictor to learn, and few enough
/// that their expected results can be computed beforehand.
inline constexpr std::size_t poolSize = 256;

/// Makes a workload that times `operate` on each exercise of the pool in turn. An exercise is an input together with a
/// member `expected`, against which the result is checked.
template <class Exercise, class Operate>
[[nodiscard]] WorkloadPtr pooledWorkload(const std::shared_ptr<const std::vector<Exercise>>& pool, Operate operate,
                                         const Counts& counts = {}, long share = 1)
{
    return workloadOf(
        [pool, operate = std::move(operate)](std::size_t i) { return operate((*pool)[i % pool->size()]); },
        [pool](std::size_t i, const auto& result) { return result == (*pool)[i % pool->size()].expected; }, counts,
        share);
}

/// The conditions under which the cases of one size are set up, and what they share, such as keys and inputs.
class CaseContext {
public:
    CaseContext(long bits, long runSeed, bool asInThePaper, Progress& runProgress)
        : size(bits), seed(runSeed), paper(asInThePaper), progress(runProgress)
    {
    }

    /// Returns the value cached under `name`, calling `make` to create it on first use. A name must always be used with
    /// the same type.
    template <class Make>
    [[nodiscard]] auto shared(const std::string& name, const Make& make)
    {
        using Value = const std::invoke_result_t<Make>;
        std::shared_ptr<const void>& kept = m_shared[name];
        if (!kept) {
            kept = std::make_shared<Value>(make());
        }
        return std::static_pointer_cast<Value>(kept);
    }

    long size;
    long seed;
    bool paper;
    long order = 0; ///< The order d, in an experiment where it can be chosen.
    Parameters parameters;
    EncodedSizes encoded;
    /// The Progress outlives the workloads, so they may keep a reference to it. The CaseContext itself does not.
    Progress& progress;

private:
    std::map<std::string, std::shared_ptr<const void>> m_shared;
};

} // namespace movalab::bench
