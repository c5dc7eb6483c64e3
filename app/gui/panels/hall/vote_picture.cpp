#include "gui/panels/hall/vote_picture.h"

#include "render/lessons/prose_document.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

#include <numeric>

namespace movalab::hall {
namespace {

constexpr double leastVotePixels = 11;
constexpr double formulaLineHeight = 2.2; // as a multiple of the type size

std::unique_ptr<QTextDocument> laidOut(const Prose& prose, double width, double pixels, const Colours& colours)
{
    auto document = std::make_unique<QTextDocument>();
    document->setDefaultFont(textFont(pixels));
    document->setDocumentMargin(0);
    setProse(*document, prose, pixels, colours);
    document->setTextWidth(width);
    return document;
}

double heightOf(const lesson::Block& block, double width, double pixels, const Colours& colours)
{
    if (const auto* prose = std::get_if<Prose>(&block)) {
        return laidOut(*prose, width, pixels, colours)->size().height() + pixels * 0.3;
    }
    const auto* displayed = std::get_if<lesson::DisplayedFormulas>(&block);
    return displayed ? static_cast<double>(displayed->lines.size()) * pixels * formulaLineHeight : 0;
}

/// Draws a page's blocks one below the other, in the largest type up to `pixels` that fits. Pictures are left out.
void drawBlocks(Canvas& canvas, QRectF box, const std::vector<lesson::Block>& blocks, double pixels,
                Qt::Alignment alignment)
{
    const Colours& colours = canvas.colours();
    std::vector<double> heights(blocks.size());
    const auto measure = [&] {
        std::ranges::transform(blocks, heights.begin(), [&](const lesson::Block& block) {
            return heightOf(block, box.width(), pixels, colours);
        });
        return std::reduce(heights.begin(), heights.end()) - pixels * 0.3;
    };
    double height = measure();
    while (height > box.height() && pixels > leastVotePixels) {
        // The area of a text grows with the square of its type size.
        pixels = std::max(std::floor(pixels * std::sqrt(box.height() / height)), leastVotePixels);
        height = measure();
    }
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setClipRect(box);
    box = alignedBox({box.width(), std::min(height, box.height())}, box, alignment);
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const QRectF place = cutFromTop(box, heights[index]);
        if (const auto* prose = std::get_if<Prose>(&blocks[index])) {
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette.setColor(QPalette::Text, colours.text);
            painter.translate(place.topLeft());
            laidOut(*prose, place.width(), pixels, colours)->documentLayout()->draw(&painter, context);
            painter.translate(-place.topLeft());
            canvas.addRegion({place, prose->plainText()});
        } else if (const auto* displayed = std::get_if<lesson::DisplayedFormulas>(&blocks[index])) {
            canvas.formulaLines(place, displayed->lines, {pixels * 1.2, colours.text});
        }
    }
    painter.restore();
}

void drawChoice(Canvas& canvas, QRectF box, const Vote& vote, std::size_t index, const std::vector<long>& counts)
{
    const Colours& colours = canvas.colours();
    const bool isRight = vote.isRevealed && vote.question.right == index;
    const QColor ink = isRight ? colours.good : colours.accent;
    canvas.card(box, isRight ? colours.goodFill : colours.card, isRight ? colours.good : colours.border);
    box.adjust(6, 4, -10, -4);
    canvas.text(cutFromLeft(box, 38), choiceLetter(index), {22, ink, true});
    if (vote.isRevealed) {
        const QRectF count = cutFromRight(box, 76);
        canvas.group({count, (isRight ? Tr::tr("Votes for %1, which is right: %2") : Tr::tr("Votes for %1: %2"))
                                 .arg(choiceLetter(index), QString::number(counts[index]))},
                     [&] {
                         canvas.text(count, (isRight ? u"✓ %1"_s : u"%1"_s).arg(counts[index]),
                                     {22, ink, true, Qt::AlignRight | Qt::AlignVCenter});
                     });
        QRectF bar = cutFromBottom(box, std::min(box.height() * 0.3, 22.0)).adjusted(0, 0, 0, -3);
        const auto most = static_cast<double>(std::max(std::ranges::max(counts), 1L));
        bar.setWidth(std::max(bar.width() * static_cast<double>(counts[index]) / most, 2.0));
        canvas.card(bar, ink, {}, 3);
    }
    drawBlocks(canvas, box, {vote.question.choices[index]}, 19, Qt::AlignVCenter);
}

} // namespace

void VotePicture::draw(Canvas& canvas, const QRectF& room) const
{
    const Vote* vote = hall().vote();
    if (!vote) {
        drawFrame(canvas, room, Tr::tr("Vote"), Tr::tr("No question has been asked yet."));
        return;
    }
    const Question& question = vote->question;
    const std::vector<long> counts = hall().voteCounts();
    const QString explanation = vote->isRevealed ? Tr::tr("The vote is over. Votes: %1 of %2.")
                                                 : Tr::tr("Answer on your phone. Votes so far: %1 of %2.");
    QRectF box =
        drawFrame(canvas, room, question.title.isEmpty() ? Tr::tr("Vote") : question.title,
                  explanation.arg(std::reduce(counts.begin(), counts.end())).arg(hall().attendance().present().size()));
    // Once the votes are revealed, the reason for the right answer follows the text that led up to the question.
    std::vector<lesson::Block> story = question.context;
    if (vote->isRevealed && !question.explanation.isEmpty()) {
        story.emplace_back(Prose::strong(Tr::tr("Why %1 is right").arg(choiceLetter(question.right.value_or(0)))));
        story.emplace_back(question.explanation);
    }
    if (!story.empty()) {
        drawBlocks(canvas, drawPaddedCard(canvas, cutFromLeft(box, box.width() * 0.42)), story, 18, Qt::AlignTop);
        box.setLeft(box.left() + 12);
    }
    drawBlocks(canvas, cutFromTop(box, std::min(box.height() * 0.24, 96.0)).adjusted(0, 0, 0, -6), {question.prompt},
               23, Qt::AlignVCenter);
    const double pitch = std::min(box.height() / static_cast<double>(counts.size()), 104.0);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        drawChoice(canvas, cutFromTop(box, pitch).adjusted(0.5, 0.5, -0.5, -6), *vote, index, counts);
    }
}

} // namespace movalab::hall
