#pragma once

#include "base/bytes.h"

#include <QHash>
#include <QString>

namespace movalab {

/// The names of the documents that were signed here, by their digests. A request holds only a digest, and this is how
/// the signer can tell what he is asked about. The stored names are in signed-documents.ini in the home folder.
class SignedNames {
public:
    /// How long a name is kept.
    enum class Lifetime { ThisWindow, Stored };

    explicit SignedNames(const QString& home);

    /// The name is cut to one short line.
    void add(const Digest& digest, const QString& name, Lifetime lifetime);
    /// It is empty for an unknown document.
    [[nodiscard]] QString nameOf(const Digest& digest) const;
    /// Throws UserError if the file cannot be deleted.
    void forgetAll();

private:
    QString m_path;
    QHash<QString, QString> m_unstored;
};

} // namespace movalab
