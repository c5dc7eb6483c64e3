#include "teaching/panel_states/algorithm_state.h"

#include "base/lookup.h"
#include "teaching/algorithms/exploration.h"

namespace movalab {
namespace {

const Explorer& explorerOfState(const AlgorithmState& state)
{
    const Explorer* explorer = findById(explorers(), state.algorithm);
    if (!explorer) {
        throw std::logic_error("a state names an unknown algorithm");
    }
    return *explorer;
}

Exploration explorationOfState(const AlgorithmState& state)
{
    const Explorer& explorer = explorerOfState(state);
    return explorer.explore(explorer.completed(state.inputs));
}

QString explorerInputFrom(const JsonField& field)
{
    QString text = field.text();
    if (text.size() > Explorer::mostInputCharacters) {
        throw field.mustBe(Tr::tr("a text of at most %1 characters").arg(Explorer::mostInputCharacters));
    }
    return text;
}

} // namespace

QStringList AlgorithmState::fieldNames()
{
    return {u"algorithm"_s, u"inputs"_s, u"step"_s};
}

AlgorithmState AlgorithmState::fromJson(const JsonField& object)
{
    QStringList ids;
    for (const Explorer& explorer : explorers()) {
        ids << fromUtf8(explorer.id);
    }
    AlgorithmState state{object[u"algorithm"].keywordAmong(ids).toStdString()};
    if (const JsonField inputs = object[u"inputs"]; inputs.isPresent()) {
        std::ranges::move(inputs.list(std::ssize(explorerOfState(state).inputs), explorerInputFrom),
                          std::back_inserter(state.inputs));
    }
    if (const JsonField step = object[u"step"]; step.isPresent()) {
        state.frame = std::max(step.count(), 1L) - 1;
    }
    return state;
}

QJsonObject AlgorithmState::toJson() const
{
    QJsonObject object{{u"algorithm"_s, fromUtf8(algorithm)}};
    const QStringList examples = explorerOfState(*this).completed({});
    QStringList given = inputs;
    while (!given.isEmpty() && given.last() == examples.value(given.size() - 1)) {
        given.removeLast();
    }
    if (!given.isEmpty()) {
        object[u"inputs"] = QJsonArray::fromStringList(given);
    }
    if (frame) {
        object[u"step"] = static_cast<qint64>(*frame) + 1;
    }
    return object;
}

QJsonObject AlgorithmState::observedFields() const
{
    const RunFacts facts = [this] {
        try {
            return explorationOfState(*this).facts;
        } catch (const UserError&) {
            return RunFacts(); // the student is still typing, and the panel says what does not fit
        }
    }();
    return {{u"result"_s, facts.result ? QJsonValue(*facts.result) : QJsonValue()},
            {u"order"_s, facts.order ? QJsonValue(static_cast<qint64>(*facts.order)) : QJsonValue()},
            {u"valid"_s, facts.isValid ? QJsonValue(*facts.isValid) : QJsonValue()},
            {u"forged"_s, facts.isForged ? QJsonValue(*facts.isForged) : QJsonValue()}};
}

void AlgorithmState::tryOut(Progress& /*progress*/) const
{
    std::ignore = explorationOfState(*this);
}

} // namespace movalab
