#pragma once

#include "render/drawing/canvas.h"

namespace movalab {

/// Draws the text as a QR code with its white margin, in the largest square that fits the box. It is black on white in
/// any theme, which is what cameras read best.
void drawQrCode(Canvas& canvas, const QRectF& box, const QString& text);

} // namespace movalab
