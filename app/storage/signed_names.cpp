#include "storage/signed_names.h"

#include "common/user_error.h"

#include <QDir>
#include <QSettings>

namespace movalab {
namespace {

constexpr qsizetype longestSignedName = 60;

} // namespace

SignedNames::SignedNames(const QString& home) : m_path(QDir(home).filePath(u"signed-documents.ini"_s)) {}

void SignedNames::add(const Digest& digest, const QString& name, Lifetime lifetime)
{
    const QString line = printable(name.left(4 * longestSignedName).simplified(), longestSignedName);
    m_unstored.insert(hex(digest.bytes), line);
    if (lifetime == Lifetime::Stored) {
        QSettings file(m_path, QSettings::IniFormat);
        file.setValue("version", 1);
        file.setValue(hex(digest.bytes), line);
        file.sync();
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner);
    }
}

QString SignedNames::nameOf(const Digest& digest) const
{
    const QString key = hex(digest.bytes);
    return m_unstored.contains(key)
               ? m_unstored.value(key)
               : printable(QSettings(m_path, QSettings::IniFormat).value(key).toString(), longestSignedName);
}

void SignedNames::forgetAll()
{
    if (QFile file(m_path); file.exists() && !file.remove()) {
        throw fileError(m_path, file.errorString());
    }
    m_unstored.clear();
}

} // namespace movalab
