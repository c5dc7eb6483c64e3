#include "cli/commands.h"

#include "cli/interruption.h"
#include "cli/passphrase.h"

#include "cli/figure_options.h"
#include "mova/limits.h"
#include "registry/registry.h"
#include "render/export/exportable_rates.h"
#include "storage/key_file.h"
#include "text/lab/cheat_text.h"
#include "text/lab/rate_text.h"

namespace movalab {
namespace {

Reply listStrategies()
{
    QList<QStringList> rows;
    QJsonArray list;
    for (const mova::Strategy& strategy : mova::strategies()) {
        const CheatText text = cheatText(strategy.id);
        rows.append({fromUtf8(strategy.id), text.title});
        list.append(QJsonObject{{u"id"_s, fromUtf8(strategy.id)}, {u"title"_s, text.title}, {u"plan"_s, text.plan}});
    }
    return {alignedLines(rows), {{u"strategies"_s, list}}};
}

Reply runCheat(const Invocation& invocation)
{
    invocation.requireNoOperand();
    if (invocation.has(u"list"_s)) {
        return listStrategies();
    }
    const mova::Strategy& strategy =
        mova::strategyNamed(invocation.required(u"strategy"_s).trimmed().toLower().toStdString());
    const long rounds = invocation.integerIn(u"rounds"_s, 1, mova::limits::rounds).value_or(2);
    const long runs = invocation.integerIn(u"runs"_s, 1, RateStudy::mostRuns).value_or(2000);
    const std::optional<long> seed = invocation.integerIn(u"seed"_s, 0, std::numeric_limits<int>::max());
    const Key key = readUnlockedKey(invocation);
    key.requireSecret();
    const bool wholeCurve = invocation.has(u"curve"_s) || invocation.has(u"out"_s);
    const auto study = RateStudy::ofLiar(strategy, registry::makeSigner(key.secret()),
                                         wholeCurve ? roundsUpTo(rounds) : std::vector{rounds}, runs, seed);
    const FigureOptions figures(invocation, *exportableRates(study->snapshot()));
    const bool isWhole = runUntilInterrupted([&study](Progress& progress) { study->measure(progress); });
    const Rates rates = study->snapshot();
    if (rates.points.front().tally.runs == 0) {
        throw UserError(Tr::tr("Interrupted before the first run. No file was written."));
    }
    Reply reply{QStringList{u"%1 (%2)"_s.arg(ratesTitle(rates), ratesTheory(rates))} << alignedLines(ratesTable(rates)),
                toJson(rates), ExitStatus::Done, keyWarnings(key)};
    if (!isWhole) {
        reply.noteInterruption();
    }
    figures.write(*exportableRates(rates), reply);
    return reply;
}

} // namespace

Command cheatCommand()
{
    return {u"cheat"_s, u"--key SECRET --strategy NAME [--rounds I] [--runs N] [--curve] [--seed N] [--out FILE]..."_s,
            Tr::tr("Let a lying signer try many runs, and count how often he wins."),
            QList<QCommandLineOption>{
                {u"list"_s, Tr::tr("Name the strategies.")},
                {u"key"_s, Tr::tr("The secret key's file."), u"SECRET"_s},
                passphraseOption(),
                {u"strategy"_s, Tr::tr("How he cheats."), u"NAME"_s},
                {u"rounds"_s, Tr::tr("From 1 to 256. Default: 2."), u"I"_s},
                {u"runs"_s, Tr::tr("How many runs to play. Default: 2000."), u"N"_s},
                {u"curve"_s, Tr::tr("Play that many for each count of rounds from 1 to I. --out implies it.")},
                {u"seed"_s, Tr::tr("Fixes the verifier's coins. Default: none."), u"N"_s}}
                << FigureOptions::options(),
            runCheat};
}

} // namespace movalab
