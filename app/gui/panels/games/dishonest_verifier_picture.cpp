#include "gui/panels/games/dishonest_verifier_picture.h"

#include "text/formula/builders.h"
#include "text/formula/writers.h"
#include "text/verdict_text.h"

namespace movalab::games {

QString DishonestVerifierPicture::instruction() const
{
    return Tr::tr("Get your document signed: send its grey points as your questions.");
}

void DishonestVerifierPicture::drawGame(Canvas& canvas, QRectF room) const
{
    using namespace formula;
    const GameCards cards = drawCards(canvas, room, 0.6);
    const StageColumns columns = stageColumnsOf(cards.upper);
    drawQuestionChoices(canvas, cards.lower);
    drawExchange(canvas, columns.messages);
    drawPlayer(canvas, columns.signer,
               {mova::Role::Signer,
                state().isCareless ? Tr::tr("Careless Bob") : Tr::tr("Careful Bob"),
                false,
                signersSpeech(),
                Tr::tr("Only he knows"),
                {equation({letter(u"p"_s), masked()})}});
    drawPlayer(canvas, columns.verifier, {mova::Role::Verifier, Tr::tr("You, Eve"), true, evesSpeech()});
    drawResult(canvas, cards.result);
}

Tile DishonestVerifierPicture::pointTile(std::size_t index) const
{
    return {formula::number(game().points().at(index)), {game().colours().at(index), ZZ(2)}};
}

void DishonestVerifierPicture::drawQuestionChoices(Canvas& canvas, QRectF box) const
{
    const Colours& colours = canvas.colours();
    box = alignedBox({std::min(box.width(), 640.0), std::min(box.height(), 180.0)}, box);
    drawWantedDocument(canvas, cutFromTop(box, 36));
    canvas.text(cutFromTop(box, 34), Tr::tr("Its signature is the colours of these four points."),
                {16, colours.muted, false, Qt::AlignLeft | Qt::AlignTop});
    box.setHeight(std::min(box.height() - 4, 92.0));

    const std::optional<Exchange>& exchange = game().exchange();
    const auto choiceOf = [&](const QString& description, std::optional<std::size_t> point) {
        if (game().forgeryOutcome()) {
            return Choice{description, {}, point.has_value()};
        }
        return Choice{description, moveBy([this, point] { game().ask(point); }), exchange && exchange->point == point};
    };
    const double width = (box.width() - 12) / static_cast<double>(game().points().size() + 1);
    for (std::size_t index = 0; index < game().points().size(); ++index) {
        const QRectF cell = cutFromLeft(box, width).adjusted(0, 0, -8, 0);
        const Tile tile = pointTile(index);
        const QString description = Tr::tr("Send point %1: %2").arg(index + 1).arg(formula::plainText(Formula(tile)));
        drawChoice(canvas, cell, choiceOf(description, index),
                   [&] { canvas.tile(alignedBox({cell.width() - 22, 54}, cell.translated(-2, -2)), tile); });
    }
    const QRectF honest = box.adjusted(8, 0, 0, 0);
    drawChoice(canvas, honest, choiceOf(Tr::tr("Send an honest question"), std::nullopt),
               [&] { canvas.text(honest.adjusted(4, 0, -4, 0), Tr::tr("An honest question"), {16, colours.text}); });
}

void DishonestVerifierPicture::drawExchange(Canvas& canvas, QRectF box) const
{
    using namespace formula;
    using enum Exchange::Stage;
    const Colours& colours = canvas.colours();
    const std::optional<Exchange>& exchange = game().exchange();
    const bool isSealed = exchange && exchange->stage == Sealed;
    const double height = box.height() / 4;
    const auto nextRow = [&](const QString& label, mova::Role sender, bool isReached) {
        QRectF content;
        canvas.faded(isReached ? 1 : 0.35,
                     [&] { content = drawMessageArrow(canvas, cutFromTop(box, height), label, sender); });
        return content;
    };
    const QRectF question = nextRow(Tr::tr("1  Question"), mova::Role::Verifier, true);
    const QRectF envelope = nextRow(Tr::tr("2  Sealed answer"), mova::Role::Signer, exchange.has_value());
    const QRectF coins = nextRow(Tr::tr("3  Coins"), mova::Role::Verifier, exchange.has_value());
    const QRectF opening = nextRow(Tr::tr("4  Opening"), mova::Role::Signer, exchange && !isSealed);
    if (!exchange) {
        canvas.text(question, Tr::tr("Click a question below."), {16, colours.muted});
        return;
    }

    if (isSealed) {
        drawMoveButton(canvas, alignedBox({230, std::min(coins.height(), 46.0)}, coins),
                       {exchange->point ? Tr::tr("Show made-up coins") : Tr::tr("Show your coins"),
                        moveBy([this] { game().showCoins(); })});
    }
    const Tile u =
        exchange->point ? pointTile(*exchange->point) : Tile{number(exchange->u), {exchange->rebuilt.y, ZZ(2)}};
    canvas.formula(travelling(question, mova::Role::Verifier, isSealed ? arrival() : 1),
                   equation({letter(u"u"_s), Formula(u)}), {25, colours.text});
    const QRectF sealed = travelling(alignedBox({60, 40}, envelope), mova::Role::Signer, isSealed ? arrival() : 1);
    drawEnvelope(canvas, sealed);
    canvas.addRegion({sealed, Tr::tr("A sealed envelope")});
    if (isSealed) {
        return;
    }

    const Formula given = number(exchange->rebuilt.x);
    canvas.formula(coins,
                   exchange->point ? sentence(Tr::tr("They give %1, not %2."), {given, number(exchange->u)})
                                   : sentence(Tr::tr("They give %1."), {given}),
                   {21, colours.text});
    if (exchange->stage == BrokenOff) {
        canvas.text(opening, Tr::tr("He breaks off."), {20, colours.bad, true});
        return;
    }
    QRectF content = alignedBox({170, 44}, opening, Qt::AlignBottom);
    drawEnvelope(canvas, alignedBox({48, 32}, cutFromLeft(content, 60), Qt::AlignBottom), arrival());
    canvas.formula(content, equation({letter(u"v"_s), tile({}, {exchange->v, ZZ(2)})}), {25, colours.text});
}

QString DishonestVerifierPicture::signersSpeech() const
{
    const std::optional<Exchange>& exchange = game().exchange();
    if (!exchange) {
        return Tr::tr("Yes, and I will prove it.");
    }
    if (exchange->stage == Exchange::Stage::Sealed) {
        return Tr::tr("Sealed. Now show me your coins.");
    }
    if (exchange->stage == Exchange::Stage::BrokenOff) {
        return Tr::tr("Those coins do not give your question.");
    }
    return state().isCareless ? Tr::tr("I will not bother to check them.")
                              : Tr::tr("They give your question, so I open.");
}

QString DishonestVerifierPicture::evesSpeech() const
{
    const std::optional<Exchange>& exchange = game().exchange();
    if (!exchange) {
        return Tr::tr("Is this old signature yours?");
    }
    if (exchange->stage != Exchange::Stage::Opened) {
        return {};
    }
    return exchange->point ? Tr::tr("Thank you. That is one of my symbols.") : Tr::tr("I knew that colour already.");
}

void DishonestVerifierPicture::drawResult(Canvas& canvas, const QRectF& box) const
{
    const std::optional<Exchange>& exchange = game().exchange();
    if (const std::optional<mova::Outcome> outcome = game().forgeryOutcome()) {
        const mova::Verdict verdict = mova::verdictOf(*outcome);
        drawStamp(canvas, box,
                  {Tone::Info, verdictTitle(verdict),
                   Tr::tr("That is an honest check's verdict on your four colours. Bob never saw the document.")},
                  arrival());
    } else if (exchange && exchange->stage == Exchange::Stage::BrokenOff) {
        drawStamp(canvas, box,
                  {Tone::Caution, Tr::tr("Refused"),
                   Tr::tr("He rebuilt the question from your coins, and got another. The envelope stays shut.")},
                  arrival());
    } else {
        const auto known = std::ranges::count_if(game().colours(), &std::optional<ZZ>::has_value);
        const bool wasHonest = exchange && exchange->v && !exchange->point;
        drawStanding(canvas, box,
                     {Tr::tr("Colours collected"), Tr::tr("%1 of %2").arg(known).arg(game().points().size()),
                      wasHonest ? Tr::tr("An honest question tells you nothing new.")
                                : Tr::tr("He seals the colour of whatever you send.")});
    }
}

} // namespace movalab::games
