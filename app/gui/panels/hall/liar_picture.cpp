#include "gui/panels/hall/liar_picture.h"

#include "render/drawing/shapes.h"

#include <QPainterPath>

namespace movalab::hall {
namespace {

/// How the room stands, counting only those who have tossed their coins at least once.
struct Standing {
    /// For each round, how many the liar has fooled in all the rounds up to it. Round 0 has all the players.
    std::vector<long> fooledAfter;
    long caughtThisRound = 0;
    /// Those who have not caught him, and have not played the present round yet. This counts everyone in the hall.
    long yetToToss = 0;
};

Standing standingOf(const Hall& hall, long round)
{
    Standing standing{std::vector<long>(round + 1)};
    for (const Student* student : hall.attendance().present()) {
        const LiarScore& score = student->liar;
        for (long passed = 0; passed <= score.passed && score.played() > 0; ++passed) {
            ++standing.fooledAfter.at(passed);
        }
        standing.caughtThisRound += score.hasCaught && score.played() == round ? 1 : 0;
        standing.yetToToss += !score.hasCaught && score.passed < round ? 1 : 0;
    }
    return standing;
}

QString liarHeading(const Standing& standing, long round)
{
    const long fooled = standing.fooledAfter.back();
    if (standing.fooledAfter.front() > 0 && fooled == 0 && standing.yetToToss == 0) {
        return Tr::tr("Everyone has caught the liar");
    }
    if (fooled + standing.caughtThisRound == 0) {
        return Tr::tr("Round %1: toss your coins").arg(round);
    }
    if (standing.yetToToss > 0) {
        //: %4 is a number of students.
        return Tr::tr("Round %1: caught by %2 of %3 so far; still to toss: %4")
            .arg(round)
            .arg(standing.caughtThisRound)
            .arg(standing.caughtThisRound + fooled)
            .arg(standing.yetToToss);
    }
    return Tr::tr("Round %1: caught by %2 of %3, which leaves %4 fooled")
        .arg(round)
        .arg(standing.caughtThisRound)
        .arg(standing.caughtThisRound + fooled)
        .arg(fooled);
}

void drawSurvivors(Canvas& canvas, QRectF box, const Standing& standing)
{
    const Colours& colours = canvas.colours();
    const QPen theoryPen(colours.accent, 2.5);
    canvas.text(cutFromTop(box, 24), Tr::tr("Still fooled after each round"), {16, colours.text, true, alignedLeft});
    const QRectF legend = cutFromTop(box, 22);
    canvas.painter().setPen(theoryPen);
    canvas.painter().drawLine(QLineF(legend.left(), legend.center().y(), legend.left() + 22, legend.center().y()));
    canvas.text(legend.adjusted(28, 0, 0, 0), Tr::tr("theory: half as many each time"),
                {14, colours.accent, false, alignedLeft});

    const auto known = std::ssize(standing.fooledAfter);
    const long slotCount = std::max<long>(static_cast<long>(known), 8);
    const double pitch = box.width() / static_cast<double>(slotCount);
    const auto players = static_cast<double>(standing.fooledAfter.front());
    QRectF labels = cutFromBottom(box, 20);
    const double perStudent = (box.height() - 24) / std::max(players, 1.0);
    const double pixels = std::min(15.0, pitch * 0.62);
    const QRectF plot = box;
    for (long round = 0; round < slotCount; ++round) {
        const QRectF slot = cutFromLeft(box, pitch);
        const long fooled = round < known ? standing.fooledAfter[round] : 0;
        const double expected = std::ldexp(players, -static_cast<int>(round));
        const QString spoken =
            Tr::tr("Fooled after round %1: %2; theory %3").arg(round).arg(fooled).arg(expected, 0, 'f', 1);
        canvas.group({slot, round > 0 && round < known ? spoken : QString()}, [&] {
            canvas.text(cutFromLeft(labels, pitch), QString::number(round),
                        {pixels, round == known - 1 ? colours.text : colours.muted, round == known - 1});
            const double height = perStudent * static_cast<double>(fooled);
            canvas.card(alignedBox({pitch * 0.7, std::max(height, 1.5)}, slot, Qt::AlignHCenter | Qt::AlignBottom),
                        fooled > 0 ? colours.cautionFill : colours.border, fooled > 0 ? colours.caution : QColor(), 2);
        });
    }
    constexpr int stepsPerRound = 8;
    QPainterPath curve({plot.left() + pitch / 2, plot.bottom() - players * perStudent});
    for (long step = 1; step <= (slotCount - 1) * stepsPerRound; ++step) {
        const double round = static_cast<double>(step) / stepsPerRound;
        curve.lineTo(plot.left() + (round + 0.5) * pitch, plot.bottom() - players * perStudent * std::exp2(-round));
    }
    canvas.painter().strokePath(curve, theoryPen);
    // The counts come last, on patches of their own, so that the curve does not run through them.
    for (long round = 0; round < known; ++round) {
        const long fooled = standing.fooledAfter[round];
        const double top =
            std::max(static_cast<double>(fooled), std::ldexp(players, -static_cast<int>(round))) * perStudent;
        const QString count = QString::number(fooled);
        QRectF patch(0, 0, pixels * 0.7 * static_cast<double>(count.size()) + 4, pixels * 1.3);
        patch.moveCenter({plot.left() + (static_cast<double>(round) + 0.5) * pitch, plot.bottom() - top - 13});
        canvas.card(patch, colours.card, {}, 3);
        canvas.group({patch}, [&] { canvas.text(patch, count, {pixels, colours.text, true}); });
    }
}

} // namespace

void LiarPicture::draw(Canvas& canvas, const QRectF& room) const
{
    const LiarGame* game = hall().liarGame();
    if (!game) {
        drawFrame(canvas, room, Tr::tr("Catch the liar"), Tr::tr("The liar is making a throw-away key…"));
        return;
    }
    const Standing standing = standingOf(hall(), game->round);
    QRectF box = drawFrame(canvas, room, liarHeading(standing, game->round),
                           Tr::tr("He uses a throw-away key, and his first symbol is false. He is caught when your "
                                  "coin for that symbol is 1."));
    QRectF chart = drawPaddedCard(canvas, cutFromRight(box, 300));
    QRectF lie = cutFromTop(chart, 74);
    drawFigure(canvas, cutFromLeft(lie, 52).adjusted(0, 2, 0, -12), canvas.colours().secret, true);
    const PublishedDocument& document = game->lie.documents.front();
    canvas.text(lie.adjusted(8, 0, 0, -8),
                Tr::tr("“%1 is my signature on ‘%2’”").arg(document.words.value_or(QString()), document.text),
                {15, canvas.colours().secret, true, alignedLeft});
    drawSurvivors(canvas, chart, standing);
    QRectF students = drawPaddedCard(canvas, box.adjusted(0, 0, -8, 0));
    canvas.text(
        cutFromBottom(students, 22),
        Tr::tr("A number: caught him in that round. ?: still fooled. Grey: yet to toss (%1).").arg(standing.yetToToss),
        {13, canvas.colours().muted, false, alignedLeft});
    drawStudents(canvas, students, game->round);
}

void LiarPicture::drawStudents(Canvas& canvas, const QRectF& box, long round) const
{
    std::vector<StudentTile> tiles;
    for (const Student* student : hall().attendance().present()) {
        const LiarScore& score = student->liar;
        if (score.hasCaught) {
            tiles.push_back({student, Tone::Good, QString::number(score.played()),
                             Tr::tr("caught him in round %1").arg(score.played())});
        } else if (score.passed == round) {
            tiles.push_back({student, Tone::Caution, u"?"_s, Tr::tr("still fooled")});
        } else {
            tiles.push_back({student, std::nullopt, {}, Tr::tr("yet to toss")});
        }
    }
    if (tiles.empty()) {
        canvas.text(box, Tr::tr("Each student who joins gets a tile here."), {17, canvas.colours().muted});
    }
    drawTiles(canvas, box, tiles);
}

} // namespace movalab::hall
