#pragma once

#include "render/drawing/colours.h"
#include "text/prose.h"

class QTextDocument;

namespace movalab {

/// Replaces the document's content with the prose. Its formulas are set in the maths font, to suit text of this size.
/// HTML in the prose stays text.
void setProse(QTextDocument& document, const Prose& prose, double pixels, const Colours& colours);

} // namespace movalab
