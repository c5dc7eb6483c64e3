#include "teaching/panel_states/grid_state.h"

#include "registry/registry.h"
#include "teaching/panel_states/state_fields.h"
#include "teaching/secret_map/hom_map.h"
#include "teaching/secret_map/two_maps.h"

#include <numeric>

namespace movalab {
namespace {

std::vector<long> unitsFrom(const JsonField& field, long modulus, qsizetype most)
{
    const auto unit = [modulus](const JsonField& item) {
        const long x = item.count();
        if (x >= modulus || std::gcd(x, modulus) != 1) {
            throw item.mustBe(Tr::tr("a number below %1 that shares no factor with it").arg(modulus));
        }
        return x;
    };
    return field.isPresent() ? field.list(most, unit) : std::vector<long>();
}

QJsonArray unitsToJson(const std::vector<long>& units)
{
    QJsonArray array;
    for (const long x : units) {
        array.append(qint64{x});
    }
    return array;
}

QJsonObject allGridFields(const GridState& state)
{
    const bool hasOwnPoints = state.keyPoints != TwoMaps::examplePoints();
    return {{u"kind"_s, fromUtf8(state.kind)},
            {u"public"_s, !state.seesSecret},
            {u"byResidues"_s, state.byResidues},
            {u"picks"_s, unitsToJson(state.picks)},
            {u"covered"_s, unitsToJson(state.covered)},
            {u"twoMaps"_s, state.showsTwoMaps},
            {u"keyPoints"_s, hasOwnPoints ? unitsToJson(state.keyPoints) : QJsonArray()},
            {u"reachable"_s, state.showsReach}};
}

} // namespace

QStringList GridState::fieldNames()
{
    return {u"kind"_s,    u"public"_s,  u"byResidues"_s, u"picks"_s,
            u"covered"_s, u"twoMaps"_s, u"keyPoints"_s,  u"reachable"_s};
}

GridState GridState::fromJson(const JsonField& object)
{
    constexpr qsizetype mostUnits = 100;
    const std::string kind = state_fields::kindId(object[u"kind"]);
    const registry::KindEntry& kindEntry = registry::kindNamed(kind);
    const long modulus = NTL::to_long(kindEntry.byHand.trapdoor.domain.n);
    GridState state{kind,
                    !object[u"public"].flag(),
                    object[u"byResidues"].flag(),
                    unitsFrom(object[u"picks"], modulus, mostUnits),
                    unitsFrom(object[u"covered"], modulus, mostUnits),
                    object[u"twoMaps"].flag(),
                    unitsFrom(object[u"keyPoints"], modulus, TwoMaps::mostKeyPoints),
                    object[u"reachable"].flag()};
    if (state.showsTwoMaps && (kind != "legendre" || !state.seesSecret)) {
        throw UserError(Tr::tr("“twoMaps” shows the Legendre example as the signer sees it, so it goes with neither "
                               "“public” nor another “kind”."));
    }
    return state;
}

QJsonObject GridState::toJson() const
{
    return state_fields::withoutDefaults(allGridFields(*this), allGridFields({}));
}

QJsonObject GridState::observedFields() const
{
    QJsonObject facts;
    for (const QStringView name :
         {u"product", u"productColour", u"colour", u"isSquare", u"mapsDiffer", u"isReachable"}) {
        facts[name] = QJsonValue();
    }
    if (picks.empty()) {
        return facts;
    }
    const HomMap map(registry::exampleKeyOf(registry::kindNamed(kind)), *this);
    const auto shownColourOf = [&map](long unit) {
        const std::optional<ZZ> colour = map.colourOf(unit).value;
        return colour ? QJsonValue(qint64{NTL::to_long(*colour)}) : QJsonValue();
    };
    facts[u"colour"] = shownColourOf(picks.back());
    if (showsTwoMaps) {
        const TwoMaps maps(*this);
        const std::optional<bool> agree = maps.agreeAt(picks.back());
        facts[u"mapsDiffer"] = agree ? !*agree : QJsonValue();
        facts[u"isReachable"] = maps.recipeFor(picks.back()).has_value();
    } else if (const std::size_t paired = picks.size() - picks.size() % 2; paired > 0) {
        const long product = picks[paired - 2] * picks[paired - 1] % map.modulus();
        facts[u"product"] = qint64{product};
        facts[u"productColour"] = shownColourOf(product);
        facts[u"isSquare"] = picks[paired - 2] == picks[paired - 1];
    }
    return facts;
}

} // namespace movalab
