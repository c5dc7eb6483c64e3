#include "teaching/panel_states/timings_state.h"

#include "bench/runner.h"

namespace movalab {
namespace {

template <class Item>
QStringList benchIdsOf(const std::vector<Item>& items)
{
    QStringList ids;
    for (const Item& item : items) {
        ids << fromUtf8(item.id);
    }
    return ids;
}

} // namespace

QStringList TimingsState::fieldNames()
{
    return {u"experiment"_s, u"cases"_s, u"run"_s};
}

TimingsState TimingsState::fromJson(const JsonField& object)
{
    TimingsState state{.experiment = object[u"experiment"].keywordAmong(benchIdsOf(bench::experiments())),
                       .runs = object[u"run"].flag()};
    if (const JsonField cases = object[u"cases"]; cases.isPresent()) {
        const QStringList known = benchIdsOf(bench::experimentNamed(state.experiment.toStdString()).cases);
        std::ranges::move(cases.list(known.size(), [&known](const JsonField& id) { return id.keywordAmong(known); }),
                          std::back_inserter(state.cases));
    }
    return state;
}

QJsonObject TimingsState::toJson() const
{
    QJsonObject object{{u"experiment"_s, experiment}};
    if (!cases.isEmpty()) {
        object[u"cases"] = QJsonArray::fromStringList(cases);
    }
    if (runs) {
        object[u"run"] = true;
    }
    return object;
}

void TimingsState::tryOut(Progress& /*progress*/) const
{
    bench::Plan plan{.experiment = &bench::experimentNamed(experiment.toStdString())};
    std::ranges::transform(cases, std::back_inserter(plan.cases), &QString::toStdString);
    std::ignore = bench::rowsOf(plan);
}

} // namespace movalab
