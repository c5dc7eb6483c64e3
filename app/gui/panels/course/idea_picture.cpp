#include "gui/panels/course/idea_picture.h"

#include "render/drawing/shapes.h"
#include "text/verdict_text.h"
#include "workflow/signing.h"

namespace movalab {
namespace {

constexpr qsizetype tilesUnderAFigure = 5;

/// Draws a tile for each colour, side by side, as one thing for a screen reader.
void drawColourRow(Canvas& canvas, const QRectF& box, const QList<HomValue>& colours, const QString& description)
{
    constexpr double between = 4;
    const double pitch = (box.width() + between) / static_cast<double>(colours.size());
    canvas.group({box, description}, [&] {
        QRectF place(box.topLeft(), QSizeF(pitch - between, box.height()));
        for (const HomValue& colour : colours) {
            canvas.tile(place, {{}, colour});
            place.translate(pitch, 0);
        }
    });
}

/// Draws a person above a card that says what he or she knows. Returns the room on that card for a row of tiles.
QRectF drawPartyWithCard(Canvas& canvas, const QRectF& box, const QColor& colour, const QString& name,
                         const QString& knowledge, const QColor& fill)
{
    const QRectF card = alignedBox({box.width(), 92}, box, Qt::AlignBottom);
    const QRectF nameBox(box.left(), card.top() - 32, box.width(), 26);
    drawFigure(canvas, QRectF(box.topLeft(), nameBox.topRight()).adjusted(0, 0, 0, -4), colour);
    canvas.text(nameBox, name, {18, canvas.colours().text, true});
    canvas.card(card, fill);
    canvas.text(card.adjusted(4, 6, -4, -44), knowledge, {14, colour});
    return card.adjusted(12, 54, -12, -10);
}

void drawIdeaExchange(Canvas& canvas, const QRectF& box)
{
    const Colours& theme = canvas.colours();
    const double pitch = (box.height() - 56) / 3;
    const auto drawMessage = [&](int index, bool isFromSigner, const QString& text) {
        const double y = box.top() + pitch * (index + 1) - 12;
        const QLineF rightwards(box.left(), y, box.right(), y);
        drawArrow(canvas, isFromSigner ? rightwards : QLineF(rightwards.p2(), rightwards.p1()),
                  QPen(isFromSigner ? theme.secret : theme.accent, 2.5));
        canvas.text({box.left() + 16, y - 44, box.width() - 80, 39}, text,
                    {15, theme.text, false, Qt::AlignLeft | Qt::AlignBottom});
        return QRectF(box.right() - 62, y - 22, 42, 30);
    };
    drawSheet(canvas, alignedBox({26, 34}, drawMessage(0, false, Tr::tr("“Is this your signature?”"))));
    const QRectF question = drawMessage(1, false, Tr::tr("A question whose answer she already knows"));
    canvas.group({question}, [&] { canvas.tile(question, {}); });
    drawEnvelope(canvas, drawMessage(2, true, Tr::tr("An answer only he can give")));

    const QRectF verdicts = alignedBox({box.width(), 38}, box, Qt::AlignBottom);
    const QSizeF stampSize(std::min(verdicts.width() / 2 - 18, 130.0), verdicts.height());
    const auto drawVerdict = [&](mova::Verdict verdict, double side) {
        drawStamp(canvas, alignedBox(stampSize, verdicts).translated(side * (stampSize.width() / 2 + 18), 0),
                  {toneOf(verdict), verdictTitle(verdict)});
    };
    drawVerdict(mova::Verdict::Confirmed, -1);
    canvas.text(alignedBox({34, 24}, verdicts), Tr::tr("or"), {15, theme.muted});
    drawVerdict(mova::Verdict::Denied, 1);
}

} // namespace

IdeaPicture::IdeaPicture()
    : FittedPicture({640, 370}, Tr::tr("A verifier asks the signer about a signed document, and he proves yes or no"))
{
    const SignedDocument example = signDocument(exampleKey(), exampleDocument());
    m_words = example.words.value_or(QString());
    for (const ZZ& symbol : example.symbols()) {
        m_colours << HomValue{symbol, exampleKey().publicKey().algebra().exponentBound()};
    }
}

void IdeaPicture::draw(Canvas& canvas, const QSizeF& room) const
{
    const QRectF inner = QRectF({}, room).adjusted(14, 14, -14, -14);
    const QRectF board(inner.topLeft(), QSizeF(inner.width(), 104));
    const QRectF below = inner.adjusted(0, board.height() + 14, 0, 0);
    const QSizeF partySize(150, std::min(below.height(), 244.0));
    drawBoard(canvas, board);
    drawSigner(canvas, alignedBox(partySize, below, Qt::AlignLeft | Qt::AlignBottom));
    drawVerifier(canvas, alignedBox(partySize, below, Qt::AlignRight | Qt::AlignBottom));
    drawIdeaExchange(canvas, below.adjusted(partySize.width() + 16, 0, -partySize.width() - 16, 0));
}

void IdeaPicture::drawBoard(Canvas& canvas, const QRectF& box) const
{
    const Colours& theme = canvas.colours();
    const QRectF inner = box.adjusted(14, 8, -14, -10);
    const QRectF captions = alignedBox({inner.width(), 20}, inner, Qt::AlignTop);
    const QRectF line = alignedBox({inner.width(), 30}, inner, Qt::AlignTop).translated(0, 22);
    canvas.card(box, theme.publicFill);
    canvas.text(captions, Tr::tr("Everyone can read the document"), {14, theme.muted, false, Qt::AlignLeft});
    canvas.icon(alignedBox({26, 26}, line, Qt::AlignLeft), Icon::Document, theme.muted);
    canvas.text(line.adjusted(32, 0, -200, 0), Tr::tr("“%1”").arg(exampleDocument().content),
                {18, theme.text, false, Qt::AlignLeft | Qt::AlignVCenter});
    canvas.text(captions, Tr::tr("and its signature: %1 colours, as two words").arg(m_colours.size()),
                {14, theme.muted, false, Qt::AlignRight});
    canvas.text(line, m_words, {24, theme.secret, true, Qt::AlignRight | Qt::AlignVCenter});
    QList<HomValue> claimed = m_colours;
    for (HomValue& colour : claimed) {
        colour.isClaimed = true;
    }
    drawColourRow(canvas, alignedBox({inner.width(), 28}, inner, Qt::AlignBottom), claimed,
                  Tr::tr("The signature claims a colour for each of the document's points."));
}

void IdeaPicture::drawSigner(Canvas& canvas, const QRectF& box) const
{
    const Colours& theme = canvas.colours();
    const QRectF tiles = drawPartyWithCard(canvas, box, theme.secret, Tr::tr("Signer"),
                                           Tr::tr("His secret key shows the true colours"), theme.secretFill);
    drawColourRow(canvas, tiles, m_colours.mid(0, tilesUnderAFigure), {});
}

void IdeaPicture::drawVerifier(Canvas& canvas, const QRectF& box)
{
    const Colours& theme = canvas.colours();
    const QRectF tiles = drawPartyWithCard(canvas, box, theme.accent, Tr::tr("Verifier"),
                                           Tr::tr("On her own, she cannot see them"), theme.publicFill);
    drawColourRow(canvas, tiles, QList<HomValue>(tilesUnderAFigure), {});
}

} // namespace movalab
