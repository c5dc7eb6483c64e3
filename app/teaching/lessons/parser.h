#pragma once

#include "teaching/lessons/sections.h"

namespace movalab::lesson {

/// Decides which numbers a lesson draws.
struct Seeds {
    long lesson = 0;
    /// How often new numbers were asked for, by the page's title.
    QMap<QString, long> redraws{};
};

/// Reads the text of a lesson. It is quick: it opens no file and runs no view. Throws a Mistake.
[[nodiscard]] Lesson parse(const QString& text, const Seeds& seeds = {});

} // namespace movalab::lesson
