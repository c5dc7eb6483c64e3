#include "gui/panels/grid/two_maps_picture.h"

#include "render/drawing/tile_painter.h"
#include "text/formula/builders.h"

namespace movalab {
namespace {

constexpr Qt::Alignment twoMapsLeft = Qt::AlignLeft | Qt::AlignVCenter;

QString mapTitle(const TwoMaps& maps, TwoMaps::Map map)
{
    return Tr::tr("Square modulo %1?").arg(maps.primeOf(map));
}

void drawFitOfMap(Canvas& canvas, const QRectF& box, bool fits)
{
    const Tone tone = fits ? Tone::Good : Tone::Bad;
    canvas.card(box, canvas.colours().fillOf(tone), {}, box.height() / 2);
    canvas.text(box, fits ? Tr::tr("✓ fits the key") : Tr::tr("✗ does not fit the key"),
                {15, canvas.colours().inkOf(tone), true});
}

Formula recipeFormula(long x, const TwoMaps::Recipe& recipe, long modulus)
{
    using namespace formula;
    QList<Formula> factors{power(number(recipe.root), number(2))};
    for (const long point : recipe.keyPoints) {
        factors << number(point);
    }
    return congruence({number(x), product(factors)}, ZZ(modulus), u"n"_s);
}

} // namespace

TwoMapsPicture::TwoMapsPicture(std::function<void(long)> onPick)
    : FillingPicture({780, 540}, Tr::tr("The two maps")), m_onPick(std::move(onPick))
{
}

void TwoMapsPicture::setState(const GridState& state)
{
    m_state = state;
    m_maps = TwoMaps(state);
    contentChanged();
}

std::optional<long> TwoMapsPicture::pick() const
{
    return m_state.picks.empty() ? std::nullopt : std::optional(m_state.picks.back());
}

void TwoMapsPicture::draw(Canvas& canvas, const QRectF& room) const
{
    constexpr double spacing = 8;
    QRectF rest = room;
    drawKey(canvas, drawPaddedCard(canvas, cutFromTop(rest, 56)));
    QRectF below = drawPaddedCard(canvas, cutFromBottom(rest, 82));
    if (m_state.showsReach) {
        drawReach(canvas, cutFromRight(below, below.width() / 2 - 18));
        cutFromRight(below, 20);
    }
    drawComparison(canvas, below);
    rest.adjust(0, spacing, 0, -spacing);
    drawMap(canvas, drawPaddedCard(canvas, cutFromLeft(rest, (rest.width() - spacing) / 2)), TwoMaps::Map::First);
    drawMap(canvas, drawPaddedCard(canvas, rest.adjusted(spacing, 0, 0, 0)), TwoMaps::Map::Second);
}

void TwoMapsPicture::drawKey(Canvas& canvas, QRectF box) const
{
    using namespace formula;
    const Colours& theme = canvas.colours();
    box.adjust(0, -4, 0, 4);
    //: This is a legend: %1 and %2 are coloured tiles.
    canvas.formula(
        cutFromRight(box, 270),
        sentence(Tr::tr("%1 a square    %2 not a square"), {tile({}, {ZZ(0), ZZ(2)}), tile({}, {ZZ(1), ZZ(2)})}),
        {20, theme.muted, false, Qt::AlignRight | Qt::AlignVCenter});
    QList<Formula> stated;
    for (const long point : m_maps.keyPoints()) {
        stated << equation({hom(number(point)), tile({}, m_maps.colourOf(TwoMaps::Map::First, point))});
    }
    const Formula key = stated.size() <= 2 ? joined(stated, words(Tr::tr(" and "))) : listed(stated);
    canvas.formula(box.adjusted(0, 0, -16, 0), sentence(Tr::tr("The key says %1"), {key}),
                   {23, theme.text, false, twoMapsLeft});
}

void TwoMapsPicture::drawMap(Canvas& canvas, QRectF box, TwoMaps::Map map) const
{
    QRectF heading = cutFromTop(box, 26);
    const QRectF fitBox = cutFromRight(heading, 176);
    canvas.text(heading, mapTitle(m_maps, map), {17, canvas.colours().text, true, twoMapsLeft});
    if (const std::optional<bool> fits = m_maps.fitsKey(map)) {
        drawFitOfMap(canvas, fitBox, *fits);
    }
    cutFromTop(box, 6);
    if (m_state.byResidues) {
        drawRemainders(canvas, box);
    }
    // A unit is no multiple of either prime, so the units fill a table of their remainders from 1 on.
    const long columns = m_maps.primeOf(TwoMaps::Map::First) - 1;
    const long rows = m_maps.primeOf(TwoMaps::Map::Second) - 1;
    const QSizeF cell(box.width() / static_cast<double>(columns), box.height() / static_cast<double>(rows));
    for (long place = 0; const long x : m_maps.units()) {
        const long column = m_state.byResidues ? x % (columns + 1) - 1 : place % columns;
        const long line = m_state.byResidues ? x % (rows + 1) - 1 : place / columns;
        const QPointF corner(cell.width() * static_cast<double>(column), cell.height() * static_cast<double>(line));
        drawUnit(canvas, QRectF(box.topLeft() + corner, cell).adjusted(2.5, 2.5, -2.5, -2.5), map, x);
        ++place;
    }
}

void TwoMapsPicture::drawRemainders(Canvas& canvas, QRectF& box) const
{
    const Colours& theme = canvas.colours();
    const long p = m_maps.primeOf(TwoMaps::Map::First);
    const long q = m_maps.primeOf(TwoMaps::Map::Second);
    const TextStyle style{14, theme.secret};
    QRectF top = cutFromTop(box, 20);
    QRectF side = cutFromLeft(box, 54);
    const QString meaning = Tr::tr("Columns go by the remainder modulo %1, and rows by that modulo %2").arg(p).arg(q);
    canvas.group({top, meaning}, [&] {
        canvas.text(cutFromLeft(top, side.width()), Tr::tr("mod %1").arg(p), style);
        canvas.card(top, theme.secretFill, {}, 6);
        for (long remainder = 1; remainder < p; ++remainder) {
            canvas.text(cutFromLeft(top, box.width() / static_cast<double>(p - 1)), QString::number(remainder), style);
        }
        canvas.text(cutFromLeft(side, 30), Tr::tr("mod\n%1").arg(q), {12, theme.secret});
        canvas.card(side.adjusted(0, 2, 0, -2), theme.secretFill, {}, 6);
        for (long remainder = 1; remainder < q; ++remainder) {
            canvas.text(cutFromTop(side, box.height() / static_cast<double>(q - 1)), QString::number(remainder), style);
        }
    });
}

void TwoMapsPicture::drawUnit(Canvas& canvas, const QRectF& box, TwoMaps::Map map, long x) const
{
    const Colours& theme = canvas.colours();
    const HomValue colour = m_maps.colourOf(map, x);
    const bool isKeyPoint = std::ranges::count(m_maps.keyPoints(), x) > 0;
    const bool isFaded = m_state.showsReach && !m_maps.recipeFor(x);
    QStringList spoken{Tr::tr("%1 modulo %2: colour %3").arg(x).arg(m_maps.primeOf(map)).arg(badgeText(colour))};
    if (isKeyPoint || isFaded) {
        spoken << (isKeyPoint ? Tr::tr("a key point") : Tr::tr("out of reach"));
    }
    canvas.group({box, spoken.join(u", "), {}, std::bind_front(m_onPick, x)}, [&] {
        if (x == pick()) {
            canvas.card(box.adjusted(-3.5, -3.5, 3.5, 3.5), theme.text, {}, 9);
            canvas.card(box, theme.card, {}, 6);
        }
        canvas.faded(isFaded ? 0.4 : 1, [&] {
            canvas.card(box, theme.fillOf(colour), {}, 6);
            QRectF inner = box.adjusted(3, 0, -3, 0);
            const QRectF badge = alignedBox({15, 15}, cutFromRight(inner, 15));
            canvas.card(badge, theme.card, {}, 7.5);
            canvas.text(badge.adjusted(-2, -2, 2, 2), badgeText(colour), {11, theme.text, true});
            if (isKeyPoint) {
                canvas.icon(alignedBox({16, 16}, cutFromLeft(inner, 14)), Icon::Key, theme.inkOf(colour));
            }
            canvas.formula(inner, formula::number(x), {20, theme.inkOf(colour)});
        });
    });
}

void TwoMapsPicture::drawComparison(Canvas& canvas, QRectF box) const
{
    using namespace formula;
    const QColor& ink = canvas.colours().text;
    const QRectF heading = cutFromTop(box, 24);
    const std::optional<long> x = pick();
    if (!x) {
        canvas.text(heading, Tr::tr("Click a tile to compare the maps"), {17, ink, true, twoMapsLeft});
        canvas.text(box, Tr::tr("The tiles with a key on them are the key points."), {15, ink, false, twoMapsLeft});
        return;
    }
    QString title = Tr::tr("The colours of %1 are covered");
    if (const std::optional<bool> agree = m_maps.agreeAt(*x)) {
        title = *agree ? Tr::tr("The maps agree at %1") : Tr::tr("The maps differ at %1");
    }
    canvas.text(heading, title.arg(*x), {17, ink, true, twoMapsLeft});
    canvas.formula(box,
                   sentence(Tr::tr("%1 on the left, and %2 on the right"),
                            {tile(number(*x), m_maps.colourOf(TwoMaps::Map::First, *x)),
                             tile(number(*x), m_maps.colourOf(TwoMaps::Map::Second, *x))}),
                   {21, ink, false, twoMapsLeft});
}

void TwoMapsPicture::drawReach(Canvas& canvas, QRectF box) const
{
    const QColor& ink = canvas.colours().text;
    const std::size_t all = m_maps.units().size();
    const std::size_t reached = m_maps.reachableCount();
    canvas.text(cutFromTop(box, 24),
                reached == all ? Tr::tr("The key points reach all %1 units").arg(all)
                               : Tr::tr("The key points reach %1 of the %2 units").arg(reached).arg(all),
                {17, ink, true, twoMapsLeft});
    const std::optional<long> x = pick();
    if (const std::optional<TwoMaps::Recipe> recipe = x ? m_maps.recipeFor(*x) : std::nullopt; x && recipe) {
        canvas.formula(box, recipeFormula(*x, *recipe, m_maps.modulus()), {23, ink, false, twoMapsLeft});
        return;
    }
    canvas.text(box,
                x ? Tr::tr("No square times key points gives %1.").arg(*x)
                  : Tr::tr("Each bright tile is a square times key points."),
                {15, ink, false, twoMapsLeft});
}

} // namespace movalab
