#pragma once

#include <QFont>

// The fonts are built into the program, so that the window and its exports look the same on every system.
// Sizes are in pixels. The fonts are not hinted, so a drawing keeps its proportions when it is scaled.

namespace movalab {

/// Inter, for words.
[[nodiscard]] QFont textFont(double pixels, bool isBold = false);

enum class MathStyle { Upright, Italic, Bold };
/// STIX, for formulas.
[[nodiscard]] QFont mathFont(double pixels, MathStyle style = MathStyle::Upright);

/// The icons in use. Each has the value of its character in the Material Icons font.
enum class Icon : char16_t {
    Assignment = 0xe85d,
    Book = 0xe865,
    Check = 0xe5ca,
    Close = 0xe5cd,
    Conversation = 0xe8af,
    Dice = 0xeb40,
    Document = 0xe873,
    Flask = 0xea4b,
    Grid = 0xe3ec,
    Home = 0xe88a,
    Key = 0xe0da,
    Lock = 0xe897,
    People = 0xe7fb,
    Pencil = 0xe3c9,
    Public = 0xe80b,
    Puzzle = 0xe87b,
    School = 0xe80c,
    Shield = 0xe8e8,
    Sigma = 0xe24a,
    Stopwatch = 0xe425,
    Swap = 0xe8d4,
    Warning = 0xe002,
};
[[nodiscard]] QFont iconFont(double pixels);

} // namespace movalab
