#pragma once

#include "render/export/figure.h"

namespace movalab {

/// The figure as a tikzpicture for the LaTeX package pgfplots, which sets it in the document's own font. Its numbers
/// stand in it as data, so that an author can restyle it.
[[nodiscard]] QByteArray pgfplotsOf(const Figure& figure);

} // namespace movalab
