#include "teaching/panel_states/lab_state.h"

#include "mova/cheating/attacks.h"
#include "teaching/panel_states/state_fields.h"
#include "workflow/lab/demonstrations.h"
#include "workflow/lab/election.h"
#include "workflow/lab/liar_crowd.h"

namespace movalab {
namespace {

// Each of these keeps a page's work within about twenty seconds.
constexpr long mostLabTrials = 100'000;
constexpr long mostLiarRounds = 260'000;
constexpr long mostForgersGuesses = 500'000;
constexpr long mostLessonBallots = 20'000;

const EnumNames<LabState::Page> labPageNames{
    {LabState::Page::LyingSigner, "liar"},  {LabState::Page::CarelessSigner, "safeguards"},
    {LabState::Page::Guessing, "guessing"}, {LabState::Page::Transcripts, "transcripts"},
    {LabState::Page::Nice, "nice"},         {LabState::Page::Election, "election"},
    {LabState::Page::Lenient, "lenient"},   {LabState::Page::Crowd, "crowd"},
    {LabState::Page::DishonestKeys, "keys"}};
const EnumNames<DishonestKey> dishonestKeyNames{{DishonestKey::WithoutHom, "no-hom"},
                                                {DishonestKey::TwoExponents, "two-exponents"}};

/// The fields that a page reads, besides "page" and "run".
QStringList fieldsOfLabPage(LabState::Page page)
{
    using enum LabState::Page;
    static const std::map<LabState::Page, QStringList> fields{
        {Crowd, {u"strategy"_s, u"kind"_s, u"round"_s, u"seed"_s}},
        {LyingSigner, {u"strategy"_s, u"kind"_s, u"rounds"_s, u"trials"_s, u"seed"_s}},
        {DishonestKeys, {u"key"_s, u"seed"_s}},
        {CarelessSigner, {u"kind"_s, u"missing"_s}},
        {Guessing, {u"signatureBits"_s, u"budget"_s, u"trials"_s, u"seed"_s}},
        {Transcripts, {}},
        {Nice, {u"missing"_s, u"seed"_s}},
        {Election, {u"ballots"_s, u"bad"_s}},
        {Lenient, {u"bad"_s, u"oddWeights"_s, u"seed"_s}}};
    return fields.at(page);
}

/// The safeguards that a page can leave out, in the order in which it shows them.
QStringList safeguardIdsOf(LabState::Page page)
{
    if (page == LabState::Page::Nice) {
        return {fromUtf8(LabState::longNonce)};
    }
    QStringList ids;
    for (const mova::Attack& attack : mova::attacks()) {
        ids << fromUtf8(attack.id);
    }
    return ids;
}

/// The crowd shows an answer for each round, which only the four-move proofs have.
QStringList strategyIdsOf(LabState::Page page)
{
    QStringList ids;
    for (const mova::Strategy& strategy : mova::strategies()) {
        if (strategy.prover || page != LabState::Page::Crowd) {
            ids << fromUtf8(strategy.id);
        }
    }
    return ids;
}

QJsonObject allLabFields(const LabState& state)
{
    QJsonArray missing;
    for (const QString& id : safeguardIdsOf(state.page)) {
        if (state.missingSafeguards.contains(id.toStdString())) {
            missing.append(id);
        }
    }
    return {{u"run"_s, state.runs},
            {u"seed"_s, state.seed ? qint64{*state.seed} : QJsonValue()},
            {u"round"_s, static_cast<qint64>(state.roundShown)},
            {u"key"_s, dishonestKeyNames.nameOf(state.dishonestKey)},
            {u"oddWeights"_s, state.oddWeights},
            {u"kind"_s, fromUtf8(state.kind)},
            {u"strategy"_s, fromUtf8(state.strategy)},
            {u"rounds"_s, qint64{state.rounds}},
            {u"trials"_s, qint64{state.trials}},
            {u"signatureBits"_s, qint64{state.signatureBits}},
            {u"budget"_s, qint64{state.budget}},
            {u"ballots"_s, qint64{state.ballots}},
            {u"bad"_s, qint64{state.badBallots}},
            {u"missing"_s, missing}};
}

/// The most runs at each point of the chart, or the most forgers, that the other settings leave time for.
long mostTrialsOf(const LabState& state)
{
    if (state.page == LabState::Page::LyingSigner) {
        // A run takes as long as its rounds and two more, and there is a point for each number of rounds.
        return mostLiarRounds / (state.rounds * (state.rounds + 5) / 2);
    }
    if (state.page == LabState::Page::Guessing) {
        // On average a forger is done after half of all signatures.
        const qint64 guesses = std::min(qint64{state.budget}, qint64{1} << (state.signatureBits - 1));
        return static_cast<long>(mostForgersGuesses / guesses);
    }
    return mostLabTrials;
}

} // namespace

QStringList LabState::fieldNames()
{
    return {u"page"_s,          u"run"_s,    u"seed"_s,     u"round"_s,  u"key"_s,
            u"oddWeights"_s,    u"kind"_s,   u"strategy"_s, u"rounds"_s, u"trials"_s,
            u"signatureBits"_s, u"budget"_s, u"ballots"_s,  u"bad"_s,    u"missing"_s};
}

LabState LabState::fromJson(const JsonField& object)
{
    using state_fields::countBetween;
    constexpr long mostLessonBudget = 65'536;
    LabState state{.page = object[u"page"].oneOf(labPageNames),
                   .kind = state_fields::kindId(object[u"kind"]),
                   .runs = object[u"run"].flag(),
                   .seed = object[u"seed"].ifPresent(&JsonField::count),
                   .roundShown = static_cast<std::size_t>(countBetween(object[u"round"], 0, LiarCrowd::rounds, 0)),
                   .dishonestKey = object[u"key"].oneOf(dishonestKeyNames, DishonestKey::WithoutHom),
                   .oddWeights = object[u"oddWeights"].flag()};
    if (const JsonField strategy = object[u"strategy"]; strategy.isPresent()) {
        state.strategy = strategy.keywordAmong(strategyIdsOf(state.page)).toStdString();
    }
    state.rounds = countBetween(object[u"rounds"], 1, mostRounds, state.rounds);
    state.trials = countBetween(object[u"trials"], 1, mostLabTrials, state.trials);
    state.signatureBits = countBetween(object[u"signatureBits"], 1, mostSignatureBits, state.signatureBits);
    state.budget = countBetween(object[u"budget"], 1, mostLessonBudget, state.budget);
    state.ballots = countBetween(object[u"ballots"], 1, mostLessonBallots, state.ballots);
    state.badBallots = countBetween(object[u"bad"], 0,
                                    state.page == Page::Lenient ? LenientTrials::ballots : Election::mostChanged, 0);
    if (const JsonField missing = object[u"missing"]; missing.isPresent()) {
        const auto id = [&state](const JsonField& item) { return item.keywordAmong(safeguardIdsOf(state.page)); };
        for (const QString& each : missing.list(std::ssize(mova::attacks()), id)) {
            state.missingSafeguards.insert(each.toStdString());
        }
    }
    if (state.trials > mostTrialsOf(state)) {
        throw UserError(Tr::tr("These settings would take too long for a lesson. With them, “trials” must be at most "
                               "%1, and it is %2.")
                            .arg(mostTrialsOf(state))
                            .arg(state.trials));
    }
    return state;
}

QJsonObject LabState::toJson() const
{
    const QJsonObject changed = state_fields::withoutDefaults(allLabFields(*this), allLabFields({}));
    QJsonObject object{{u"page"_s, labPageNames.nameOf(page)}};
    for (const QString& name : fieldsOfLabPage(page) + QStringList{u"run"_s}) {
        if (changed.contains(name)) {
            object[name] = changed[name];
        }
    }
    return object;
}

QJsonObject LabState::observedFields() const
{
    // A goal must be met exactly, so the count stops where a lesson has asked enough.
    constexpr long mostCounted = 5;
    return {{u"guesses"_s, page == Page::Transcripts ? qint64{std::min(guesses, mostCounted)} : QJsonValue()}};
}

void LabState::tryOut(Progress& progress) const
{
    if (page == Page::Crowd || page == Page::LyingSigner) {
        std::ignore = mova::strategyNamed(strategy).prepare(labSigner(kind, 4, progress), {});
    }
}

} // namespace movalab
