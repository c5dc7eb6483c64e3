#pragma once

#include "base/progress.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace movalab {

/// One case at one size, set up and ready to be timed.
class Workload {
public:
    virtual ~Workload() = default;

    /// Off the clock: makes fresh inputs for `count` operations.
    virtual void prepare(long count) = 0;
    /// On the clock: does them, and keeps the results.
    virtual void run() = 0;
    /// Off the clock: throws std::logic_error if a result is wrong.
    virtual void verify() = 0;
};

/// What the cases of one run share at one size, such as keys.
class Fixture {
public:
    virtual ~Fixture() = default;

    [[nodiscard]] virtual std::unique_ptr<Workload> workload(const std::string& caseId, Progress& progress) = 0;
};

struct Case {
    std::string id;
    /// Throws InputError for a size that this case cannot take.
    std::function<void(long size)> checkSize;
};

struct Experiment {
    std::string id;
    std::vector<Case> cases;
    long defaultSize;
    /// How many keys each case takes turns with.
    long keyCount;
    std::function<std::unique_ptr<Fixture>(long size, long seed)> setUp;
};

[[nodiscard]] const std::vector<Experiment>& experiments();
/// Throws InputError for an unknown name.
[[nodiscard]] const Experiment& experimentNamed(std::string_view id);

} // namespace movalab
