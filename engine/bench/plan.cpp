#include "bench/plan.h"

#include "base/lookup.h"
#include "bench/problems.h"
#include "math/integer/primes.h"

#include <algorithm>
#include <cmath>

namespace movalab::bench {
namespace {

template <class Item>
std::vector<Item> withoutRepeats(const std::vector<Item>& items)
{
    std::vector<Item> distinct;
    for (const Item& item : items) {
        if (std::ranges::find(distinct, item) == distinct.end()) {
            distinct.push_back(item);
        }
    }
    return distinct;
}

std::vector<long> sizesOf(const Plan& plan)
{
    return plan.sizes.empty() ? plan.experiment->usualSizes() : withoutRepeats(plan.sizes);
}

std::vector<long> ordersOf(const Plan& plan)
{
    const std::optional<UsualOrder>& usual = plan.experiment->usualOrder;
    if (!usual) {
        return {0};
    }
    return plan.orders.empty() ? std::vector{plan.paper ? usual->paper : usual->today} : withoutRepeats(plan.orders);
}

/// The cases to run at one size. If the plan names none, the cases that need a larger size are left out. If the size is
/// too small even for the first case, all are kept, so that rowsOf() reports the error.
std::vector<const Case*> casesAt(const Plan& plan, long size)
{
    const std::vector<Case>& known = plan.experiment->cases;
    std::vector<const Case*> chosen;
    for (const std::string& id : withoutRepeats(plan.cases)) {
        if (!chosen.emplace_back(findById(known, id))) {
            throw InputError(Problem::UnknownCase, id, listIds(known));
        }
    }
    for (const Case& each : known) {
        if (plan.cases.empty() && (each.hasOneSize || size >= each.leastSize || size < known.front().leastSize)) {
            chosen.push_back(&each);
        }
    }
    return chosen;
}

void checkChoices(const Plan& plan)
{
    const Experiment& experiment = *plan.experiment;
    if (!plan.orders.empty() && !experiment.usualOrder) {
        throw InputError(Problem::OrderNotTaken, experiment.id);
    }
    if ((plan.parameters.rounds || plan.parameters.errorBits) && !experiment.takesRounds) {
        throw InputError(Problem::RoundsNotTaken, experiment.id);
    }
    if (plan.parameters.signatureBits != Parameters::usualSignatureBits && !experiment.takesSignatureBits) {
        throw InputError(Problem::SignatureBitsNotTaken, experiment.id);
    }
    for (const long order : plan.orders) {
        if (order < 3 || NTL::NumBits(order) > Plan::mostOrderBits) {
            throw InputError(Problem::OrderRange, order, Plan::mostOrderBits);
        }
        if (!math::isPrime(ZZ(order))) {
            throw InputError(Problem::OrderNotPrime, order, primeBelow(order));
        }
    }
}

/// The plan's rows, whatever memory they need.
std::vector<Row> wantedRows(const Plan& plan)
{
    checkChoices(plan);
    std::vector<Row> rows;
    for (const long size : sizesOf(plan)) {
        for (const long order : ordersOf(plan)) {
            for (const Case* chosen : casesAt(plan, size)) {
                if (chosen->hasOneSize && size != chosen->leastSize) {
                    continue;
                }
                if (size < chosen->leastSize || size > plan.experiment->mostSize) {
                    throw InputError(Problem::CaseSize, size, chosen->id, chosen->leastSize, plan.experiment->mostSize);
                }
                rows.push_back({chosen, size, order});
            }
        }
    }
    return rows;
}

long long mebibytes(double bytes)
{
    return std::llround(bytes / 0x1p20);
}

} // namespace

std::vector<Row> rowsOf(const Plan& plan)
{
    std::vector<Row> rows = wantedRows(plan);
    for (const Case* chosen : casesAt(plan, 0)) {
        if (chosen->hasOneSize &&
            (rows.empty() || (!plan.cases.empty() && std::ranges::count(rows, chosen, &Row::measured) == 0))) {
            throw InputError(Problem::CaseHasOneSize, chosen->id, chosen->leastSize);
        }
    }
    const auto isTooLarge = [&plan](const Row& row) { return row.memoryNeeded() > plan.memoryLimit; };
    if (const auto large = std::ranges::find_if(rows, isTooLarge); large != rows.end() && !plan.cases.empty()) {
        throw InputError(Problem::TooMuchMemory, large->measured->id, large->order, mebibytes(large->memoryNeeded()),
                         mebibytes(plan.memoryLimit));
    }
    std::erase_if(rows, isTooLarge);
    return rows;
}

std::vector<Row> rowsTooLarge(const Plan& plan)
{
    std::vector<Row> rows = wantedRows(plan);
    std::erase_if(rows, [&plan](const Row& row) { return row.memoryNeeded() <= plan.memoryLimit; });
    return rows;
}

PaperFigure paperFigureOf(const Plan& plan, const Row& row)
{
    const Experiment& experiment = *plan.experiment;
    const bool hasPapersChoices = (!experiment.usualOrder || row.order == experiment.usualOrder->paper) &&
                                  plan.parameters.signatureBits == Parameters::usualSignatureBits;
    return (plan.paper || !experiment.hasPaperMode) && hasPapersChoices
               ? experiment.paperFigure(*row.measured, row.size)
               : PaperFigure();
}

std::optional<Security> securityOf(const Plan& plan, const Row& row)
{
    if (!row.measured->security) {
        return std::nullopt;
    }
    Security security = row.measured->security(row.size);
    if (security.online) {
        security.bits = std::min(plan.parameters.signatureBits, security.offlineBits);
    }
    return security;
}

long primeBelow(long bound)
{
    long candidate = bound - 1;
    while (!math::isPrime(ZZ(candidate))) {
        --candidate;
    }
    return candidate;
}

} // namespace movalab::bench
