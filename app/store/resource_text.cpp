#include "store/resource_text.h"

#include "store/stored_file.h"

#include <QFileSelector>

namespace movalab {

QString resourceText(const QString& path)
{
    QFile file(QFileSelector().select(u":/"_s + path));
    openToRead(file);
    return QString::fromUtf8(file.readAll());
}

} // namespace movalab
