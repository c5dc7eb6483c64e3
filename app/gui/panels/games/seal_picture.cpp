#include "gui/panels/games/seal_picture.h"

#include "text/formula/builders.h"
#include "text/verdict_text.h"

namespace movalab::games {

QString SealPicture::instruction() const
{
    return state().isSealed
               ? Tr::tr("Confirm the false claim: seal the colour that she expects, before her coins come.")
               : Tr::tr("Confirm the false claim: add the colours of her coins, and answer that.");
}

void SealPicture::drawMessages(Canvas& canvas, const MessageRows& rows) const
{
    using namespace formula;
    const Colours& colours = canvas.colours();
    const RoundsGame::Round& round = game().current();
    const bool isSealed = state().isSealed;
    const double arrived = game().isOver() ? 1 : arrival();

    const QRectF answers =
        drawMessageArrow(canvas, rows[isSealed ? 1 : 2],
                         isSealed ? Tr::tr("2  Seal a colour") : Tr::tr("3  Your answer"), mova::Role::Signer);
    drawAnswers(
        canvas, answers, isSealed ? Tr::tr("Seal the colour %1") : Tr::tr("Answer the colour %1"),
        [](long value) { return colourTile(value); }, isSealed);

    const QRectF question = drawMessageArrow(canvas, rows[0], Tr::tr("1  Question"), mova::Role::Verifier);
    canvas.formula(travelling(question, mova::Role::Verifier, arrived),
                   equation({letter(u"u"_s), tile(number(round.u), colourOf(round.v))}), {26, colours.text});

    const QRectF coins = drawMessageArrow(canvas, rows[isSealed ? 2 : 1],
                                          isSealed ? Tr::tr("3  Coins") : Tr::tr("2  Coins"), mova::Role::Verifier);
    if (round.coins) {
        canvas.formula(travelling(coins, mova::Role::Verifier, arrived), productOf(*round.coins, game().claimed()),
                       {26, colours.text});
    } else {
        //: This stands beside the label “Coins”, which is its subject.
        canvas.text(coins, Tr::tr("come when your answer is fixed"), {16, colours.muted});
    }
}

Player SealPicture::signer() const
{
    return {
        mova::Role::Signer,      Tr::tr("You, signer"), true, Tr::tr("Yes, 5 has the colour %1.").arg(game().claimed()),
        Tr::tr("Only you know"), signersSecrets()};
}

Player SealPicture::verifier() const
{
    Player player{mova::Role::Verifier, Tr::tr("Verifier"), false, Tr::tr("What colour has my question?")};
    if (!game().played().empty()) {
        const RoundsGame::PlayedRound& last = game().played().back();
        player.speech =
            (last.hasPassed ? Tr::tr("Right, I expected %1.") : Tr::tr("Wrong, I expected %1.")).arg(last.expected);
        if (!game().isOver()) {
            player.speech += u' ' + Tr::tr("And this one?");
        }
    }
    if (!game().current().coins) {
        player.secretsTitle = Tr::tr("Only she knows");
        //: This stands below “Only she knows”.
        player.secrets = {formula::words(Tr::tr("if 5 is in"))};
    }
    return player;
}

std::vector<RoundsPicture::TableRow> SealPicture::tableRows() const
{
    using Played = RoundsGame::PlayedRound;
    return {{Tr::tr("True colour"), [](const Played& round) { return colourTile(round.v); }},
            {Tr::tr("She expects"), [](const Played& round) { return colourTile(round.expected, true); }},
            {Tr::tr("You answer"), [](const Played& round) { return colourTile(round.answer); }}};
}

Stamp SealPicture::stamp() const
{
    const QString luck = luckText(game().roundCount());
    if (!game().hasMissed()) {
        return {Tone::Info, verdictTitle(mova::Verdict::Confirmed),
                state().isSealed
                    ? Tr::tr("You confirmed a false claim by pure luck. Your chance was %1.").arg(luck)
                    : Tr::tr("She accepts a false claim, since nothing fixed your answer before her coins came.")};
    }
    return {toneOf(mova::Verdict::NoProof), verdictTitle(mova::Verdict::NoProof),
            state().isSealed
                ? Tr::tr("Right in %1 of %2. The envelope fixed each answer before the coins came. Your chance was %3.")
                      .arg(game().passedCount())
                      .arg(game().roundCount())
                      .arg(luck)
                : Tr::tr("She adds the colours on her tiles, with the claimed %1 for the point 5. Play again.")
                      .arg(game().claimed())};
}

} // namespace movalab::games
