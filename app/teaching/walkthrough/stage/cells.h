#pragma once

#include "teaching/walkthrough/run_view.h"
#include "teaching/walkthrough/stage/step_view.h"

// Turns a run's values into the tiles, coins and strips from which its pictures are put together.

namespace movalab::stage {

/// A colour of this key. Without a value it is the grey of what the viewer cannot know.
[[nodiscard]] HomValue colourOf(const mova::PublicKey& key, const std::optional<ZZ>& value, bool isClaimed = false);
[[nodiscard]] Strip single(const Cell& cell);
/// Points in the colours of their values; greyStrip() gives points without. Only a few short numbers are written on
/// their tiles.
[[nodiscard]] Strip pointStrip(const mova::PublicKey& key, const std::vector<mova::Pair>& pairs, bool isClaimed);
[[nodiscard]] Strip greyStrip(const mova::PublicKey& key, const Integers& points);
/// Tiles that stand for values alone.
[[nodiscard]] std::vector<Cell> valueCells(const mova::PublicKey& key, const Integers& values, bool isClaimed);

/// The focused entry of a quantity, as far as the viewer may know it: a coin for λ and λ′, a grey tile with its number
/// for a question, and otherwise a tile in the entry's colour. A tile's face, if any, is the point that has the colour.
[[nodiscard]] Cell cellOf(const RunView& view, mova::Quantity quantity, const Formula& face = {});
/// The gap between the colour that a denial's question comes with and the true one.
[[nodiscard]] Cell gapCell(const RunView& view);

using CellMaker = std::function<Cell(const RunView&)>;
/// A cell for each round, at the focused symbol.
[[nodiscard]] std::vector<Cell> inEachRound(const RunView& view, const CellMaker& make);
[[nodiscard]] std::vector<Cell> inEachRound(const RunView& view, mova::Quantity quantity);
/// A cell for each symbol, in the focused round.
[[nodiscard]] std::vector<Cell> atEachSymbol(const RunView& view, const CellMaker& make);
[[nodiscard]] std::vector<Cell> atEachSymbol(const RunView& view, mova::Quantity quantity);

/// Whether the run has too many numbers, or too long ones, to show them all at once.
[[nodiscard]] bool needsOverview(const RunView& view);
/// Whether the run is an honest verifier's denial of one round, about a few symbols whose numbers all fit on tiles.
[[nodiscard]] bool isShortDenial(const RunView& view);

} // namespace movalab::stage
