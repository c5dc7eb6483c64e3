#pragma once

#include <QPageLayout>

#include <functional>

class QPdfWriter;

namespace movalab {

/// The page of a 16:9 slide, without margins.
[[nodiscard]] QPageLayout slideLayout();

/// The bytes of the PDF that `write` paints. Its painter must have ended by the time it returns.
[[nodiscard]] QByteArray writtenPdf(const QString& title, const QPageLayout& layout,
                                    const std::function<void(QPdfWriter&)>& write);

} // namespace movalab
