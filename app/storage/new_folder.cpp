#include "storage/new_folder.h"

#include "common/user_error.h"

namespace movalab {
namespace {

/// The subfolder of the draft that becomes the new folder. The draft itself is private to its owner.
constexpr QStringView newFolderContent = u"content";

} // namespace

NewFolder::NewFolder(const QString& path) : m_path(QDir::cleanPath(path))
{
    const QFileInfo target(m_path);
    if (target.exists() &&
        !(target.isDir() && QDir(m_path).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))) {
        throw fileError(path, Tr::tr("This exists already, and is never replaced. Name a new or an empty folder."));
    }
    try {
        QDir().mkpath(target.absolutePath());
        m_draft = std::make_unique<DraftFolder>(target.absolutePath());
    } catch (const UserError& reason) {
        throw fileError(target.absolutePath(),
                        Tr::tr("Nothing can be written in this folder (%1). Choose another.").arg(reason.message()));
    }
}

void NewFolder::write(const QString& name, const std::function<void(QIODevice&)>& fill) const
{
    QFile file(m_draft->filePath(newFolderContent.toString() + u'/' + name));
    QDir().mkpath(QFileInfo(file).path());
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        fill(file);
    }
    if (file.error() != QFile::NoError || (file.isOpen() && !file.flush())) {
        throw fileError(m_path + u'/' + name, Tr::tr("The file cannot be written (%1).").arg(file.errorString()));
    }
}

void NewFolder::write(const QString& name, const QByteArray& bytes) const
{
    write(name, [&bytes](QIODevice& file) { file.write(bytes); });
}

QString NewFolder::publish()
{
    const QString target = QFileInfo(m_path).absoluteFilePath();
    QDir().rmdir(target); // this removes only an empty folder
    if (!QDir().rename(m_draft->filePath(newFolderContent.toString()), target)) {
        throw fileError(m_path, Tr::tr("The folder cannot be made."));
    }
    return m_path;
}

QString unusedPathIn(const QString& parent, const QString& name, const QString& ending)
{
    QString path = parent + u'/' + name + ending;
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = u"%1/%2-%3%4"_s.arg(parent, name, QString::number(number), ending);
    }
    return path;
}

} // namespace movalab
