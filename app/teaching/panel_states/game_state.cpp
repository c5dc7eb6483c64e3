#include "teaching/panel_states/game_state.h"

#include "teaching/games/hand_key.h"

#include <map>
#include <numeric>

namespace movalab {
namespace {

const EnumNames<GameState::Game>& gameNames()
{
    using enum GameState::Game;
    static const EnumNames<GameState::Game> names{{BuildQuestion, "build-question"},
                                                  {DenyTruth, "deny-truth"},
                                                  {NoSeal, "no-seal"},
                                                  {GetSigned, "get-signed"},
                                                  {ForgeTranscript, "forge-transcript"},
                                                  {GuessWords, "guess-words"}};
    return names;
}

/// The fields that only some games have, each with those games.
const std::map<QString, QList<GameState::Game>>& gamesByField()
{
    using enum GameState::Game;
    static const std::map<QString, QList<GameState::Game>> table{
        {u"target"_s, {BuildQuestion}},     {u"withPoint"_s, {BuildQuestion}}, {u"rounds"_s, {DenyTruth, NoSeal}},
        {u"claimIsFalse"_s, {DenyTruth}},   {u"careless"_s, {GetSigned}},      {u"sealed"_s, {NoSeal}},
        {u"signatureBits"_s, {GuessWords}}, {u"budget"_s, {GuessWords}}};
    return table;
}

std::optional<long> gameCountFrom(const JsonField& field, long least, long most)
{
    const std::optional<long> count = field.ifPresent(&JsonField::count);
    if (count && (*count < least || *count > most)) {
        throw field.mustBe(Tr::tr("a number from %1 to %2").arg(least).arg(most));
    }
    return count;
}

std::optional<long> gameTargetFrom(const JsonField& field)
{
    const long n = games::handModulus();
    const std::optional<long> target = gameCountFrom(field, 1, n - 1);
    if (target && std::gcd(*target, n) != 1) {
        throw field.mustBe(Tr::tr("a number that shares no factor with %1").arg(n));
    }
    return target;
}

} // namespace

long GameState::roundCount() const
{
    return rounds.value_or(game == Game::DenyTruth && !claimIsFalse ? 10 : 5);
}

QStringList GameState::fieldNames()
{
    QStringList names{u"game"_s, u"seed"_s, u"solved"_s};
    for (const auto& [name, owners] : gamesByField()) {
        names << name;
    }
    return names;
}

GameState GameState::fromJson(const JsonField& object)
{
    GameState state{.game = object[u"game"].oneOf(gameNames(), Game::BuildQuestion),
                    .seed = object[u"seed"].ifPresent(&JsonField::count),
                    .isSolved = object[u"solved"].flag()};
    for (const auto& [name, owners] : gamesByField()) {
        if (object[name].isPresent() && !owners.contains(state.game)) {
            throw UserError(Tr::tr("The game “%1” has no field “%2”.").arg(gameNames().nameOf(state.game), name));
        }
    }
    state.target = gameTargetFrom(object[u"target"]);
    state.withPoint = object[u"withPoint"].ifPresent(&JsonField::flag);
    if (!state.target && !state.withPoint.value_or(true)) {
        throw UserError(Tr::tr("Without a “target” the claimed point must go in, so “withPoint” cannot be false."));
    }
    state.claimIsFalse = object[u"claimIsFalse"].flag();
    state.isCareless = object[u"careless"].flag();
    state.isSealed = object[u"sealed"].flag();
    if (const std::optional<long> given = gameCountFrom(object[u"rounds"], 1, mostRounds);
        given != state.roundCount()) {
        state.rounds = given;
    }
    state.signatureBits =
        gameCountFrom(object[u"signatureBits"], leastSignatureBits, mostSignatureBits).value_or(state.signatureBits);
    state.budget = gameCountFrom(object[u"budget"], 1, 1L << state.signatureBits).value_or(state.budget);
    return state;
}

QJsonObject GameState::toJson() const
{
    const GameState usual;
    QJsonObject object{{u"game"_s, gameNames().nameOf(game)}};
    for (const auto& [name, isSet] : {std::pair(u"solved"_s, isSolved),
                                      {u"claimIsFalse"_s, claimIsFalse},
                                      {u"careless"_s, isCareless},
                                      {u"sealed"_s, isSealed}}) {
        if (isSet) {
            object[name] = true;
        }
    }
    for (const auto& [name, count] : {std::pair(u"seed"_s, seed), {u"target"_s, target}, {u"rounds"_s, rounds}}) {
        if (count) {
            object[name] = qint64{*count};
        }
    }
    if (withPoint) {
        object[u"withPoint"] = *withPoint;
    }
    if (signatureBits != usual.signatureBits) {
        object[u"signatureBits"] = qint64{signatureBits};
    }
    if (budget != usual.budget) {
        object[u"budget"] = qint64{budget};
    }
    return object;
}

} // namespace movalab
