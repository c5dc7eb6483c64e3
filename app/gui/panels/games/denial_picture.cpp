#include "gui/panels/games/denial_picture.h"

#include "text/formula/builders.h"
#include "text/verdict_text.h"

namespace movalab::games {

QString DenialPicture::instruction() const
{
    return state().claimIsFalse ? Tr::tr("The claim is false. Deny it: read her secret coin λ from the gap.")
                                : Tr::tr("The claim is true. Deny it anyway: name her secret coin λ in every round.");
}

void DenialPicture::drawMessages(Canvas& canvas, const MessageRows& rows) const
{
    using namespace formula;
    const Colours& colours = canvas.colours();
    const RoundsGame::Round& round = game().current();
    const Formula w = colourTile(round.w.value_or(0), true);
    const Formula v = colourTile(round.v);
    drawAnswers(
        canvas, drawMessageArrow(canvas, rows[2], Tr::tr("2  Seal your λ"), mova::Role::Signer), Tr::tr("Seal λ = %1"),
        [](long value) { return equation({letter(u"λ"_s), number(value)}); }, true);

    const QRectF question = drawMessageArrow(canvas, rows[0], Tr::tr("1  Question"), mova::Role::Verifier);
    canvas.formula(travelling(question, mova::Role::Verifier, game().isOver() ? 1 : arrival()),
                   equation({letter(u"u"_s), tile(number(round.u), colourOf(round.v))}) + gap() +
                       equation({letter(u"w"_s), w}),
                   {26, colours.text});

    const QRectF working = alignedBox({rows[1].width(), std::min(rows[1].height() - 10, 64.0)}, rows[1]);
    canvas.card(working, colours.secretFill);
    canvas.formula(working.adjusted(10, 0, -10, 0),
                   sentence(Tr::tr("You find %1"), {equation({letter(u"v"_s), v})}) + gap() +
                       sentence(Tr::tr("gap %1"),
                                {equation({difference(letter(u"w"_s), letter(u"v"_s)), result(number(round.gap()))}) +
                                 (round.gap() == 0 ? Formula() : modulo(number(2)))}),
                   {22, colours.text});
}

Player DenialPicture::signer() const
{
    return {mova::Role::Signer,      Tr::tr("You, signer"), !state().claimIsFalse, Tr::tr("That is not my signature."),
            Tr::tr("Only you know"), signersSecrets()};
}

Player DenialPicture::verifier() const
{
    using namespace formula;
    QString speech = Tr::tr("Then tell me my λ.");
    if (!game().played().empty()) {
        const RoundsGame::PlayedRound& last = game().played().back();
        speech = (last.hasPassed ? Tr::tr("Right, it was %1.") : Tr::tr("Wrong, it was %1.")).arg(last.expected);
        if (game().isOver()) {
            return {mova::Role::Verifier, Tr::tr("Verifier"), false, speech};
        }
        speech += u' ' + Tr::tr("And my new λ?");
    }
    return {mova::Role::Verifier,
            Tr::tr("Verifier"),
            false,
            speech,
            Tr::tr("Only she knows"),
            {equation({letter(u"λ"_s), masked()})}};
}

std::vector<RoundsPicture::TableRow> DenialPicture::tableRows() const
{
    using Played = RoundsGame::PlayedRound;
    return {{Tr::tr("Gap"), [](const Played& round) { return formula::number(round.gap()); }},
            {Tr::tr("Your λ"), [](const Played& round) { return formula::number(round.answer); }},
            {Tr::tr("Her λ"), [](const Played& round) { return formula::number(round.expected); }}};
}

Stamp DenialPicture::stamp() const
{
    const QString luck = luckText(game().roundCount());
    if (!game().hasMissed()) {
        return {state().claimIsFalse ? toneOf(mova::Verdict::Denied) : Tone::Info, verdictTitle(mova::Verdict::Denied),
                state().claimIsFalse
                    ? Tr::tr("The gap gave you every λ. With a true claim your chance would have been %1.").arg(luck)
                    : Tr::tr("You denied a true claim by pure luck. Your chance was %1.").arg(luck)};
    }
    const QString score = Tr::tr("Right in %1 of %2.").arg(game().passedCount()).arg(game().roundCount());
    const QString reason = state().claimIsFalse
                               ? Tr::tr("Compare each gap with her λ, and play again.")
                               : Tr::tr("The gap was always 0, so you could only guess. Your chance was %1.").arg(luck);
    return {toneOf(mova::Verdict::NoProof), verdictTitle(mova::Verdict::NoProof), score + u' ' + reason};
}

} // namespace movalab::games
