#include "teaching/walkthrough/notes.h"

#include "storage/words.h"
#include "teaching/walkthrough/stage/parties.h"
#include "teaching/walkthrough/stage/run_steps.h"
#include "teaching/walkthrough/step_formulas.h"
#include "teaching/walkthrough/variants/variants.h"
#include "text/formula/builders.h"
#include "text/key_text.h"
#include "text/kind_text.h"
#include "text/lab/cheat_text.h"
#include "text/markup_pieces.h"
#include "text/verdict_text.h"
#include "text/warnings.h"

namespace movalab {
namespace {

Markup labelledText(const QString& label, const QString& plain)
{
    return markup::bold(markup::escaped(label)) + u' ' + markup::escaped(plain);
}

Formula valuesOfHom(const std::vector<mova::Pair>& pairs)
{
    using namespace formula;
    QList<Formula> equations;
    for (const auto& [point, value] : pairs) {
        equations << equation({hom(number(point)), number(value)});
    }
    return joined(shortened(equations, 8), words(u", "_s));
}

void addSetting(Article& notes, const RunView& view)
{
    using namespace formula;
    const Key& key = view.run().key;
    notes.heading(Tr::tr("The setting"));
    //: %1 is the key's name, and %2 its kind and size.
    const QString described =
        key.name().empty() ? keyDescription(key) : Tr::tr("“%1”, %2").arg(keyName(key), keyDescription(key));
    notes.text(labelledText(
        Tr::tr("Key:"),
        (QStringList{described + u'.', kindText(view.key().kind()).summary} << textsOf(keyWarnings(key))).join(u' ')));
    if (view.hasDocument()) {
        notes.text(labelledText(Tr::tr("Document:"), stage::boardOf(view).document));
        if (const std::optional<QString> spoken = toWords(view.key(), view.run().inquiry.symbols)) {
            notes.text(labelledText(Tr::tr("Signature:"), *spoken));
        }
    }
    if (view.setup().strategy() && view.follows(mova::Role::Signer)) {
        notes.text(labelledText(Tr::tr("The signer cheats:"), cheatText(view.setup().cheat).plan));
    } else if (view.setup().attack() && view.follows(mova::Role::Verifier)) {
        notes.text(labelledText(Tr::tr("The verifier cheats:"), cheatText(view.setup().cheat).plan));
    }
    notes.formula(listed(domainEquations(view.key())));
    notes.formula(sentence(Tr::tr("His key says: %1"), {valuesOfHom(view.key().keyPairs())}));
    notes.formula(sentence(Tr::tr("The signature claims: %1"), {valuesOfHom(view.session().claimedPairs())}));
    if (view.secretsVisible() && !view.showsImpostor()) {
        notes.formula(sentence(Tr::tr("His secret: %1"), {listed(trapdoorEquations(view))}));
    }
    QStringList remarks{Tr::tr("A number's colour is its value under Hom. A key point g has the colour e, and the "
                               "signature claims the colour z for a point x.")};
    if (view.roundCount() > 1 || view.symbolCount() > 1) {
        remarks << Tr::tr("The formulas follow round %1 of %2 and symbol %3 of %4.")
                       .arg(view.focus().round + 1)
                       .arg(view.roundCount())
                       .arg(view.focus().symbol + 1)
                       .arg(view.symbolCount());
    }
    if (!view.secretsVisible()) {
        remarks << Tr::tr("Dots stand for secrets that are left out.");
    }
    notes.text(markup::escaped(remarks.join(u' ')));
}

/// What the focused step's message holds for the focused round; nothing for a message that is not split into rounds.
QList<Formula> sentInRound(const RunView& view)
{
    switch (view.step().action) {
    case mova::Action::Challenge:
        return {view.equation(mova::Quantity::Questions),
                view.isDenial() ? view.equation(mova::Quantity::Expected) : Formula()};
    case mova::Action::Reveal:
        return coinEquations(view);
    case mova::Action::Open:
        return {view.equation(view.sealedQuantity())};
    default:
        return {};
    }
}

void addMessage(Article& notes, const RunView& view)
{
    QList<Formula> rounds;
    for (std::size_t round = 0; !view.breaksOff() && round < view.roundCount(); ++round) {
        rounds << formula::listed(sentInRound(view.atRound(round)));
    }
    if (const Formula all = formula::joined(rounds, formula::words(u"; "_s)); !all.isEmpty()) {
        notes.formula(formula::sentence(
            view.step().actor == mova::Role::Signer ? Tr::tr("He sends: %1") : Tr::tr("She sends: %1"), {all}));
    }
}

void addWords(Article& notes, const stage::StepView& stepView)
{
    for (const auto& [question, answer] : stepView.sideQuestions) {
        notes.text(labelledText(question, answer));
    }
    if (stepView.stamp) {
        notes.text(labelledText(stepView.stamp->title + u'.', stepView.stamp->text));
    }
}

} // namespace

QString runTitle(const RunResult& played)
{
    if (played.setup.variant != ProtocolVariant::None) {
        return Tr::tr("MOVA: %1").arg(variantTitle(played.setup.variant));
    }
    return played.run.claim() == mova::Claim::Confirm ? Tr::tr("A MOVA confirmation") : Tr::tr("A MOVA denial");
}

Article notesOf(const RunResult& played, const Focus& focus)
{
    Article notes(Tr::tr("%1, step by step").arg(runTitle(played)));
    const RunView view(played, focus);
    addSetting(notes, view.atStep(0));
    for (std::size_t step = 0; step < played.run.log.steps().size(); ++step) {
        const RunView atStep = view.atStep(step);
        const stage::StepView stepView = stage::stepViewOf(atStep);
        notes.heading(stepView.numberedHeadline());
        for (const Formula& line : stepFormulas(atStep)) {
            notes.formula(line);
        }
        addMessage(notes, atStep);
        addWords(notes, stepView);
    }
    notes.formula(oddsSentence(played, view.secretsVisible()));
    return notes;
}

Article variantNotesOf(const RunResult& played, const std::vector<stage::StepView>& stepViews)
{
    Article notes(Tr::tr("%1, step by step").arg(runTitle(played)));
    for (const stage::StepView& stepView : stepViews) {
        notes.heading(stepView.numberedHeadline());
        for (const Formula& line : stepView.working.lines) {
            notes.formula(line);
        }
        addWords(notes, stepView);
    }
    return notes;
}

} // namespace movalab
