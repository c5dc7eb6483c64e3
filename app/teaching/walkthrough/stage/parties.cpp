#include "teaching/walkthrough/stage/parties.h"

#include "storage/words.h"
#include "teaching/walkthrough/stage/cells.h"
#include "teaching/walkthrough/stage/moves.h"
#include "teaching/walkthrough/step_formulas.h"
#include "text/formula/builders.h"
#include "text/kind_text.h"
#include "text/markup_pieces.h"

#include <QFileInfo>

namespace movalab::stage {
namespace {

/// A cheater is unmasked to those who follow him, and to everyone once a wrong answer has given him away.
bool showsLiar(const RunView& view)
{
    const bool isCaught = view.isLastStep() && !view.lostRounds().empty() && !view.setup().attack();
    return isCaught || (view.setup().strategy() && view.follows(mova::Role::Signer));
}

bool showsAttacker(const RunView& view)
{
    const bool isCaught = view.step().action >= mova::Action::Rebuild && !view.hasDone(mova::Action::Rebuild) &&
                          view.hasDone(mova::Action::Reveal);
    return view.setup().attack() && (isCaught || view.follows(mova::Role::Verifier));
}

/// For example "v = ▢" with the value as a tile, or just the letter where the run has many such values.
Formula keptValue(const RunView& view, mova::Quantity quantity)
{
    if (needsOverview(view) && !isShortDenial(view)) {
        return letterOf(quantity);
    }
    const Cell cell = cellOf(view, quantity);
    const auto* tile = std::get_if<Tile>(&cell);
    return tile ? formula::equation({letterOf(quantity), Formula(*tile)}) : view.equation(quantity);
}

Strip keptStrip(const RunView& view, mova::Quantity quantity)
{
    return needsOverview(view) && !isShortDenial(view) ? Strip{inEachRound(view, quantity)} : Strip();
}

QString signersName(const RunView& view)
{
    if (view.showsImpostor()) {
        return Tr::tr("Impostor");
    }
    if (showsLiar(view)) {
        return Tr::tr("Lying signer");
    }
    const bool showsCarelessness = view.setup().attack() && view.setup().careless && view.follows(mova::Role::Signer);
    return showsCarelessness ? Tr::tr("Careless signer") : Tr::tr("Signer");
}

QString signersNote(const RunView& view)
{
    if (view.showsImpostor()) {
        return Tr::tr("that he has no secret key");
    }
    if (view.showsSecondHomomorphism()) {
        return Tr::tr("that two maps fit his key");
    }
    if (view.setup().strategy() && view.follows(mova::Role::Signer)) {
        return view.isDenial() ? Tr::tr("that the signature is true") : Tr::tr("that the signature is false");
    }
    return Tr::tr("so he can colour any number");
}

Formula coinLine(const QList<Formula>& coins)
{
    constexpr qsizetype mostCharacters = 26;
    const Formula shown = briefly(coins, mostCharacters);
    return std::ranges::any_of(shown.items(), formula::isRelation) ? shown
                                                                   : formula::sentence(Tr::tr("her coins %1"), {shown});
}

QList<Formula> verifiersSecrets(const RunView& view)
{
    using namespace formula;
    if (view.showsTrickQuestion()) {
        return {words(Tr::tr("that her question is a trick"))};
    }
    if (needsOverview(view)) {
        const Formula blinders = view.algebra().isAdditive() ? letterOf(mova::Quantity::Blinders) : Formula();
        const Formula coins =
            sentence(Tr::tr("her coins %1"), {listed({blinders, letterOf(mova::Quantity::Exponents)})});
        if (isShortDenial(view)) {
            return {coins, sentence(Tr::tr("her hidden %1"), {view.equation(mova::Quantity::Lambda)})};
        }
        return {coins, sentence(view.isDenial() ? Tr::tr("the %1 of each round") : Tr::tr("the colours %1 she expects"),
                                {letterOf(view.expectedQuantity())})};
    }

    QList<Formula> coins = coinEquations(view);
    if (view.isDenial()) {
        const Formula lambda = coins.takeLast();
        return {coinLine(coins), sentence(Tr::tr("her hidden %1"), {lambda})};
    }
    return {coinLine(coins), sentence(Tr::tr("expects %1"), {keptValue(view, mova::Quantity::Expected)})};
}

/// Whether she brings the signature of one document, unchanged, with another.
bool reusesSignature(const RunView& view)
{
    const RunSetup& setup = view.setup();
    return view.hasDocument() && setup.cheat.empty() && setup.shownDocument() != setup.document &&
           view.run().inquiry.symbols == view.played().originalSymbols;
}

QString keyCaption(const mova::PublicKey& key)
{
    const std::size_t count = key.keyPairs().size();
    if (count > 2) {
        return Tr::tr("his key");
    }
    if (std::get<Tile>(pointStrip(key, key.keyPairs(), false).cells.front()).face.isEmpty()) {
        return count == 1 ? Tr::tr("colour of g") : Tr::tr("colours of g₁, g₂");
    }
    return count == 1 ? Tr::tr("his key: g") : Tr::tr("his key: g₁, g₂");
}

QString claimsCaption(const RunView& view)
{
    constexpr qsizetype mostLetters = 24;
    const std::optional<QString> words =
        view.hasDocument() ? toWords(view.key(), view.run().inquiry.symbols) : std::nullopt;
    return words && words->size() <= mostLetters ? Tr::tr("signature: %1").arg(*words)
                                                 : Tr::tr("the signature claims for x");
}

} // namespace

QString documentTitle(const Document& document, qsizetype mostCharacters)
{
    if (document.source != Document::Source::File) {
        return Tr::tr("“%1”").arg(printable(document.content.simplified(), mostCharacters));
    }
    const QString name = printable(QFileInfo(document.content).fileName(), mostCharacters);
    return document.appended.isEmpty() ? name : Tr::tr("%1, altered").arg(name);
}

QList<Formula> primeLines(const RunView& view)
{
    const QList<Formula> primes = trapdoorEquations(view).first(2);
    const bool areLong = view.secretsVisible() && NTL::NumBits(view.key().domain().n) > 34;
    return areLong ? primes : QList{formula::listed(primes)};
}

Party signerOf(const RunView& view)
{
    Party signer{.name = signersName(view),
                 .wearsMask = showsLiar(view),
                 .isActing = view.step().actor == mova::Role::Signer,
                 .secretsTitle = Tr::tr("Only he knows"),
                 .secrets = view.showsImpostor() ? QList<Formula>() : primeLines(view),
                 .note = signersNote(view)};
    if (view.hasDone(mova::Action::Announce)) {
        signer.speech =
            view.isDenial() ? Tr::tr("No, and I will prove\u00A0it.") : Tr::tr("Yes, and I will prove\u00A0it.");
    }
    if (view.hasDone(mova::Action::Answer) && !view.hasDone(mova::Action::Open)) {
        signer.secrets << formula::sentence(view.roundCount() > 1 ? Tr::tr("his answers %1") : Tr::tr("his answer %1"),
                                            {keptValue(view, view.sealedQuantity())});
        signer.secretStrip = keptStrip(view, view.sealedQuantity());
        signer.note.clear();
    }
    return signer;
}

Party verifierOf(const RunView& view)
{
    Party verifier{.name = showsAttacker(view) ? Tr::tr("Cheating verifier") : Tr::tr("Verifier"),
                   .wearsMask = showsAttacker(view),
                   .isActing = view.step().actor == mova::Role::Verifier,
                   .speech = Tr::tr("Is this your signature?"),
                   .secretsTitle = Tr::tr("Only she knows")};
    if (view.hasDone(mova::Action::Reveal)) {
        verifier.note = Tr::tr("nothing any more: she has shown her coins");
    } else if (view.hasDone(mova::Action::Challenge)) {
        verifier.secrets = verifiersSecrets(view);
        verifier.secretStrip = view.showsTrickQuestion() ? Strip() : keptStrip(view, view.expectedQuantity());
    } else {
        verifier.note = Tr::tr("nothing yet");
    }
    return verifier;
}

Board boardOf(const RunView& view)
{
    const mova::PublicKey& key = view.key();
    const mova::Domain& domain = key.domain();
    Strip claims = pointStrip(key, view.session().claimedPairs(), true);
    if (view.setup().cheat.empty()) {
        claims.onClick = Request::Kind::AlterSymbol;
    }
    const QString colours = key.algebra().isAdditive() ? Tr::tr("d = %1 colours").arg(markup::shortDigits(domain.d))
                                                       : Tr::tr("the modulus");
    return {view.hasDocument() ? documentTitle(view.setup().shownDocument()) : QString(),
            {{colours, domainEquations(key).first()},
             {keyCaption(key), pointStrip(key, key.keyPairs(), false)},
             {claimsCaption(view), claims}},
            kindText(key.kind()).title,
            reusesSignature(view) ? documentTitle(view.setup().document) : QString()};
}

} // namespace movalab::stage
