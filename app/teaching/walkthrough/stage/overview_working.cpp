#include "teaching/walkthrough/stage/overview_working.h"

#include "teaching/walkthrough/combination_formula.h"
#include "teaching/walkthrough/evaluation_formula.h"
#include "teaching/walkthrough/stage/cells.h"
#include "teaching/walkthrough/stage/short_denial_working.h"
#include "text/formula/builders.h"
#include "text/verdict_text.h"

namespace movalab::stage {
namespace {

Table::Row roundRow(const RunView& view, const QString& label, mova::Quantity quantity)
{
    return {label, letterOf(quantity), inEachRound(view, quantity)};
}

Table::Row symbolRow(const RunView& view, const QString& label, mova::Quantity quantity)
{
    return {label, letterOf(quantity), atEachSymbol(view, quantity)};
}

Table tableOfRounds(std::vector<Table::Row> rows)
{
    return {Tr::tr("Round"), std::move(rows), Request::Kind::OpenRound};
}

Table tableOfSymbols(std::vector<Table::Row> rows)
{
    return {Tr::tr("Symbol"), std::move(rows), Request::Kind::OpenSymbol};
}

Table::Row claimedRow(const RunView& view)
{
    return {Tr::tr("Claimed colour"), formula::letter(u"z"_s), atEachSymbol(view, [](const RunView& at) {
                return Tile{{}, colourOf(at.key(), at.claimedPair().y, true)};
            })};
}

Formula privacyRemark(const RunView& view)
{
    return formula::remark(view.follows(mova::Role::Signer)
                               ? Tr::tr("Grey: these colours would give away a signature, so they are hidden.")
                               : Tr::tr("Grey: he works this out in private."));
}

Working askOverview(const RunView& view)
{
    const Table::Row points{Tr::tr("Point"), formula::letter(u"x"_s),
                            std::vector<Cell>(view.symbolCount(), Tile{{}, colourOf(view.key(), std::nullopt)})};
    return {
        tableOfSymbols({points, claimedRow(view)}),
        {formula::words(view.hasDocument()
                            ? Tr::tr("Anyone can hash the document to these points. A grey “?” is an unknown colour.")
                            : Tr::tr("Anyone knows these points. A grey “?” is an unknown colour.")),
         formula::words(Tr::tr("The signature spells a colour for each. Dashed means: claimed, not yet proved."))}};
}

Working decideOverview(const RunView& view)
{
    Table table =
        tableOfSymbols({claimedRow(view), symbolRow(view, Tr::tr("True colour"), mova::Quantity::TrueValues)});
    if (view.showsUncheckedOffer()) {
        return {table, {formula::remark(Tr::tr("Grey: he never works these out, and takes the claims on trust."))}};
    }
    if (!view.entry(mova::Quantity::TrueValues)) {
        return {table,
                {view.showsImpostor() ? formula::remark(Tr::tr("Grey: without the secret, he cannot tell."))
                                      : privacyRemark(view)}};
    }
    std::size_t wrong = 0;
    table.rows.push_back({{}, {}, atEachSymbol(view, [&wrong](const RunView& at) {
                              const bool agrees = at.entry(mova::Quantity::TrueValues) == at.claimedPair().y;
                              wrong += agrees ? 0 : 1;
                              return Comparison{agrees};
                          })});
    return {table,
            {formula::words(wrong == 0 ? Tr::tr("Every claim is true.")
                                       : Tr::tr("Wrong claims: %1 of %2. One is enough to make the signature false.")
                                             .arg(wrong)
                                             .arg(view.symbolCount()))}};
}

Working questionOverview(const RunView& view)
{
    using namespace formula;
    const Table::Row questions = roundRow(view, Tr::tr("She asks"), mova::Quantity::Questions);
    if (!view.isDenial()) {
        return {tableOfRounds({questions, roundRow(view, Tr::tr("She expects"), mova::Quantity::Expected)}),
                {words(Tr::tr(
                     "Each round has a question: a product of key points and claimed points that her coins pick.")),
                 words(view.roundCount() > 1 ? Tr::tr("A liar may be lucky in one round, but hardly in all.")
                                             : QString())}};
    }
    return {
        tableOfRounds({roundRow(view, Tr::tr("She hides"), mova::Quantity::Lambda), questions,
                       roundRow(view, Tr::tr("She predicts"), mova::Quantity::Expected)}),
        {words(view.symbolCount() > 1
                   ? Tr::tr("Each round asks about all %1 symbols with one λ. These are the questions for symbol %2.")
                         .arg(view.symbolCount())
                         .arg(view.focus().symbol + 1)
                   : Tr::tr("Each question has λ copies of the claimed point in it."))}};
}

/// A denial with several symbols is solved across the symbols of one round: the wrong ones show the gap.
Working gapsOverview(const RunView& view)
{
    using namespace formula;
    std::vector<Table::Row> rows{symbolRow(view, Tr::tr("She predicts"), mova::Quantity::Expected),
                                 symbolRow(view, Tr::tr("He finds"), mova::Quantity::Answers),
                                 {Tr::tr("The gap"), {}, atEachSymbol(view, gapCell)},
                                 symbolRow(view, Tr::tr("The error"), mova::Quantity::Differences)};
    if (!view.secretsVisible()) {
        return {tableOfSymbols(rows), {privacyRemark(view)}};
    }
    const QString sentence = view.decidingSymbol() ? Tr::tr("Each gap is λ times its error, so a wrong symbol shows %1")
                                                   : Tr::tr("No symbol is wrong, so there is no gap. He guesses %1");
    return {tableOfSymbols(rows), {formula::sentence(sentence, {view.equation(mova::Quantity::SolvedLambda)})}};
}

Working solveOverview(const RunView& view)
{
    using namespace formula;
    if (!view.isDenial()) {
        const QString label = view.showsImpostor() ? Tr::tr("He guesses") : Tr::tr("He finds");
        const Formula note =
            words(view.showsImpostor() ? Tr::tr("He cannot see the colours, so each answer is a guess.")
                                       : Tr::tr("His secret map gives each grey number its true colour."));
        return {tableOfRounds({roundRow(view, Tr::tr("She asks"), mova::Quantity::Questions),
                               roundRow(view, label, mova::Quantity::Answers)}),
                {view.secretsVisible() ? note : privacyRemark(view)}};
    }
    if (view.symbolCount() > 1) {
        return gapsOverview(view);
    }
    const Formula rule = valueCongruence(
        view.key(), {differenceOf(view, letterOf(mova::Quantity::Expected), letterOf(mova::Quantity::Answers)),
                     multipleOf(view, letterOf(mova::Quantity::SolvedLambda), letterOf(mova::Quantity::Differences))});
    return {
        tableOfRounds({roundRow(view, Tr::tr("She predicts"), mova::Quantity::Expected),
                       roundRow(view, Tr::tr("He finds"), mova::Quantity::Answers),
                       {Tr::tr("The gap"), {}, inEachRound(view, gapCell)},
                       roundRow(view, Tr::tr("He answers"), mova::Quantity::SolvedLambda)}),
        {view.secretsVisible() ? sentence(Tr::tr("The gap is λ times the error: %1"), {rule}) : privacyRemark(view)}};
}

Working coinOverview(const RunView& view)
{
    const Table::Row questions = roundRow(view, Tr::tr("She asked"), mova::Quantity::Questions);
    const Formula note =
        formula::words(Tr::tr("She sends the coins of every round: which points went in, and how often."));
    if (view.isDenial()) {
        return {tableOfRounds({questions, roundRow(view, Tr::tr("She hid"), mova::Quantity::Lambda)}), {note}};
    }
    // Whoever has the coins can work the expected colours out, even if she never recorded them.
    const std::vector<Cell> expected = view.fact(mova::Quantity::Expected)
                                           ? inEachRound(view, mova::Quantity::Expected)
                                           : inEachRound(view, [](const RunView& at) {
                                                 return Tile{{}, colourOf(at.key(), at.rebuiltQuestion().y, true)};
                                             });
    return {tableOfRounds({questions, {Tr::tr("Her coins give"), letterOf(mova::Quantity::Expected), expected}}),
            {note, formula::words(Tr::tr("Anyone can now work out the colours that she expects."))}};
}

/// Whether the coins of the focused round give all of its questions.
bool rebuildsRound(const RunView& view)
{
    for (std::size_t symbol = 0; symbol < view.session().questionsPerRound(); ++symbol) {
        const RunView at = view.atSymbol(symbol);
        const mova::Pair rebuilt = at.rebuiltQuestion();
        if (rebuilt.x != at.sentQuestion().x || (view.isDenial() && rebuilt.y != at.sentQuestion().y)) {
            return false;
        }
    }
    return true;
}

Working rebuildOverview(const RunView& view)
{
    // An honest signer goes on only if every question is rebuilt, so the products need not be computed again here.
    const bool allAgree = !view.breaksOff() && !view.skipsSafeguard();
    const Table::Row received = roundRow(view, Tr::tr("He received"), mova::Quantity::Questions);
    const Table::Row lamps{Tr::tr("Her coins give it"), {}, inEachRound(view, [allAgree](const RunView& at) {
                               return Comparison{allAgree || rebuildsRound(at)};
                           })};
    QString note = Tr::tr("In every round her coins give exactly what she sent, so no question was a trick.");
    if (!allAgree) {
        note = view.breaksOff() ? Tr::tr("Her coins do not give what she sent, so the envelope stays shut.")
                                : Tr::tr("This is what he would have seen.");
    }
    return {tableOfRounds({received, lamps}), {formula::words(note)}};
}

std::optional<Working> verdictOverview(const RunView& view)
{
    const mova::Fact* expected = view.visibleFact(view.expectedQuantity());
    const mova::Fact* answered = view.visibleFact(view.sealedQuantity());
    if (!view.hasDone(mova::Action::Open) || !expected || !answered) {
        return std::nullopt;
    }
    Table table = comparisonTable(view.key(), view.session().claim(), std::get<Integers>(expected->value),
                                  std::get<Integers>(answered->value));
    table.onClick = Request::Kind::OpenRound;
    return Working{table, {oddsSentence(view.played(), view.secretsVisible())}};
}

} // namespace

std::optional<Working> overviewWorking(const RunView& view)
{
    if (std::optional<Working> bySymbol = shortDenialWorking(view)) {
        return bySymbol;
    }
    switch (view.step().action) {
    case mova::Action::Request:
        return askOverview(view);
    case mova::Action::Announce:
        return decideOverview(view);
    case mova::Action::Challenge:
        return view.breaksOff() || view.showsTrickQuestion() ? std::nullopt : std::optional(questionOverview(view));
    case mova::Action::Answer:
        return view.breaksOff() ? std::nullopt : std::optional(solveOverview(view));
    case mova::Action::Reveal:
        return coinOverview(view);
    case mova::Action::Rebuild:
        return rebuildOverview(view);
    case mova::Action::Check:
        return verdictOverview(view);
    default:
        return std::nullopt;
    }
}

Table comparisonTable(const mova::PublicKey& key, mova::Claim claim, const Integers& expected, const Integers& answered)
{
    std::vector<Cell> lamps;
    std::array<std::vector<Cell>, 2> coins;
    for (std::size_t round = 0; round < expected.size(); ++round) {
        lamps.emplace_back(Comparison{NTL::compare(expected[round], answered.at(round)) == 0});
        coins[0].emplace_back(Coin{expected[round]});
        coins[1].emplace_back(Coin{answered[round]});
    }
    if (claim == mova::Claim::Deny) {
        return {Tr::tr("Round"),
                {{Tr::tr("She hid"), letterOf(mova::Quantity::Lambda), coins[0]},
                 {Tr::tr("He found"), letterOf(mova::Quantity::SolvedLambda), coins[1]},
                 {{}, {}, lamps}}};
    }
    return {Tr::tr("Round"),
            {{Tr::tr("She expects"), letterOf(mova::Quantity::Expected), valueCells(key, expected, true)},
             {Tr::tr("He answers"), letterOf(mova::Quantity::Answers), valueCells(key, answered, false)},
             {{}, {}, lamps}}};
}

} // namespace movalab::stage
