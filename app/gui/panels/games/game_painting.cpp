#include "gui/panels/games/game_painting.h"

#include "common/language.h"
#include "gui/widgets/drawings/filling_picture.h"
#include "teaching/games/classroom_key.h"
#include "text/formula/builders.h"

#include <QPainterPath>

namespace movalab::games {
namespace {

/// Draws a speech bubble whose tail points up at the speaker.
void drawSpeechBelow(Canvas& canvas, const QRectF& box, const QString& speech, const QColor& colour)
{
    const double middle = box.center().x();
    QPainterPath bubble;
    bubble.addRoundedRect(box, 12, 12);
    QPainterPath tail;
    tail.addPolygon(QPolygonF({{middle - 7, box.top() + 1}, {middle, box.top() - 8}, {middle + 7, box.top() + 1}}));
    canvas.painter().setPen(QPen(colour, 1.3));
    canvas.painter().setBrush(canvas.colours().card);
    canvas.painter().drawPath(bubble.united(tail));
    canvas.text(box.adjusted(6, 3, -6, -3), speech, {15, canvas.colours().text});
}

void drawPlayersSecrets(Canvas& canvas, const QRectF& box, const Player& player)
{
    const Colours& colours = canvas.colours();
    canvas.card(box, colours.secretFill);
    QRectF rest = box.adjusted(8, 4, -8, -6);
    QRectF title = cutFromTop(rest, 24);
    canvas.icon(cutFromLeft(title, 17), Icon::Lock, colours.secret);
    canvas.text(title.adjusted(4, 0, 0, 0), player.secretsTitle, {15, colours.secret, false, alignedLeft});
    const double lineHeight = rest.height() / static_cast<double>(player.secrets.size());
    for (const Formula& secret : player.secrets) {
        canvas.formula(cutFromTop(rest, lineHeight), secret, {20, colours.text});
    }
}

} // namespace

HomValue colourOf(std::optional<long> value, bool isClaimed)
{
    return {value ? std::optional(ZZ(*value)) : std::nullopt, ZZ(2), isClaimed};
}

Formula colourTile(long value, bool isClaimed)
{
    return formula::tile({}, colourOf(value, isClaimed));
}

Tile handPointTile(std::size_t index, long claimed)
{
    const mova::Pair pair = handPairs(claimed).at(index);
    return {formula::number(pair.x), colourOf(NTL::to_long(pair.y), index == claimedPointIndex)};
}

Formula productOf(const QuestionCoins& coins, long claimed)
{
    QList<Formula> factors{formula::tile(formula::power(formula::number(coins.r), formula::number(2)), colourOf(0))};
    for (std::size_t index = 0; index < handPointCount; ++index) {
        if (coins.uses.at(index)) {
            factors << Formula(handPointTile(index, claimed));
        }
    }
    return formula::product(factors);
}

QString chanceText(long favourable, long possible)
{
    const QString all = possible < 10'000 ? QString::number(possible) : textLocale().toString(qint64{possible});
    //: This is a chance, as in “1 in 32”.
    return Tr::tr("%1 in %2").arg(favourable).arg(all);
}

GameCards drawCards(Canvas& canvas, QRectF room, double upperShare)
{
    const QRectF upper = drawPaddedCard(canvas, cutFromTop(room, std::round(room.height() * upperShare)));
    cutFromTop(room, 8);
    QRectF lower = drawPaddedCard(canvas, room);
    const QRectF result = cutFromRight(lower, std::clamp(room.width() * 0.31, 262.0, 340.0));
    cutFromRight(lower, 16);
    return {upper, lower, result.adjusted(0, 2, 0, -2)};
}

void drawPlayer(Canvas& canvas, QRectF box, const Player& player)
{
    const Colours& colours = canvas.colours();
    const QColor colour = player.role == mova::Role::Signer ? colours.secret : colours.accent;
    const QRectF figure = cutFromTop(box, std::clamp(box.height() * 0.27, 56.0, 92.0));
    const QRectF name = cutFromTop(box, 26);
    canvas.group({figure.united(name), player.wearsMask ? Tr::tr("%1, in a mask").arg(player.name) : player.name}, [&] {
        drawFigure(canvas, figure, colour, player.wearsMask);
        canvas.text(name, player.name, {17, colours.text, true});
    });
    cutFromTop(box, 8);
    const QRectF speech = cutFromTop(box, std::min(box.height(), 62.0));
    if (!player.speech.isEmpty()) {
        drawSpeechBelow(canvas, speech, player.speech, colour);
    }
    if (!player.secrets.isEmpty()) {
        drawPlayersSecrets(canvas, box.adjusted(0, 8, 0, 0), player);
    }
}

StageColumns stageColumnsOf(QRectF box)
{
    const double width = std::clamp(box.width() * 0.19, 150.0, 220.0);
    const QRectF signer = cutFromLeft(box, width);
    const QRectF verifier = cutFromRight(box, width);
    return {signer, box.adjusted(14, 0, -14, 0), verifier};
}

QRectF drawMessageArrow(Canvas& canvas, QRectF box, const QString& label, mova::Role sender)
{
    const double y = cutFromBottom(box, 10).center().y();
    const QLineF rightwards(box.left(), y, box.right(), y);
    drawArrow(canvas, sender == mova::Role::Signer ? rightwards : QLineF(rightwards.p2(), rightwards.p1()),
              QPen(canvas.colours().text, 1.6));
    canvas.text(cutFromLeft(box, 140).adjusted(14, 0, 0, 0), label,
                {16, canvas.colours().text, false, Qt::AlignLeft | Qt::AlignBottom});
    return box.adjusted(0, 3, -10, -2);
}

QRectF travelling(const QRectF& content, mova::Role sender, double arrival)
{
    return content.translated((sender == mova::Role::Signer ? -70 : 70) * (1 - arrival), 0);
}

void drawChoice(Canvas& canvas, const QRectF& box, const Choice& choice, const std::function<void()>& drawContent)
{
    const Colours& colours = canvas.colours();
    canvas.group({.box = box, .description = choice.description, .activate = choice.action}, [&] {
        canvas.faded(choice.action || choice.isChosen ? 1 : 0.4, [&] {
            QPainter& painter = canvas.painter();
            painter.setPen(choice.isChosen ? QPen(colours.accent, 3)
                                           : QPen(choice.action ? colours.accent : colours.border, 1.2));
            painter.setBrush(choice.isChosen ? colours.highlight : colours.card);
            painter.drawRoundedRect(box, 9, 9);
            drawContent();
        });
    });
}

void drawAnswerChoice(Canvas& canvas, const QRectF& box, const Choice& choice, const Formula& answer, bool isSealed)
{
    drawChoice(canvas, box, choice, [&] {
        QRectF content = alignedBox({std::min(box.width() - 16, 122.0), box.height() - 8}, box);
        if (isSealed) {
            drawEnvelope(canvas, alignedBox({44, 30}, cutFromLeft(content, 50)));
        }
        if (const auto* tile = formula::nodeAs<Tile>(answer)) {
            canvas.tile(alignedBox({isSealed ? 44.0 : 64.0, std::min(content.height() - 4, 44.0)}, content), *tile);
        } else {
            canvas.formula(content, answer, {26, canvas.colours().text});
        }
    });
}

void drawMoveButton(Canvas& canvas, const QRectF& box, const Choice& choice)
{
    canvas.group({.box = box, .description = choice.description, .activate = choice.action}, [&] {
        canvas.card(box, canvas.colours().accent, {}, 9);
        canvas.text(box.adjusted(8, 0, -8, 0), choice.description, {17, canvas.colours().onAccent, true});
    });
}

void drawStanding(Canvas& canvas, const QRectF& box, const Standing& standing)
{
    const Colours& colours = canvas.colours();
    canvas.group({box, Tr::tr("%1: %2. %3").arg(standing.heading, standing.figure, standing.remark)}, [&] {
        canvas.card(box, colours.publicFill, {}, 12);
        QRectF rest = alignedBox({box.width() - 24, std::min(box.height() - 12, 150.0)}, box);
        canvas.text(cutFromTop(rest, 28), standing.heading, {16, colours.muted});
        canvas.text(cutFromTop(rest, 50), standing.figure, {32, colours.text, true});
        canvas.text(rest, standing.remark, {16, colours.text, false, Qt::AlignHCenter | Qt::AlignTop});
    });
}

void drawWantedDocument(Canvas& canvas, QRectF box)
{
    drawSheet(canvas, alignedBox({22, 28}, cutFromLeft(box, 26)));
    canvas.text(box.adjusted(8, 0, 0, 0), Tr::tr("“%1”").arg(wantedDocument()),
                {18, canvas.colours().text, true, alignedLeft});
}

} // namespace movalab::games
