#include "teaching/panel_states/lab_state.h"

#include "mova/cheating/attacks.h"

namespace movalab {

QStringList LabState::fieldNames()
{
    return {u"page"_s,          u"run"_s,    u"seed"_s,     u"round"_s,  u"key"_s,
            u"oddWeights"_s,    u"kind"_s,   u"strategy"_s, u"rounds"_s, u"trials"_s,
            u"signatureBits"_s, u"budget"_s, u"ballots"_s,  u"bad"_s,    u"missing"_s};
}

LabState LabState::fromJson(const JsonField& object)
{
    static const EnumNames<LabState::Page> pageNames{
        {LabState::Page::LyingSigner, "liar"},  {LabState::Page::CarelessSigner, "safeguards"},
        {LabState::Page::Guessing, "guessing"}, {LabState::Page::Transcripts, "transcripts"},
        {LabState::Page::Nice, "nice"},         {LabState::Page::Election, "election"},
        {LabState::Page::Lenient, "lenient"},   {LabState::Page::Crowd, "crowd"},
        {LabState::Page::DishonestKeys, "keys"}};
    static const EnumNames<DishonestKey> keyNames{{DishonestKey::WithoutHom, "no-hom"},
                                                  {DishonestKey::TwoExponents, "two-exponents"}};
    LabState state{.page = object[u"page"].oneOf(pageNames),
                   .runs = object[u"run"].flag(),
                   .seed = object[u"seed"].ifPresent(&JsonField::count),
                   .roundShown = static_cast<std::size_t>(object[u"round"].ifPresent(&JsonField::count).value_or(0)),
                   .dishonestKey = object[u"key"].oneOf(keyNames, DishonestKey::WithoutHom),
                   .oddWeights = object[u"oddWeights"].flag()};
    state.kind = object[u"kind"].isPresent() ? object[u"kind"].keyword().toStdString() : state.kind;
    state.strategy = object[u"strategy"].isPresent() ? object[u"strategy"].keyword().toStdString() : state.strategy;
    state.rounds = object[u"rounds"].ifPresent(&JsonField::count).value_or(state.rounds);
    state.trials = object[u"trials"].ifPresent(&JsonField::count).value_or(state.trials);
    state.signatureBits = object[u"signatureBits"].ifPresent(&JsonField::count).value_or(state.signatureBits);
    state.budget = object[u"budget"].ifPresent(&JsonField::count).value_or(state.budget);
    state.ballots = object[u"ballots"].ifPresent(&JsonField::count).value_or(state.ballots);
    state.badBallots = object[u"bad"].ifPresent(&JsonField::count).value_or(state.badBallots);
    if (object[u"missing"].isPresent()) {
        for (const QString& id : object[u"missing"].list(std::ssize(mova::attacks()), &JsonField::keyword)) {
            state.missingSafeguards.insert(id.toStdString());
        }
    }
    return state;
}

QJsonObject LabState::toJson() const
{
    return {};
}

} // namespace movalab
