#include "gui/panels/games/rounds_picture.h"

#include "text/formula/builders.h"
#include "text/formula/writers.h"

namespace movalab::games {
namespace {

constexpr double roundNumberHeight = 18;

/// Draws a tile as a tile, and anything else as text on a card.
void drawRoundCell(Canvas& canvas, const QRectF& cell, const Formula& shown)
{
    if (const auto* tile = formula::nodeAs<Tile>(shown)) {
        canvas.tile(cell, *tile);
    } else {
        canvas.card(cell, canvas.colours().publicFill, {}, 5);
        canvas.text(cell, formula::plainText(shown), {16, canvas.colours().text, true});
    }
}

} // namespace

void RoundsPicture::begin(long newSeed)
{
    m_clickedRound.reset();
    PictureOf::begin(newSeed);
}

void RoundsPicture::drawGame(Canvas& canvas, QRectF room) const
{
    const GameCards cards = drawCards(canvas, room, 0.58);
    StageColumns columns = stageColumnsOf(cards.upper);
    const QRectF board = cutFromTop(columns.messages, 58);
    const double height = columns.messages.height() / 3;
    MessageRows rows;
    for (QRectF& row : rows) {
        row = cutFromTop(columns.messages, height);
    }
    drawMessages(canvas, rows);
    drawPublicValues(canvas, board);
    drawPlayer(canvas, columns.signer, signer());
    drawPlayer(canvas, columns.verifier, verifier());
    drawTable(canvas, cards.lower);
    if (game().isOver()) {
        drawStamp(canvas, cards.result, stamp(), m_clickedRound ? 1 : arrival());
    } else {
        drawStanding(canvas, cards.result, standing());
    }
}

void RoundsPicture::drawAnswers(Canvas& canvas, const QRectF& box, const QString& pattern,
                                const std::function<Formula(long)>& shownAs, bool isSealed) const
{
    const QRectF both = alignedBox({std::min(box.width(), 330.0), std::min(box.height(), 60.0)}, box, Qt::AlignBottom);
    for (const long value : {0, 1}) {
        Choice choice{pattern.arg(value)};
        if (game().isOver()) {
            choice.isChosen = game().played().back().answer == value;
        } else {
            choice.action = moveBy([this, value] {
                m_clickedRound.reset();
                game().answer(value);
            });
        }
        const QSizeF size(both.width() / 2 - 6, both.height());
        drawAnswerChoice(canvas, alignedBox(size, both, value == 0 ? Qt::AlignLeft : Qt::AlignRight), choice,
                         shownAs(value), isSealed);
    }
}

QList<Formula> RoundsPicture::signersSecrets()
{
    using namespace formula;
    const mova::Pair truth = handPairs(claimedColour(true)).back();
    return {equation({letter(u"p"_s), number(handSigner().key()->trapdoor().secret.p)}),
            equation({hom(number(truth.x)), number(truth.y)})};
}

void RoundsPicture::drawPublicValues(Canvas& canvas, const QRectF& box) const
{
    using namespace formula;
    const auto point = [this](std::size_t index) { return Formula(handPointTile(index, game().claimed())); };
    canvas.card(box, canvas.colours().publicFill);
    QRectF rest = box.adjusted(10, 2, -10, -2);
    canvas.icon(cutFromLeft(rest, 20), Icon::Public, canvas.colours().muted);
    canvas.formula(
        rest,
        joined({equation({letter(u"n"_s), number(handModulus())}), sentence(Tr::tr("key %1 %2"), {point(0), point(1)}),
                sentence(Tr::tr("claim %1"), {point(claimedPointIndex)})},
               gap()),
        {22, canvas.colours().text});
}

std::size_t RoundsPicture::explainedRound() const
{
    return m_clickedRound.value_or(game().played().size() - 1);
}

void RoundsPicture::drawTable(Canvas& canvas, QRectF box) const
{
    using namespace formula;
    const Colours& colours = canvas.colours();
    const QRectF note = cutFromBottom(box, 40);
    const auto count = static_cast<double>(game().roundCount());
    constexpr double labelWidth = 104;
    box = alignedBox({std::min(box.width(), labelWidth + 50 * count), std::min(box.height(), 170.0)}, box);

    QRectF labels = cutFromLeft(box, labelWidth).adjusted(0, 0, -8, 0);
    const Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
    canvas.text(cutFromTop(labels, roundNumberHeight), Tr::tr("Round"), {14, colours.muted, false, right});
    const std::vector<TableRow> rows = tableRows();
    const double height = labels.height() / static_cast<double>(rows.size() + 1);
    for (const TableRow& row : rows) {
        canvas.text(cutFromTop(labels, height), row.label, {15, colours.text, false, right});
    }
    const double width = box.width() / count;
    for (long index = 0; index < game().roundCount(); ++index) {
        drawColumn(canvas, cutFromLeft(box, width), index);
    }
    if (!game().played().empty()) {
        const RoundsGame::PlayedRound& round = game().played().at(explainedRound());
        const Formula product =
            number(round.u) + relation(u'≡') + productOf(round.coins.value_or(QuestionCoins()), game().claimed());
        canvas.formula(
            note,
            sentence(Tr::tr("Her coins in round %1: %2"), {words(QString::number(explainedRound() + 1)), product}),
            {19, colours.text});
    }
}

void RoundsPicture::drawColumn(Canvas& canvas, QRectF box, std::size_t index) const
{
    const Colours& colours = canvas.colours();
    const std::vector<TableRow> rows = tableRows();
    const RoundsGame::PlayedRound* round = index < game().played().size() ? &game().played()[index] : nullptr;
    const bool isOpen = index == game().played().size() && !game().isOver();

    Region region{box};
    if (round) {
        QStringList cells;
        for (const TableRow& row : rows) {
            cells << row.label + u' ' + formula::plainText(row.cellOf(*round));
        }
        region.description = (round->hasPassed ? Tr::tr("Round %1 passed: %2") : Tr::tr("Round %1 failed: %2"))
                                 .arg(index + 1)
                                 .arg(cells.join(u", "));
        region.activate = moveBy([this, index] { m_clickedRound = index; });
    } else if (isOpen) {
        region.description = Tr::tr("Round %1 awaits your answer").arg(index + 1);
    }
    canvas.group(region, [&] {
        if (isOpen || m_clickedRound == index) {
            canvas.card(box, colours.highlight, {}, 6);
        }
        canvas.text(cutFromTop(box, roundNumberHeight), QString::number(index + 1),
                    {box.width() < 24 ? 11.0 : 13.0, isOpen ? colours.accent : colours.muted, isOpen});
        const double height = box.height() / static_cast<double>(rows.size() + 1);
        const QSizeF size(std::min(box.width() - 3, 36.0), height - 4);
        for (const TableRow& row : rows) {
            const QRectF cell = alignedBox(size, cutFromTop(box, height));
            drawRoundCell(canvas, cell, round ? row.cellOf(*round) : Formula());
        }
        const Lamp lit = round && round->hasPassed ? Lamp::Passed : Lamp::Failed;
        drawLamp(canvas, alignedBox(size, box), round ? lit : Lamp::Off);
    });
}

Standing RoundsPicture::standing() const
{
    const auto played = static_cast<long>(game().played().size());
    if (game().canBeWonBySkill()) {
        return {Tr::tr("Rounds passed"), Tr::tr("%1 of %2").arg(game().passedCount()).arg(game().roundCount()),
                game().hasMissed() ? Tr::tr("One miss spoils the proof. Play on, or play again.")
                                   : Tr::tr("You need no luck to pass them all.")};
    }
    const QString heading = Tr::tr("Your chance of passing");
    if (game().hasMissed()) {
        return {heading, Tr::tr("Gone"),
                Tr::tr("One miss is enough. Play on: so far you were right in %1 of %2.")
                    .arg(game().passedCount())
                    .arg(played)};
    }
    return {heading, luckText(game().roundCount() - played),
            played == 0 ? Tr::tr("You must be right in every round.")
                        : Tr::tr("Right so far, but you must be right in every round.")};
}

} // namespace movalab::games
