#include "gui/panels/games/question_picture.h"

#include "gui/panels/games/coin_picker.h"
#include "text/formula/builders.h"

namespace movalab::games {
namespace {

/// The colours of the tiles that go in, and their sum.
Formula expectedSum(const QuestionCoins& coins)
{
    using namespace formula;
    const long claimed = claimedColour(true);
    QList<Formula> terms{colourTile(0)};
    for (std::size_t index = 0; index < handPointCount; ++index) {
        if (coins.uses.at(index)) {
            terms << tile({}, handPointTile(index, claimed).colour);
        }
    }
    const Formula total = colourTile(questionFrom(coins, claimed).w, coins.usesClaimedPoint());
    const Formula w = letter(u"w"_s);
    return terms.size() == 1 ? equation({w, total}) : equation({w, sum(terms), total}) + modulo(number(2));
}

} // namespace

QString QuestionPicture::instruction() const
{
    if (!state().target) {
        return Tr::tr("Build a question that uses the claimed point 5, and send it.");
    }
    const QString pattern = [&] {
        if (!state().withPoint) {
            return Tr::tr("Switch points in or out and choose r, until the question is %1.");
        }
        return state().withPoint.value_or(true) ? Tr::tr("Build the question %1, with the claimed point 5 in it.")
                                                : Tr::tr("Build the question %1, without the claimed point 5.");
    }();
    return pattern.arg(state().target.value_or(0));
}

void QuestionPicture::drawGame(Canvas& canvas, QRectF room) const
{
    GameCards cards = drawCards(canvas, room, 0.55);
    const QRectF sum = cutFromBottom(cards.upper, 44).adjusted(0, 8, 0, 0);
    drawCoinPicker(canvas, cards.upper,
                   {{mova::Role::Verifier, Tr::tr("You, verifier")},
                    game().coins(),
                    claimedColour(true),
                    true,
                    [this](const QuestionCoins& coins) { return moveBy([this, coins] { game().choose(coins); }); }});
    const std::optional<long> target = state().target;
    if (!target) {
        drawExchange(canvas, cards.lower);
        drawReply(canvas, cards.result);
    } else if (!game().hasReachedAim()) {
        drawTargetHunt(canvas, cards.lower.united(cards.result), *target);
    } else {
        drawBothWays(canvas, cards.lower, *target);
        drawStamp(
            canvas, cards.result,
            {Tone::Good, Tr::tr("Built both ways"),
             Tr::tr("He sees only %1, so he cannot tell whether 5 went in. Every question is like that.").arg(*target)},
            arrival());
    }
    canvas.formula(sum, formula::sentence(Tr::tr("You expect the colour %1"), {expectedSum(game().coins())}),
                   {21, canvas.colours().text});
}

void QuestionPicture::drawExchange(Canvas& canvas, QRectF box) const
{
    using namespace formula;
    const TextStyle style{26, canvas.colours().text};
    const QRectF signer = cutFromLeft(box, 110);
    const std::optional<QuestionGame::Reply>& reply = game().reply();
    const QRectF question =
        drawMessageArrow(canvas, cutFromTop(box, box.height() * 0.45), Tr::tr("Question"), mova::Role::Verifier);
    if (reply) {
        canvas.formula(question, equation({letter(u"u"_s), number(game().question().u)}), style);
    } else {
        drawMoveButton(canvas, alignedBox({190, 48}, question),
                       {Tr::tr("Send %1").arg(game().question().u), moveBy([this] { game().send(); })});
    }
    canvas.faded(reply ? 1 : 0.35, [&] {
        const QRectF answer =
            drawMessageArrow(canvas, box.adjusted(0, 0, 0, -10), Tr::tr("His answer"), mova::Role::Signer);
        if (reply) {
            QRectF content = travelling(alignedBox({170, 50}, answer, Qt::AlignBottom), mova::Role::Signer, arrival());
            drawEnvelope(canvas, alignedBox({54, 36}, cutFromLeft(content, 60), Qt::AlignBottom), arrival());
            canvas.formula(content, equation({letter(u"v"_s), colourTile(reply->v)}), style);
        }
    });
    drawPlayer(canvas, alignedBox({signer.width(), 90}, signer), {mova::Role::Signer, Tr::tr("Signer")});
}

void QuestionPicture::drawReply(Canvas& canvas, const QRectF& box) const
{
    const std::optional<QuestionGame::Reply>& reply = game().reply();
    if (!reply) {
        const bool testsClaim = game().coins().usesClaimedPoint();
        drawStanding(canvas, box,
                     {Tr::tr("The signature claims"), Tr::tr("Hom(5) = %1").arg(claimedColour(true)),
                      testsClaim ? Tr::tr("The colour that you expect now rests on this claim.")
                                 : Tr::tr("Your question does not test this claim yet.")});
    } else if (game().hasReachedAim()) {
        drawStamp(canvas, box,
                  {Tone::Good, Tr::tr("Round passed"),
                   Tr::tr("He answers %1, as you expected. Had the claim been false, the true colour would have been "
                          "the other one.")
                       .arg(reply->v)},
                  arrival());
    } else {
        drawStamp(
            canvas, box,
            {Tone::Info, Tr::tr("5 stayed out"),
             Tr::tr("He answers %1, but that follows from the key alone. Put 5 in, and send again.").arg(reply->v)},
            arrival());
    }
}

Formula QuestionPicture::adviceFor(long target) const
{
    using namespace formula;
    const QuestionCoins& coins = game().coins();
    if (const bool isIn = coins.usesClaimedPoint(); isIn != state().withPoint.value_or(isIn)) {
        return words(isIn ? Tr::tr("The claimed point 5 must stay out.") : Tr::tr("The claimed point 5 must go in."));
    }
    return sentence(Tr::tr("With the points that are in, you need %1."),
                    {congruence({power(letter(u"r"_s), number(2)), result(number(missingFactor(coins, target)))},
                                ZZ(handModulus()), u"n"_s)});
}

void QuestionPicture::drawTargetHunt(Canvas& canvas, QRectF box, long target) const
{
    const Colours& colours = canvas.colours();
    box = alignedBox({std::min(box.width(), 760.0), 130}, box);
    QRectF goal = cutFromLeft(box, 150);
    canvas.text(cutFromTop(goal, 28), Tr::tr("Your target"), {17, colours.muted});
    canvas.tile(alignedBox({96, 84}, goal), {formula::number(target), colourOf({})});
    box.adjust(20, 24, 0, 0);
    canvas.formula(cutFromTop(box, 48), adviceFor(target), {23, colours.text, false, alignedLeft});
    if (const bool isIn = game().coins().usesClaimedPoint(); isIn == state().withPoint.value_or(isIn)) {
        canvas.text(box, Tr::tr("Click that square above. If it is not there, switch a key point in or out."),
                    {17, colours.muted, false, Qt::AlignLeft | Qt::AlignTop});
    }
}

void QuestionPicture::drawBothWays(Canvas& canvas, QRectF box, long target) const
{
    using namespace formula;
    const QuestionCoins& own = game().coins();
    const double height = box.height() / 2;
    for (const QuestionCoins& coins : {own, coinsThatGive(target, !own.usesClaimedPoint())}) {
        QRectF line = cutFromTop(box, height).adjusted(0, 3, 0, -3);
        const bool isIn = coins.usesClaimedPoint();
        canvas.card(line, coins == own ? canvas.colours().highlight : canvas.colours().publicFill);
        const QString ownWay = isIn ? Tr::tr("Your way,\nwith 5") : Tr::tr("Your way,\nwithout 5");
        const QString otherWay = isIn ? Tr::tr("The other way,\nwith 5") : Tr::tr("The other way,\nwithout 5");
        canvas.text(cutFromLeft(line, 140).adjusted(12, 0, 0, 0), coins == own ? ownWay : otherWay,
                    {16, canvas.colours().text, false, alignedLeft});
        const HandQuestion question = questionFrom(coins, claimedColour(true));
        canvas.formula(line.adjusted(0, 0, -16, 0),
                       productOf(coins, claimedColour(true)) + relation(u'≡') +
                           tile(number(question.u), colourOf(question.w, isIn)),
                       {27, canvas.colours().text, false, Qt::AlignRight | Qt::AlignVCenter});
    }
}

} // namespace movalab::games
