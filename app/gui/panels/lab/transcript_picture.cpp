#include "gui/panels/lab/transcript_picture.h"

#include "render/drawing/shapes.h"
#include "text/formula/builders.h"
#include "text/verdict_text.h"

namespace movalab {

void TranscriptPicture::setTranscript(std::vector<TranscriptLine> lines, mova::Outcome outcome)
{
    m_lines = std::move(lines);
    m_outcome = outcome;
    m_isExposed = false;
    contentChanged();
}

void TranscriptPicture::exposeAsSimulated()
{
    m_isExposed = true;
    contentChanged();
}

void TranscriptPicture::drawParties(Canvas& canvas, QRectF box) const
{
    const Colours& colours = canvas.colours();
    const auto drawParty = [&](QRectF place, const QString& name, const QColor& colour, bool wearsMask) {
        canvas.text(cutFromBottom(place, 20), name, {14, colours.text, true});
        drawFigure(canvas, place, colour, wearsMask);
    };
    const QRectF signer = cutFromLeft(box, 96);
    const QRectF verifier = cutFromRight(box, 96);
    canvas.text(box, accessibleName(), {21, colours.text, true});
    drawParty(signer, m_isExposed ? Tr::tr("She herself") : Tr::tr("Signer"),
              m_isExposed ? colours.accent : colours.secret, m_isExposed);
    drawParty(verifier, Tr::tr("Verifier"), colours.accent, false);
}

void TranscriptPicture::draw(Canvas& canvas, const QRectF& room) const
{
    if (m_lines.empty()) {
        return;
    }
    const Colours& colours = canvas.colours();
    QRectF rest = room.adjusted(8, 6, -8, 0); // The keyboard's focus draws a frame along the edge.
    drawParties(canvas, cutFromTop(rest, 72));
    const QRectF verdict = cutFromBottom(rest, 32);
    const double pitch = rest.height() / static_cast<double>(m_lines.size());
    for (auto line = m_lines.begin(); line != m_lines.end(); ++line) {
        QRectF slot = cutFromTop(rest, pitch);
        if (line + 1 == m_lines.end() || !(line + 1)->name.isEmpty()) {
            const double y = slot.bottom() - 3;
            const bool isHers = line->sender == mova::Role::Verifier;
            drawArrow(canvas,
                      isHers ? QLineF(slot.right(), y, slot.left(), y) : QLineF(slot.left(), y, slot.right(), y),
                      QPen(isHers ? colours.accent : colours.secret, 1.3));
        }
        slot.adjust(16, 2, -12, -6);
        canvas.text(cutFromLeft(slot, 80), line->name, {14, colours.muted, false, Qt::AlignLeft | Qt::AlignVCenter});
        canvas.formula(slot, line->content, {20, colours.text, false, Qt::AlignLeft | Qt::AlignVCenter});
    }
    const bool passes = mova::verdictOf(m_outcome) == mova::Verdict::Confirmed;
    canvas.formula(verdict,
                   passes ? formula::holds(Tr::tr("passes every check")) : formula::fails(outcomeText(m_outcome)),
                   {20, colours.text});
}

} // namespace movalab
