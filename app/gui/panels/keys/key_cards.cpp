#include "gui/panels/keys/key_cards.h"

#include "gui/panels/keys/part_list.h"
#include "render/drawing/shapes.h"
#include "text/formula/builders.h"
#include "text/hom_rule.h"
#include "text/kind_text.h"
#include "text/markup_pieces.h"
#include "text/ordinary_text.h"

namespace movalab {
namespace {

constexpr QSize keyCardsArea(780, 300);
constexpr double keyCardPadding = 14;
constexpr double keyCardHeading = 40;
/// The height of the boxes of p, q and n, which stand in one row across both cards.
constexpr double factorRowHeight = 52;
constexpr Qt::Alignment keyCardLeading = Qt::AlignLeft | Qt::AlignVCenter;

/// Draws an empty card with its heading, and returns the room that is left inside.
QRectF drawKeyCard(Canvas& canvas, const QRectF& box, bool isSecret)
{
    const Colours& theme = canvas.colours();
    const QColor ink = isSecret ? theme.secret : theme.accent;
    canvas.card(box, isSecret ? theme.secretFill : theme.publicFill);
    const QRectF heading(box.left() + keyCardPadding, box.top() + 6, box.width() - 2 * keyCardPadding, 30);
    canvas.icon({heading.left(), heading.top() + 4, 22, 22}, isSecret ? Icon::Lock : Icon::Public, ink);
    const QRectF title =
        canvas.text(heading.adjusted(30, 0, 0, 0), isSecret ? Tr::tr("Secret key") : Tr::tr("Public key"),
                    {18, ink, true, keyCardLeading});
    canvas.text({QPointF(title.right() + 10, heading.top() + 2), heading.bottomRight()},
                isSecret ? Tr::tr("only he knows") : Tr::tr("everyone knows"), {14, ink, false, keyCardLeading});
    return box.adjusted(keyCardPadding, keyCardHeading, -keyCardPadding, -8);
}

QRectF factorRowOf(const QRectF& content)
{
    return {content.left(), content.top() + 4, content.width(), factorRowHeight};
}

/// What lies below the row of p, q and n, under a caption. Returns the room below the caption.
QRectF drawLowerCaption(Canvas& canvas, const QRectF& content, const QString& caption)
{
    const double top = factorRowOf(content).bottom() + 10 + (content.height() - 240) * 0.12;
    canvas.text({content.left(), top, content.width(), 24}, caption, {15, canvas.colours().text, true, keyCardLeading});
    return {QPointF(content.left(), top + 28), content.bottomRight()};
}

void drawNumberBox(Canvas& canvas, const QRectF& box, const Formula& equation, bool isShort)
{
    canvas.card(box, canvas.colours().card, canvas.colours().border);
    canvas.formula(box.adjusted(6, 0, -6, 0), equation, {isShort ? 28.0 : 21.0, canvas.colours().text});
}

void drawKeyPoints(Canvas& canvas, const QRectF& box, const std::vector<mova::Pair>& pairs, const ZZ& d)
{
    using namespace formula;
    const double pitch = std::min(box.width() / static_cast<double>(pairs.size()), 190.0);
    const double tileHeight = std::clamp(box.height() - 60, 44.0, 64.0);
    QRectF place = alignedBox({pitch * static_cast<double>(pairs.size()), tileHeight + 62}, box);
    place.setWidth(pitch);
    for (std::size_t k = 0; k < pairs.size(); ++k) {
        const double tileWidth = pairs[k].x < 10'000 ? 84 : pitch - 26;
        const TextStyle style{21, canvas.colours().text};
        canvas.formula({place.left(), place.top(), pitch, 26}, numbered(u"g"_s, k, pairs.size()), style);
        canvas.tile({place.center().x() - tileWidth / 2, place.top() + 28, tileWidth, tileHeight},
                    {number(pairs[k].x), {pairs[k].y, d}});
        canvas.formula({place.left(), place.bottom() - 26, pitch, 26},
                       equation({numbered(u"e"_s, k, pairs.size()), number(pairs[k].y)}), style);
        place.translate(pitch, 0);
    }
}

/// Says how many colours there are, and shows them all if they are few.
Formula paletteOfKey(const ZZ& d)
{
    using namespace formula;
    if (d == 0) {
        return remark(Tr::tr("Each unit has a colour of its own."));
    }
    constexpr long mostShown = 7;
    Formula palette = sentence(Tr::tr("%1 colours"), {equation({letter(u"d"_s), number(d)})});
    for (long value = 0; d <= mostShown && value < d; ++value) {
        palette += words(u" "_s) + tile({}, {ZZ(value), d});
    }
    return palette;
}

} // namespace

KeyCards::KeyCards() : FittedPicture(keyCardsArea, Tr::tr("Parts of the key")) {}

void KeyCards::setKey(const Key& key, const Disclosure& disclosure)
{
    m_isLocked = key.isLocked();
    m_publicParts.clear();
    m_secretParts.clear();
    for (const KeyPart& part : keyParts(key)) {
        const bool isMasked = part.secret && !disclosure.showsSecrets;
        (part.secret ? m_secretParts : m_publicParts)
            .push_back(isMasked ? KeyPart{part.symbol, true, part.meaning, {}, {}, formula::masked()} : part);
    }
    m_overview.reset();
    if (!key.ordinary() && !disclosure.listsAllParts) {
        m_overview = overviewOf(key, disclosure.showsSecrets);
    }
    // An ordinary scheme's letters do not mean what MOVA's do.
    setGlossaryTopic(key.ordinary() ? ordinaryGlossaryTopic(key.ordinary()->scheme()) : QString());
    contentChanged();
}

KeyCards::Overview KeyCards::overviewOf(const Key& key, bool showsSecrets)
{
    const mova::PublicKey& published = key.publicKey();
    Overview overview{published.domain(), published.keyPairs(), kindText(published.kind()).summary, {}};
    if (key.secret() && showsSecrets) {
        const std::vector<KeyPart> parts = trapdoorParts(*key.secret());
        Formula further;
        for (const KeyPart& part : std::span(parts).subspan(2)) { // p and q have boxes of their own
            further = formula::joined({further, equationOf(part)}, formula::gap());
        }
        // A line that starts with a word is not aligned at its relation, which a narrow card has no room for.
        const Formula space = formula::words(u"\u00A0"_s);
        overview.rule << space + homRule(*key.secret(), formula::letter(u"x"_s));
        if (!further.isEmpty()) {
            overview.rule << space + further;
        }
    }
    return overview;
}

void KeyCards::draw(Canvas& canvas, const QSizeF& room) const
{
    constexpr double between = 36;
    const QRectF both = QRectF({}, room).adjusted(10, 10, -10, -10);
    const double secretWidth = (both.width() - between) * (m_overview ? 0.5 : 0.38);
    const QRectF secretCard(both.topLeft(), QSizeF(secretWidth, both.height()));
    const QRectF publicCard = both.adjusted(secretWidth + between, 0, 0, 0);

    const QRectF secretRoom = drawKeyCard(canvas, secretCard, true);
    if (m_secretParts.empty()) {
        canvas.text(secretRoom,
                    m_isLocked ? Tr::tr("The secret is locked with a passphrase.")
                               : Tr::tr("Only its owner has the secret of this key."),
                    {16, canvas.colours().muted});
    } else if (m_overview) {
        drawSecretOverview(canvas, secretRoom, *m_overview);
    } else {
        drawPartList(canvas, secretRoom, m_secretParts);
    }

    const QRectF publicRoom = drawKeyCard(canvas, publicCard, false);
    if (m_overview) {
        drawPublicOverview(canvas, publicRoom, *m_overview);
    } else {
        drawPartList(canvas, publicRoom, m_publicParts);
    }

    const double y = factorRowOf(publicRoom).center().y();
    const double reach = m_overview && !m_secretParts.empty() ? keyCardPadding - 5 : -5;
    drawArrow(canvas, {secretCard.right() - reach, y, publicCard.left() + reach, y}, QPen(canvas.colours().text, 2.5));
}

void KeyCards::drawSecretOverview(Canvas& canvas, const QRectF& box, const Overview& overview) const
{
    const Colours& theme = canvas.colours();
    const QRectF factors = factorRowOf(box);
    const QSizeF factorSize((factors.width() - 34) / 2, factors.height());
    const bool areShort = overview.rule.isEmpty() || markup::isShownWhole(overview.domain.n);
    drawNumberBox(canvas, alignedBox(factorSize, factors, Qt::AlignLeft), equationOf(m_secretParts.at(0)), areShort);
    canvas.formula(factors, formula::plainSign(u'×'), {28, theme.text});
    drawNumberBox(canvas, alignedBox(factorSize, factors, Qt::AlignRight), equationOf(m_secretParts.at(1)), areShort);

    QRectF rest = drawLowerCaption(canvas, box, Tr::tr("With them he can colour any number"));
    constexpr Qt::Alignment corner = Qt::AlignLeft | Qt::AlignTop;
    // A kind with further secrets needs all the room for them.
    if (overview.rule.size() < 2) {
        rest.setTop(canvas.text(rest, overview.kindSummary, {15, theme.text, false, corner}).bottom());
    }
    const Formula hidden = formula::equation({formula::hom(formula::letter(u"x"_s)), formula::masked()});
    canvas.formulaLines(rest, overview.rule.isEmpty() ? QList{hidden} : overview.rule, {20, theme.text});
}

void KeyCards::drawPublicOverview(Canvas& canvas, const QRectF& box, const Overview& overview)
{
    using namespace formula;
    const auto& [n, d] = overview.domain;
    const Formula length = remark(u"  "_s + Tr::tr("(%1 bits)").arg(NTL::NumBits(n)));
    drawNumberBox(canvas, factorRowOf(box), equation({letter(u"n"_s), number(n)}) + length, n < 100'000'000);
    const QRectF rest = drawLowerCaption(canvas, box,
                                         overview.keyPairs.size() == 1 ? Tr::tr("The key point, with its colour")
                                                                       : Tr::tr("The key points, with their colours"));
    constexpr double paletteHeight = 34;
    drawKeyPoints(canvas, rest.adjusted(0, -4, 0, -paletteHeight), overview.keyPairs, d);
    canvas.formula(alignedBox({rest.width(), paletteHeight}, rest, Qt::AlignBottom), paletteOfKey(d),
                   {19, canvas.colours().text});
}

} // namespace movalab
