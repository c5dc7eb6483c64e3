#include "gui/panels/games/forgery_picture.h"

#include "gui/panels/games/coin_picker.h"
#include "text/formula/builders.h"

namespace movalab::games {
namespace {

/// The product that these coins give, without tiles.
Formula bareProductOf(const QuestionCoins& coins)
{
    QList<Formula> factors{formula::power(formula::number(coins.r), formula::number(2))};
    for (std::size_t index = 0; index < handPointCount; ++index) {
        if (coins.uses.at(index)) {
            factors << handPointTile(index, claimedColour(false)).face;
        }
    }
    return formula::joined(factors, formula::plainSign(u'·'));
}

} // namespace

QString ForgeryPicture::instruction() const
{
    return Tr::tr("Forge a proof of the false claim Hom(5) = %1: choose coins, then seal a colour.")
        .arg(claimedColour(false));
}

void ForgeryPicture::drawGame(Canvas& canvas, QRectF room) const
{
    GameCards cards = drawCards(canvas, room, 0.44);
    drawCoinPicker(canvas, cards.upper,
                   {{mova::Role::Verifier, Tr::tr("You, Alice"), true},
                    game().coins(),
                    claimedColour(false),
                    game().forgery().has_value(),
                    [this](const QuestionCoins& coins) { return moveBy([this, coins] { game().choose(coins); }); }});
    drawSealChoices(canvas, cutFromTop(cards.result, 58));
    drawBothOrders(canvas, cards.lower);
    drawResult(canvas, cards.result.adjusted(0, 12, 0, 0));
}

void ForgeryPicture::drawSealChoices(Canvas& canvas, const QRectF& box) const
{
    const std::optional<TranscriptGame::Forgery>& forgery = game().forgery();
    for (const long colour : {0, 1}) {
        Choice choice{.description = Tr::tr("Seal the colour %1").arg(colour),
                      .isChosen = forgery && forgery->sealed == colour};
        if (game().coins().usesClaimedPoint()) {
            choice.action = moveBy([this, colour] { game().seal(colour); });
        }
        const QSizeF size(box.width() / 2 - 5, box.height());
        drawAnswerChoice(canvas, alignedBox(size, box, colour == 0 ? Qt::AlignLeft : Qt::AlignRight), choice,
                         colourTile(colour), true);
    }
}

void ForgeryPicture::drawBothOrders(Canvas& canvas, QRectF box) const
{
    using enum Part;
    constexpr std::array written{Coins, Question, Envelope, Opening};
    constexpr std::array shown{Question, Envelope, Coins, Opening};
    const Colours& colours = canvas.colours();
    const TextStyle heading{16, colours.text, true, alignedLeft};
    const double height = std::min(box.height() * 0.3, 88.0);
    const auto place = [](const QRectF& line, std::size_t position) {
        const double width = (line.width() + 8) / 4;
        return QRectF(line.left() + static_cast<double>(position) * width, line.top(), width - 8, line.height());
    };

    canvas.text(cutFromTop(box, 26), Tr::tr("The order in which you write"), heading);
    const QRectF upper = cutFromTop(box, height);
    const QRectF lowerHeading = cutFromBottom(box, 26);
    const QRectF lower = cutFromBottom(box, height);
    for (std::size_t position = 0; position < written.size(); ++position) {
        const Part part = written.at(position);
        const auto target = static_cast<std::size_t>(std::ranges::find(shown, part) - shown.begin());
        drawPart(canvas, place(upper, position), part, position);
        drawArrow(canvas,
                  {place(upper, position).center().x(), upper.bottom() + 3, place(lower, target).center().x(),
                   lower.top() - 3},
                  part == Coins ? QPen(colours.accent, 2.6) : QPen(colours.muted, 1.2));
    }
    canvas.text(lowerHeading, Tr::tr("The order in which the transcript shows them"), heading);
    for (std::size_t position = 0; position < shown.size(); ++position) {
        drawPart(canvas, place(lower, position), shown.at(position), position);
    }
}

void ForgeryPicture::drawPart(Canvas& canvas, const QRectF& box, Part part, std::size_t position) const
{
    using namespace formula;
    const Colours& colours = canvas.colours();
    const std::optional<TranscriptGame::Forgery>& forgery = game().forgery();
    const bool isWritten = forgery || part == Part::Coins || part == Part::Question;
    canvas.card(box, part == Part::Coins ? colours.highlight : colours.publicFill);
    QRectF content = box.adjusted(5, 4, -5, -5);
    const QRectF title = cutFromTop(content, 22);
    const auto drawTitle = [&](const QString& name) {
        canvas.text(title, u"%1  %2"_s.arg(position + 1).arg(name), {15, isWritten ? colours.text : colours.muted});
    };
    const TextStyle style{22, colours.text};
    switch (part) {
    case Part::Coins:
        drawTitle(Tr::tr("Coins"));
        canvas.formula(content, bareProductOf(game().coins()), style);
        break;
    case Part::Question:
        drawTitle(Tr::tr("Question"));
        canvas.formula(content, equation({letter(u"u"_s), number(game().question().u)}), style);
        break;
    case Part::Envelope:
        drawTitle(Tr::tr("Envelope"));
        if (forgery) {
            drawEnvelope(canvas, alignedBox({50, 33}, content));
        }
        break;
    case Part::Opening:
        drawTitle(Tr::tr("Opening"));
        if (forgery) {
            canvas.formula(content, equation({letter(u"v"_s), colourTile(forgery->sealed)}), style);
        }
        break;
    }
}

void ForgeryPicture::drawResult(Canvas& canvas, const QRectF& box) const
{
    const std::optional<TranscriptGame::Forgery>& forgery = game().forgery();
    if (!forgery) {
        drawStanding(canvas, box,
                     game().coins().usesClaimedPoint()
                         ? Standing{Tr::tr("Your next move"), Tr::tr("Seal a colour"),
                                    Tr::tr("Which answer do your coins expect?")}
                         : Standing{Tr::tr("Your next move"), Tr::tr("Put 5 in"),
                                    Tr::tr("A question without it would not test the claim.")});
    } else if (game().hasReachedAim()) {
        drawStamp(canvas, box,
                  {Tone::Good, Tr::tr("It passes"),
                   Tr::tr("It confirms a false claim, and you used no secret. You only knew the coins before you "
                          "sealed.")},
                  arrival());
    } else {
        drawStamp(
            canvas, box,
            {Tone::Caution, Tr::tr("It fails"),
             Tr::tr("The check adds the colours of the tiles that are in, and does not get %1.").arg(forgery->sealed)},
            arrival());
    }
}

} // namespace movalab::games
