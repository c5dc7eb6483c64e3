#include "teaching/panel_states/walkthrough_state.h"

#include "mova/limits.h"
#include "storage/message_json.h"
#include "teaching/panel_states/state_fields.h"
#include "teaching/walkthrough/variants/variants.h"

namespace movalab {

QStringList WalkthroughState::fieldNames()
{
    return {u"example"_s, u"kind"_s,      u"numbers"_s,  u"signatureBits"_s, u"document"_s, u"rounds"_s,
            u"seed"_s,    u"coins"_s,     u"advanced"_s, u"cheat"_s,         u"careless"_s, u"alteredDocument"_s,
            u"symbols"_s, u"viewpoint"_s, u"playing"_s,  u"step"_s,          u"solved"_s};
}

WalkthroughState WalkthroughState::fromJson(const JsonField& object)
{
    // A prepared run has wider limits than a lesson, and leaves some of them to play().
    constexpr qsizetype mostChosenCoins = 64;
    std::ignore = state_fields::kindId(object[u"kind"]);
    std::ignore = state_fields::countBetween(object[u"rounds"], 1, mova::limits::rounds, 1);
    std::ignore = state_fields::countBetween(object[u"signatureBits"], 1, mova::limits::signatureBits, 1);
    std::ignore = state_fields::documentText(object[u"document"]);
    std::ignore = state_fields::documentText(object[u"alteredDocument"]);
    if (object[u"coins"].isPresent()) {
        std::ignore = object[u"coins"].list(mostChosenCoins, &JsonField::isPresent);
    }
    return {preparedRunFromJson(object), object[u"solved"].flag()};
}

QJsonObject WalkthroughState::toJson() const
{
    // The fields that mark a file as a prepared run go with the defaults.
    QJsonObject defaults = movalab::toJson(PreparedRun{{.preset = Preset::Classroom}});
    defaults[u"example"] = u"by-hand"_s;
    defaults[u"careless"] = false;
    defaults[u"step"] = 1;
    defaults[u"solved"] = false;
    QJsonObject object = movalab::toJson(prepared);
    object[u"step"] = static_cast<qint64>(prepared.step + 1);
    object[u"solved"] = isSolved;
    return state_fields::withoutDefaults(object, defaults);
}

QJsonObject WalkthroughState::observedFields() const
{
    const auto& [round, question, verdict] = observed;
    return {{u"round"_s, round ? static_cast<qint64>(*round + 1) : QJsonValue()},
            {u"question"_s, question ? qint64{*question} : QJsonValue()},
            {u"verdict"_s, verdict ? verdictId(*verdict) : QJsonValue()}};
}

void WalkthroughState::tryOut(Progress& progress) const
{
    const RunResult played = play(prepared.setup, progress);
    if (prepared.setup.variant != ProtocolVariant::None) {
        std::ignore = variantStepViews(played, progress);
    }
}

} // namespace movalab
