#include "render/stage/words_painter.h"

#include "render/drawing/shapes.h"

namespace movalab::stage {
namespace {

constexpr double linkHeight = 24;

QString stepDescription(const StepLabel& label)
{
    QStringList parts{label.name};
    if (label.state == StepLabel::State::Current) {
        parts << Tr::tr("in view");
    } else if (label.state == StepLabel::State::Skipped) {
        parts << Tr::tr("skipped");
    }
    if (label.stopsCheater) {
        parts << Tr::tr("stops the cheater");
    }
    return parts.join(u", ");
}

void paintStepLabel(Canvas& canvas, QRectF box, const StepLabel& label)
{
    using enum StepLabel::State;
    const Colours& colours = canvas.colours();
    const bool isCurrent = label.state == Current;
    const QRectF mark = cutFromTop(box, 24);
    const double size = isCurrent ? 18 : 12;
    QColor ink = isCurrent ? colours.accent : colours.muted;
    if (label.stopsCheater) {
        ink = colours.bad;
        canvas.card(alignedBox({24, 24}, mark), ink, {}, 12);
        canvas.icon(alignedBox({17, 17}, mark), Icon::Shield, colours.card);
    } else if (label.state == Skipped) {
        canvas.card(alignedBox({size, size}, mark), colours.window, colours.border, size / 2);
    } else {
        canvas.card(alignedBox({size, size}, mark), label.state == Ahead ? colours.border : colours.accent, {},
                    size / 2);
    }
    const QRectF name = canvas.text(box, label.name, {14, ink, isCurrent || label.stopsCheater});
    if (label.state == Skipped) {
        canvas.painter().drawLine(QLineF(name.left(), name.center().y(), name.right(), name.center().y()));
    }
}

} // namespace

void paintHeadline(const Painting& painting, const QRectF& box, const StepView& stepView)
{
    Canvas& canvas = painting.canvas;
    const Colours& colours = canvas.colours();
    QRectF rest = box;
    const QRectF place = cutFromRight(rest, stepView.tag.isEmpty() ? 0 : textWidth(stepView.tag, 15) + 26);
    canvas.group({rest, stepView.numberedHeadline()}, [&] {
        canvas.text(rest, stepView.headline, {24, colours.text, true, Qt::AlignLeft | Qt::AlignVCenter});
    });
    if (!stepView.tag.isEmpty()) {
        const QRectF pill = alignedBox({place.width() - 2, 26}, place);
        canvas.card(pill, colours.highlight, colours.accent, 13);
        canvas.text(pill, stepView.tag, {15, colours.text});
    }
}

void paintSideQuestion(const Painting& painting, const QRectF& box, const StepView& stepView, std::size_t index)
{
    Canvas& canvas = painting.canvas;
    const auto& [question, answer] = stepView.sideQuestions.at(index);
    QRectF rest = box;
    canvas.text(cutFromTop(rest, 24), question, {17, canvas.colours().text, true, Qt::AlignLeft | Qt::AlignTop});
    const QRectF links = cutFromBottom(rest, painting.onRequest ? linkHeight : 0);
    canvas.text(rest, answer, {17, canvas.colours().text, false, Qt::AlignLeft | Qt::AlignTop});
    const std::size_t other = 1 - index;
    if (index == 1 && stepView.stamp) {
        painting.link(links, Tr::tr("Back to the stamp"), Qt::AlignLeft, {Request::Kind::ShowStamp});
    } else {
        painting.link(links, stepView.sideQuestions.at(other).question, Qt::AlignLeft,
                      {Request::Kind::ShowSideQuestion, other});
    }
}

void paintStamp(const Painting& painting, const QRectF& box, const StepView& stepView)
{
    QRectF rest = box;
    const QRectF links = cutFromBottom(rest, painting.onRequest ? linkHeight : 0);
    drawStamp(painting.canvas, rest.adjusted(2, 2, -2, -4), stepView.stamp.value_or(Stamp{Tone::Info, {}}),
              painting.progress);
    painting.link(links, stepView.sideQuestions.front().question, Qt::AlignLeft, {Request::Kind::ShowSideQuestion, 0});
    if (stepView.offersMoreRounds) {
        painting.link(links, Tr::tr("More rounds"), Qt::AlignRight, {Request::Kind::MoreRounds});
    }
}

void paintStepBar(const Painting& painting, const QRectF& box, const std::vector<StepLabel>& steps,
                  std::optional<std::size_t> lockedBeyond)
{
    Canvas& canvas = painting.canvas;
    const double pitch = std::min(box.width() / static_cast<double>(steps.size()), 130.0);
    QRectF rest = alignedBox({pitch * static_cast<double>(steps.size()), 44}, box);
    canvas.painter().setPen(QPen(canvas.colours().border, 2));
    canvas.painter().drawLine(
        QLineF(rest.left() + pitch / 2, rest.top() + 12, rest.right() - pitch / 2, rest.top() + 12));
    for (const StepLabel& label : steps) {
        const QRectF place = cutFromLeft(rest, pitch);
        const bool isLocked = lockedBeyond && label.step > *lockedBeyond;
        canvas.group({.box = place,
                      .description = stepDescription(label),
                      .activate = isLocked ? nullptr : painting.action(Request{Request::Kind::GoToStep, label.step})},
                     [&] { paintStepLabel(canvas, place, label); });
    }
}

} // namespace movalab::stage
