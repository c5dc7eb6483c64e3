#include "common/resource_text.h"

#include "common/language.h"
#include "common/user_error.h"

#include <QFileInfo>

namespace movalab {
namespace {

QString pathOfTranslation(const QString& path)
{
    const QFileInfo original(u":/"_s + path);
    return QStringList{original.path(), currentLanguage(), original.fileName()}.join(u'/');
}

} // namespace

bool hasTranslation(const QString& path)
{
    return QFile::exists(pathOfTranslation(path));
}

QString resourceText(const QString& path)
{
    QFile file(hasTranslation(path) ? pathOfTranslation(path) : u":/"_s + path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw fileError(file.fileName(), Tr::tr("The file cannot be opened (%1).").arg(file.errorString()));
    }
    return QString::fromUtf8(file.readAll());
}

} // namespace movalab
