#include "common/resource_text.h"

#include "common/language.h"
#include "common/user_error.h"

#include <QFileInfo>

namespace movalab {

QString resourceText(const QString& path)
{
    const QFileInfo original(u":/"_s + path);
    const QString translated = QStringList{original.path(), currentLanguage(), original.fileName()}.join(u'/');
    QFile file(QFile::exists(translated) ? translated : original.filePath());
    if (!file.open(QIODevice::ReadOnly)) {
        throw fileError(file.fileName(), Tr::tr("The file cannot be opened (%1).").arg(file.errorString()));
    }
    return QString::fromUtf8(file.readAll());
}

} // namespace movalab
