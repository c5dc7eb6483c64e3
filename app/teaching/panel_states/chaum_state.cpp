#include "teaching/panel_states/chaum_state.h"

#include "storage/message_json.h"
#include "teaching/chaum/chaum_run.h"
#include "teaching/panel_states/state_fields.h"
#include "workflow/viewpoint_names.h"

namespace movalab {
namespace {

QJsonObject allChaumFields(const ChaumState& state)
{
    const ChaumSetup& setup = state.setup;
    return {{u"p"_s, decimal(setup.p)},
            {u"g"_s, decimal(setup.g)},
            {u"a"_s, decimal(setup.a)},
            {u"m"_s, decimal(setup.m)},
            {u"s"_s, setup.s ? decimal(*setup.s) : QJsonValue()},
            {u"coins"_s, toJson(Integers(setup.coins.begin(), setup.coins.end()))},
            {u"lying"_s, setup.signerLies},
            {u"guess"_s, decimal(setup.guess)},
            {u"viewpoint"_s, viewpointNames().nameOf(state.viewpoint)},
            {u"step"_s, static_cast<qint64>(state.step + 1)}};
}

} // namespace

QStringList ChaumState::fieldNames()
{
    return {u"p"_s, u"g"_s, u"a"_s, u"m"_s, u"s"_s, u"coins"_s, u"lying"_s, u"guess"_s, u"viewpoint"_s, u"step"_s};
}

ChaumState ChaumState::fromJson(const JsonField& object)
{
    ChaumState state;
    ChaumSetup& setup = state.setup;
    const auto read = [&object](QStringView name, ZZ& value) {
        value = object[name].ifPresent(&JsonField::natural).value_or(value);
    };
    read(u"p", setup.p);
    read(u"g", setup.g);
    read(u"a", setup.a);
    read(u"m", setup.m);
    read(u"guess", setup.guess);
    setup.s = object[u"s"].ifPresent(&JsonField::natural);
    if (const JsonField field = object[u"coins"]; field.isPresent()) {
        const Integers coins = field.naturals(std::ssize(setup.coins));
        if (coins.size() != 2 && coins.size() != setup.coins.size()) {
            throw field.mustBe(Tr::tr("a list of two or four numbers"));
        }
        std::ranges::copy(coins, setup.coins.begin());
    }
    setup.signerLies = object[u"lying"].flag();
    state.viewpoint = object[u"viewpoint"].oneOf(viewpointNames(), Viewpoint::Everyone);
    state.step = state_fields::countBetween(object[u"step"], 1, mostSteps, 1) - 1;
    return state;
}

QJsonObject ChaumState::toJson() const
{
    return state_fields::withoutDefaults(allChaumFields(*this), allChaumFields({}));
}

QJsonObject ChaumState::observedFields() const
{
    const auto& [isTrue, verdict, isFooled] = observed;
    return {{u"genuine"_s, isTrue ? QJsonValue(*isTrue) : QJsonValue()},
            {u"verdict"_s, verdict ? verdictId(*verdict) : QJsonValue()},
            {u"fooled"_s, isFooled ? QJsonValue(*isFooled) : QJsonValue()}};
}

void ChaumState::tryOut(Progress& /*progress*/) const
{
    std::ignore = playChaum(setup);
}

} // namespace movalab
