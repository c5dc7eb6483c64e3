#include "gui/panels/games/guessing_picture.h"

#include "gui/panels/games/game_painting.h"
#include "text/verdict_text.h"

namespace movalab::games {
namespace {

QString candidateDescription(const GuessingGame::Candidate& candidate)
{
    if (candidate.isAnswered()) {
        return Tr::tr("%1: %2").arg(candidate.word, verdictTitle(mova::verdictOf(candidate.outcome)));
    }
    return (candidate.outcome == mova::Outcome::Refused ? Tr::tr("Guess %1, refused") : Tr::tr("Guess %1"))
        .arg(candidate.word);
}

/// Draws the colours that a word stands for, side by side.
void drawSymbolStrip(Canvas& canvas, QRectF box, const Integers& symbols)
{
    const double width = box.width() / static_cast<double>(symbols.size());
    for (const ZZ& symbol : symbols) {
        canvas.tile(cutFromLeft(box, width).adjusted(0.5, 0, -0.5, 0), {{}, {symbol, ZZ(2)}});
    }
}

} // namespace

QString GuessingPicture::instruction() const
{
    return Tr::tr("One of these words is the signature. Find it before he stops answering.");
}

void GuessingPicture::drawGame(Canvas& canvas, QRectF room) const
{
    const GameCards cards = drawCards(canvas, room, 0.34);
    drawCandidates(canvas, cards.lower);

    StageColumns columns = stageColumnsOf(cards.upper);
    drawWantedDocument(canvas, alignedBox({330, 40}, cutFromTop(columns.messages, 50)));
    drawBudget(canvas, alignedBox({columns.messages.width(), 90}, columns.messages));
    const GuessingGame::Candidate* latest = game().latest();
    drawPlayer(canvas, columns.signer, {mova::Role::Signer, Tr::tr("Bob"), false, signersSpeech()});
    drawPlayer(canvas, columns.verifier,
               {mova::Role::Verifier, Tr::tr("You, Eve"), true,
                latest ? Tr::tr("Is %1 your signature?").arg(latest->word) : QString()});
    drawResult(canvas, cards.result);
}

void GuessingPicture::drawCandidates(Canvas& canvas, const QRectF& box) const
{
    const std::size_t count = game().candidates().size();
    const std::size_t columns = count > 16 ? 8 : 4;
    const std::size_t rows = count / columns;
    const QSizeF cell(box.width() / static_cast<double>(columns),
                      std::min(box.height() / static_cast<double>(rows), 96.0));
    const QPointF corner = alignedBox({box.width(), cell.height() * static_cast<double>(rows)}, box).topLeft();
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t row = index / columns;
        const QPointF offset(cell.width() * static_cast<double>(index % columns),
                             cell.height() * static_cast<double>(row));
        drawCandidate(canvas, QRectF(corner + offset, cell).adjusted(2.5, 2.5, -2.5, -2.5), index);
    }
}

void GuessingPicture::drawCandidate(Canvas& canvas, const QRectF& box, std::size_t index) const
{
    const Colours& colours = canvas.colours();
    const GuessingGame::Candidate& candidate = game().candidates()[index];
    const auto drawContent = [&](const QColor& ink) {
        const double stripHeight = box.height() < 50 ? 6 : 17;
        QRectF rest = alignedBox({std::min(box.width() - 6, 96.0), std::min(box.height() - 6, 50.0)}, box);
        drawSymbolStrip(canvas, cutFromBottom(rest, stripHeight).adjusted(2, 0, -2, 0), candidate.symbols);
        canvas.text(rest, candidate.word, {box.width() < 70 ? 15.0 : 18.0, ink, true});
    };
    if (candidate.outcome == mova::Outcome::Unfinished) {
        Choice choice{candidateDescription(candidate)};
        if (!game().isFound()) {
            choice.action = moveBy([this, index] { game().guess(index); });
        }
        drawChoice(canvas, box, choice, [&] { drawContent(colours.text); });
        return;
    }
    const Tone tone = toneOf(mova::verdictOf(candidate.outcome));
    canvas.group({box, candidateDescription(candidate)}, [&] {
        canvas.card(box, colours.fillOf(tone), colours.inkOf(tone), 9);
        drawContent(colours.inkOf(tone));
        const QRectF corner(box.right() - 14, box.top() - 3, 17, 17);
        if (candidate.isAnswered()) {
            drawLamp(canvas, corner, candidate.outcome == mova::Outcome::Confirmed ? Lamp::Passed : Lamp::Failed);
        } else {
            canvas.card(corner, colours.caution, {}, 8);
            canvas.icon(corner.adjusted(2, 2, -2, -2), Icon::Lock, colours.card);
        }
    });
}

void GuessingPicture::drawBudget(Canvas& canvas, const QRectF& box) const
{
    const Colours& colours = canvas.colours();
    const long left = game().budgetLeft();
    canvas.card(box, colours.publicFill);
    QRectF bar = box.adjusted(14, 8, -14, -14);
    canvas.text(cutFromTop(bar, 34), Tr::tr("His budget of answers: %1 of %2 left").arg(left).arg(state().budget),
                {17, left == 0 ? colours.caution : colours.text, left == 0});
    const double width = bar.width() / static_cast<double>(state().budget);
    const double inset = std::min(width * 0.1, 3.0);
    const bool isDraining = game().latest() && game().latest()->isAnswered();
    for (long answer = 0; answer < state().budget; ++answer) {
        QRectF cell = cutFromLeft(bar, width).adjusted(inset, 0, -inset, 0);
        canvas.card(cell, colours.card, colours.border, 2 * inset);
        if (answer == left && isDraining && arrival() < 1) {
            canvas.card(cutFromLeft(cell, cell.width() * (1 - arrival())), colours.secret, {}, 2 * inset);
        } else if (answer < left) {
            canvas.card(cell, colours.secret, {}, 2 * inset);
        }
    }
}

QString GuessingPicture::signersSpeech() const
{
    const GuessingGame::Candidate* latest = game().latest();
    if (!latest) {
        return Tr::tr("Ask, and I will prove it either way.");
    }
    if (!latest->isAnswered()) {
        return Tr::tr("I refuse. My budget is spent.");
    }
    return game().isFound() ? Tr::tr("Yes. I cannot deny it.") : Tr::tr("No, and here is the proof.");
}

void GuessingPicture::drawResult(Canvas& canvas, const QRectF& box) const
{
    const auto count = static_cast<long>(game().candidates().size());
    if (!game().isOver()) {
        const long ruledOut = state().budget - game().budgetLeft();
        drawStanding(canvas, box,
                     {Tr::tr("Your chance now"), chanceText(game().budgetLeft(), count - ruledOut),
                      Tr::tr("%1 bits make %2 words. Only he can tell you which is right.")
                          .arg(state().signatureBits)
                          .arg(count)});
        return;
    }
    constexpr long usualBits = 20;
    const QString odds = Tr::tr("With %1 bits your chance was %2.\n\nWith %3 bits it would be %4.")
                             .arg(state().signatureBits)
                             .arg(chanceText(state().budget, count))
                             .arg(usualBits)
                             .arg(chanceText(state().budget, 1L << usualBits));
    const bool wasRefused = game().latest() && !game().latest()->isAnswered();
    drawStamp(canvas, box,
              game().isFound() ? Stamp{Tone::Good, Tr::tr("Found"), odds}
                               : Stamp{Tone::Caution, Tr::tr("Budget spent", "none is left"), odds},
              wasRefused ? 1 : arrival());
}

} // namespace movalab::games
