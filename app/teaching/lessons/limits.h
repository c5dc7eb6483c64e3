#pragma once

#include <QtGlobal>

// A lesson may come from anyone, so everything in it has a limit. docs/reference/limits.md lists them.

namespace movalab::lesson::limits {

inline constexpr qint64 fileBytes = 256L * 1024;
inline constexpr int pages = 100;
inline constexpr qsizetype titleCharacters = 120;
inline constexpr qsizetype pageCharacters = 8000;
inline constexpr int choices = 6;

inline constexpr qint64 pictureMebibytes = 32; ///< for all of a lesson's pictures together
inline constexpr int picturesInLesson = 100;
inline constexpr int picturesOnPage = 4;
inline constexpr int pictureSide = 4096; ///< in pixels

inline constexpr qsizetype expressionCharacters = 300;
inline constexpr long numberBits = 128;
/// How many of a page's lines "draw:", "let:" and "require:" are carried out before the page gives up.
inline constexpr int numberSteps = 5000;

} // namespace movalab::lesson::limits
