#include "teaching/walkthrough/stage/cells.h"

#include "text/formula/builders.h"
#include "text/markup_pieces.h"

namespace movalab::stage {
namespace {

constexpr long leastFacelessModulus = 10'000;

Formula faceInStrip(const mova::PublicKey& key, const ZZ& point, std::size_t count)
{
    return count <= Strip::mostWithFaces && key.domain().n < leastFacelessModulus ? formula::number(point) : Formula();
}

CellMaker entryOf(mova::Quantity quantity)
{
    return [quantity](const RunView& view) {
        Cell cell = cellOf(view, quantity);
        if (auto* tile = std::get_if<Tile>(&cell)) {
            tile->face = {};
        }
        return cell;
    };
}

} // namespace

HomValue colourOf(const mova::PublicKey& key, const std::optional<ZZ>& value, bool isClaimed)
{
    return {value, key.domain().d, isClaimed && value};
}

Strip single(const Cell& cell)
{
    return {{cell}};
}

Strip pointStrip(const mova::PublicKey& key, const std::vector<mova::Pair>& pairs, bool isClaimed)
{
    Strip strip;
    for (const auto& [point, value] : pairs) {
        strip.cells.emplace_back(Tile{faceInStrip(key, point, pairs.size()), colourOf(key, value, isClaimed)});
    }
    return strip;
}

Strip greyStrip(const mova::PublicKey& key, const Integers& points)
{
    Strip strip;
    for (const ZZ& point : points) {
        strip.cells.emplace_back(Tile{faceInStrip(key, point, points.size()), colourOf(key, std::nullopt)});
    }
    return strip;
}

std::vector<Cell> valueCells(const mova::PublicKey& key, const Integers& values, bool isClaimed)
{
    std::vector<Cell> cells;
    cells.reserve(values.size());
    for (const ZZ& value : values) {
        cells.emplace_back(Tile{{}, colourOf(key, value, isClaimed)});
    }
    return cells;
}

Cell cellOf(const RunView& view, mova::Quantity quantity, const Formula& face)
{
    if (view.isLeftBlank(quantity)) {
        return EmptyBox{};
    }
    if (quantity == mova::Quantity::Lambda || quantity == mova::Quantity::SolvedLambda) {
        return Coin{view.entry(quantity)};
    }
    if (quantity == mova::Quantity::Questions) {
        return Tile{view.value(quantity), colourOf(view.key(), std::nullopt)};
    }
    return Tile{face, colourOf(view.key(), view.entry(quantity), quantity == mova::Quantity::Expected)};
}

Cell gapCell(const RunView& view)
{
    if (view.focus().leaveBlanks) {
        return EmptyBox{};
    }
    const std::optional<ZZ> w = view.entry(mova::Quantity::Expected);
    const std::optional<ZZ> v = view.entry(mova::Quantity::Answers);
    return Tile{{}, colourOf(view.key(), w && v ? std::optional(view.algebra().difference(*w, *v)) : std::nullopt)};
}

std::vector<Cell> inEachRound(const RunView& view, const CellMaker& make)
{
    std::vector<Cell> cells;
    cells.reserve(view.roundCount());
    for (std::size_t round = 0; round < view.roundCount(); ++round) {
        cells.push_back(make(view.atRound(round)));
    }
    return cells;
}

std::vector<Cell> inEachRound(const RunView& view, mova::Quantity quantity)
{
    return inEachRound(view, entryOf(quantity));
}

std::vector<Cell> atEachSymbol(const RunView& view, const CellMaker& make)
{
    std::vector<Cell> cells;
    cells.reserve(view.symbolCount());
    for (std::size_t symbol = 0; symbol < view.symbolCount(); ++symbol) {
        cells.push_back(make(view.atSymbol(symbol)));
    }
    return cells;
}

std::vector<Cell> atEachSymbol(const RunView& view, mova::Quantity quantity)
{
    return atEachSymbol(view, entryOf(quantity));
}

bool needsOverview(const RunView& view)
{
    return view.roundCount() > 1 || view.symbolCount() > 1 || !markup::isShownWhole(view.key().domain().n);
}

bool isShortDenial(const RunView& view)
{
    return view.isDenial() && !view.setup().attack() && view.roundCount() == 1 && view.symbolCount() > 1 &&
           view.symbolCount() <= Strip::mostWithFaces && view.key().domain().n < leastFacelessModulus &&
           !view.focus().leaveBlanks;
}

} // namespace movalab::stage
