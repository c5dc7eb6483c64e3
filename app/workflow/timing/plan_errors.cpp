#include "workflow/timing/plan_errors.h"

#include "bench/problems.h"
#include "common/problem_text.h"

namespace movalab {
namespace {

QString templateOf(bench::Problem problem)
{
    using enum bench::Problem;
    switch (problem) {
    case UnknownExperiment:
        return Tr::tr("“%1” is not an experiment. Choose from %2.");
    case UnknownCase:
        return Tr::tr("“%1” is not a case of this experiment. Choose from %2.");
    case CaseSize:
        return Tr::tr("The case %2 cannot have the size %1. Choose a size from %3 to %4.");
    case CaseHasOneSize:
        return Tr::tr("The case %1 runs only at its curve's size, %2. Add that size, or name none.");
    case OrderNotTaken:
        return Tr::tr("The experiment %1 has no d to choose. The experiment dlog has one.");
    case OrderRange:
        return Tr::tr("d cannot be %1. Choose a prime from 3 to 2^%2.");
    case OrderNotPrime:
        return Tr::tr("d must be a prime, and %1 is not. The next prime below it is %2.");
    case RoundsNotTaken:
        return Tr::tr("The experiment %1 has no rounds or error to choose. The experiments protocols and variants do.");
    case SignatureBitsNotTaken:
        return Tr::tr("The experiment %1 has no signature length to choose. The experiments signing, protocols, "
                      "variants and schemes do.");
    case TooMuchMemory:
        return Tr::tr("With d = %2 the case %1 needs %3 MiB for its tables, and may use %4 MiB, which is half of this "
                      "computer's memory. Choose a smaller d, or leave that case out.");
    }
    return {};
}

UserError planError(const InputError& error)
{
    const std::optional<bench::Problem> problem = error.problem().as<bench::Problem>();
    return UserError(problem ? withDetails(templateOf(*problem), error) : problemText(error));
}

} // namespace

const bench::Experiment& experimentChosen(const QString& typedId)
{
    try {
        return bench::experimentNamed(typedId.trimmed().toLower().toStdString());
    } catch (const InputError& error) {
        throw planError(error);
    }
}

long orderChosen(const QString& typed)
{
    const QString text = typed.trimmed();
    const bool isPower = text.startsWith(u"2^");
    const long number = text.mid(isPower ? 2 : 0).toInt();
    if (number < 2 || (isPower && number > bench::Plan::mostOrderBits)) {
        throw UserError(Tr::tr("“%1” is not a value for d. Give a prime, such as 65521, or from 2^2 to 2^%2 for the "
                               "largest prime below that power.")
                            .arg(printable(text, 20), QString::number(bench::Plan::mostOrderBits)));
    }
    return isPower ? bench::primeBelow(1L << number) : number;
}

std::vector<bench::Row> checkedRows(const bench::Plan& plan)
{
    try {
        return bench::rowsOf(plan);
    } catch (const InputError& error) {
        throw planError(error);
    }
}

} // namespace movalab
