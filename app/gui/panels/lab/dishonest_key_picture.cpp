#include "gui/panels/lab/dishonest_key_picture.h"

#include "render/drawing/shapes.h"
#include "text/lab/dishonest_key_text.h"

namespace movalab {
namespace {

constexpr Qt::Alignment keyTextAlignment = Qt::AlignLeft | Qt::AlignVCenter;

void drawKeyOwner(Canvas& canvas, QRectF box, const DishonestKeyText& text)
{
    const Colours& colours = canvas.colours();
    QRectF top = cutFromTop(box, 122);
    drawFigure(canvas, alignedBox({76, 88}, cutFromLeft(top, 90), Qt::AlignLeft), colours.secret, true);
    canvas.text(top, text.trick, {16, colours.text, false, keyTextAlignment});

    QRectF signatures = cutFromBottom(box, 96);
    const QRectF secrets = box.adjusted(0, 6, 0, -6);
    canvas.card(secrets, colours.secretFill);
    QRectF inside = secrets.adjusted(12, 6, -12, -6);
    QRectF caption = cutFromTop(inside, 22);
    canvas.icon(cutFromLeft(caption, 17), Icon::Lock, colours.secret);
    canvas.text(caption.adjusted(5, 0, 0, 0), Tr::tr("Only he knows"), {14, colours.secret, false, keyTextAlignment});
    canvas.formulaLines(inside, text.working, {21, colours.text});

    canvas.text(cutFromTop(signatures, 24), Tr::tr("Two signatures for one document"),
                {14, colours.muted, false, keyTextAlignment});
    for (const Formula& signature : text.signatures) {
        canvas.formula(cutFromTop(signatures, 36), signature, {20, colours.text, false, keyTextAlignment});
    }
}

void drawKeyTrial(Canvas& canvas, QRectF box, const DishonestKeyReport& report, const KeyTrial& trial)
{
    const Colours& colours = canvas.colours();
    const QString title = trialTitle(report, trial);
    const QString reason = trialReason(report, trial);
    const Stamp verdict = trialVerdict(trial);
    const QString outcome = (verdict.title + u' ' + verdict.text).trimmed();
    canvas.group({box, Tr::tr("%1: %2").arg(title, outcome) + u". "_s + reason}, [&] {
        box = alignedBox({box.width(), 46}, box);
        QRectF stamp = cutFromRight(box, 132);
        canvas.card(stamp, colours.fillOf(verdict.tone), colours.inkOf(verdict.tone), 7);
        if (!verdict.text.isEmpty()) {
            canvas.text(cutFromBottom(stamp, 21).translated(0, -2), verdict.text, {13, colours.text});
        }
        canvas.text(stamp, verdict.title, {18, colours.inkOf(verdict.tone), true});
        canvas.text(cutFromTop(box, 24), title, {17, colours.text, true, keyTextAlignment});
        canvas.text(box.adjusted(0, 0, -8, 0), reason, {14, colours.muted, false, keyTextAlignment});
    });
}

/// Sorts the trials under two headings, by what really happened.
void drawKeyTrials(Canvas& canvas, QRectF box, const DishonestKeyReport& report)
{
    constexpr double headingHeight = 28;
    const Colours& colours = canvas.colours();
    const double pitch = (box.height() - 2 * headingHeight) / static_cast<double>(report.trials.size());
    for (const bool succeeded : {true, false}) {
        const QRectF heading = cutFromTop(box, headingHeight).adjusted(0, 2, 0, -2);
        canvas.card(heading, colours.publicFill, {}, 5);
        canvas.text(heading.adjusted(8, 0, 0, 0),
                    succeeded ? Tr::tr("The key lets him") : Tr::tr("It does not let him"),
                    {15, colours.secret, true, keyTextAlignment});
        for (const KeyTrial& trial : report.trials) {
            if (trial.alwaysSucceeded() == succeeded) {
                drawKeyTrial(canvas, cutFromTop(box, pitch).adjusted(8, 0, 0, 0), report, trial);
            }
        }
    }
}

} // namespace

DishonestKeyPicture::DishonestKeyPicture() : FillingPicture({920, 470}, Tr::tr("The dishonest key")) {}

void DishonestKeyPicture::setReport(std::optional<DishonestKeyReport> report)
{
    m_report = std::move(report);
    contentChanged();
}

void DishonestKeyPicture::draw(Canvas& canvas, const QRectF& room) const
{
    if (!m_report) {
        return;
    }
    const Colours& colours = canvas.colours();
    const DishonestKeyText text = dishonestKeyText(*m_report);
    QRectF rest = room;
    canvas.text(cutFromTop(rest, 38), text.headline, {23, colours.text, true, Qt::AlignLeft | Qt::AlignTop});
    const QRectF lesson = cutFromBottom(rest, 60).adjusted(1, 8, -1, -1);
    drawKeyOwner(canvas, drawPaddedCard(canvas, cutFromLeft(rest, rest.width() * 0.46)), text);
    drawKeyTrials(canvas, drawPaddedCard(canvas, rest.adjusted(8, 0, 0, 0)), *m_report);
    canvas.card(lesson, colours.highlight, colours.accent, 8);
    canvas.text(lesson.adjusted(14, 2, -14, -2), text.lesson, {16, colours.text, false, keyTextAlignment});
}

} // namespace movalab
