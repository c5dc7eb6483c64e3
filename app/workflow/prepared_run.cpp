#include "workflow/prepared_run.h"

#include "mova/limits.h"
#include "storage/message_json.h"
#include "workflow/viewpoint_names.h"

namespace movalab {
namespace {

const EnumNames<Preset> presetNames{{Preset::ByHand, "by-hand"}, {Preset::Classroom, "classroom"}};
const EnumNames<ProtocolVariant> variantNames{{ProtocolVariant::None, "none"},
                                              {ProtocolVariant::Conversion, "conversion"},
                                              {ProtocolVariant::Batch, "batch"},
                                              {ProtocolVariant::TwoMoves, "two-moves"},
                                              {ProtocolVariant::DesignatedVerifier, "designated-verifier"},
                                              {ProtocolVariant::LiveSimulator, "live-simulator"},
                                              {ProtocolVariant::KeyProof, "key-proof"}};
const EnumNames<mova::Role> roleNames{{mova::Role::Signer, "signer"}, {mova::Role::Verifier, "verifier"}};

constexpr qsizetype mostListed = 2 * mova::limits::signatureBits;

QJsonObject coinsToJson(const mova::ChosenCoins& coins)
{
    QJsonObject object{{u"claim"_s, claimNames.nameOf(coins.claim)},
                       {u"question"_s, static_cast<qint64>(coins.question)},
                       {u"a"_s, toJson(coins.a)}};
    if (coins.r) {
        object[u"r"] = decimal(*coins.r);
    }
    if (coins.lambda) {
        object[u"lambda"] = decimal(*coins.lambda);
    }
    return object;
}

mova::ChosenCoins chosenCoinsFrom(const JsonField& object)
{
    return {object[u"claim"].oneOf(claimNames), static_cast<std::size_t>(object[u"question"].count()),
            object[u"r"].ifPresent(&JsonField::natural), object[u"a"].naturals(mostListed),
            object[u"lambda"].ifPresent(&JsonField::natural)};
}

registry::OwnNumbers ownNumbersFrom(const JsonField& object)
{
    return {object[u"p"].natural(),
            object[u"q"].natural(),
            {object[u"keyPoints"].naturals(mostListed), object[u"points"].naturals(mostListed)}};
}

std::string cheatFrom(const JsonField& field, ProtocolVariant variant)
{
    QStringList ids = variant == ProtocolVariant::KeyProof ? QStringList{u"key-proof"_s} : QStringList();
    for (const mova::Strategy& strategy : mova::strategies()) {
        ids << (strategy.prover ? QStringList{fromUtf8(strategy.id)} : QStringList());
    }
    for (const mova::Attack& attack : mova::attacks()) {
        ids << fromUtf8(attack.id);
    }
    return field.keywordAmong(ids).toStdString();
}

RunSetup runSetupFrom(const JsonField& object)
{
    const auto text = [](const JsonField& field) { return Document::text(field.text()); };
    RunSetup setup;
    setup.preset = object[u"example"].oneOf(presetNames, Preset::ByHand);
    setup.kind =
        registry::kindNamed(object[u"kind"].ifPresent(&JsonField::keyword).value_or(u"legendre"_s).toStdString()).id;
    setup.ownNumbers = object[u"numbers"].ifPresent(ownNumbersFrom);
    setup.signatureBits = object[u"signatureBits"].ifPresent(&JsonField::count).value_or(setup.signatureBits);
    setup.document = object[u"document"].ifPresent(text).value_or(setup.document);
    setup.rounds = object[u"rounds"].ifPresent(&JsonField::count);
    setup.seed = object[u"seed"].ifPresent(&JsonField::count).value_or(0);
    if (object[u"coins"].isPresent()) {
        setup.chosenCoins = object[u"coins"].list(mova::limits::denialQuestions, chosenCoinsFrom);
    }
    setup.variant = object[u"advanced"].oneOf(variantNames, ProtocolVariant::None);
    setup.cheat = object[u"cheat"].isPresent() ? cheatFrom(object[u"cheat"], setup.variant) : "";
    setup.careless = object[u"careless"].flag();
    if (setup.variant != ProtocolVariant::None && !setup.cheat.empty() && !setup.provesInvalidKey()) {
        throw UserError(Tr::tr("A run has either “advanced” or “cheat”, not both."));
    }
    setup.alteredDocument = object[u"alteredDocument"].ifPresent(text);
    setup.alteredSymbols =
        object[u"symbols"].ifPresent([](const JsonField& field) { return field.naturals(mostListed); });
    return setup;
}

} // namespace

QJsonObject toJson(const PreparedRun& prepared)
{
    const RunSetup& setup = prepared.setup;
    if (setup.preset == Preset::Real) {
        throw UserError(Tr::tr("A run with a keyring key cannot be prepared: repeating the signer's coins would give "
                               "the key away. Choose the example By hand or Classroom."));
    }
    QJsonObject object = newObject(Format::PreparedRun);
    object[u"example"] = presetNames.nameOf(setup.preset);
    object[u"kind"] = fromUtf8(setup.kind);
    if (const std::optional<registry::OwnNumbers>& own = setup.ownNumbers) {
        object[u"numbers"] = QJsonObject{{u"p"_s, decimal(own->p)},
                                         {u"q"_s, decimal(own->q)},
                                         {u"keyPoints"_s, toJson(own->points.key)},
                                         {u"points"_s, toJson(own->points.document)}};
    }
    if (setup.preset == Preset::Classroom) {
        object[u"signatureBits"] = qint64{setup.signatureBits};
        object[u"document"] = setup.document.content;
    }
    if (setup.alteredDocument) {
        object[u"alteredDocument"] = setup.alteredDocument->content;
    }
    if (setup.alteredSymbols) {
        object[u"symbols"] = toJson(*setup.alteredSymbols);
    }
    if (setup.rounds) {
        object[u"rounds"] = qint64{*setup.rounds};
    }
    QJsonArray coins;
    std::ranges::transform(setup.chosenCoins, std::back_inserter(coins), coinsToJson);
    object[u"coins"] = coins;
    object[u"seed"] = qint64{setup.seed};
    if (setup.variant != ProtocolVariant::None) {
        object[u"advanced"] = variantNames.nameOf(setup.variant);
    }
    if (!setup.cheat.empty()) {
        object[u"cheat"] = fromUtf8(setup.cheat);
        object[u"careless"] = setup.careless;
    }
    object[u"viewpoint"] = viewpointNames().nameOf(prepared.viewpoint);
    if (prepared.playing) {
        object[u"playing"] = roleNames.nameOf(*prepared.playing);
    }
    return object;
}

PreparedRun preparedRunFromJson(const JsonField& object)
{
    return {runSetupFrom(object), object[u"viewpoint"].oneOf(viewpointNames(), Viewpoint::Everyone),
            object[u"playing"].ifPresent([](const JsonField& field) { return field.oneOf(roleNames); }),
            static_cast<std::size_t>(std::max(object[u"step"].ifPresent(&JsonField::count).value_or(1), 1L) - 1)};
}

PreparedRun readPreparedRun(const StoredFile& file, Progress& progress)
{
    return aboutFile(file.path, [&] {
        PreparedRun prepared = preparedRunFromJson(file.root);
        std::ignore = play(prepared.setup, progress);
        return prepared;
    });
}

} // namespace movalab
