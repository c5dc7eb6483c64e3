#pragma once

#include "teaching/homework/worksheet.h"

namespace movalab::test {

/// Solves a worksheet from its printed lines alone, with machine integers and none of the engine. Where it may choose,
/// it takes the numbers of `choices` in turn.
[[nodiscard]] QList<long> solvedByPencil(const homework::Worksheet& worksheet, const QList<long>& choices = {});

} // namespace movalab::test
