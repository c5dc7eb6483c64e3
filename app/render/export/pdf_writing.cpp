#include "render/export/pdf_writing.h"

#include "common/text.h"

#include <QBuffer>
#include <QPdfWriter>

namespace movalab {

QPageLayout slideLayout()
{
    return {QPageSize(QSizeF(180, 320), QPageSize::Millimeter, {}, QPageSize::ExactMatch), QPageLayout::Landscape, {}};
}

QByteArray writtenPdf(const QString& title, const QPageLayout& layout, const std::function<void(QPdfWriter&)>& write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(u"MOVA Lab"_s);
    writer.setPageLayout(layout);
    write(writer);
    return buffer.data();
}

} // namespace movalab
