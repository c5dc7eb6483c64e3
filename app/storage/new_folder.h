#pragma once

#include "storage/draft_folder.h"

#include <functional>
#include <memory>

namespace movalab {

/// A folder of many files that appears whole or not at all. It is written in a hidden place, and moved to its path by
/// publish(). Every function throws UserError if it fails.
class NewFolder {
public:
    /// Nothing may be at the path, except an empty folder. Missing folders above it are made.
    explicit NewFolder(const QString& path);

    /// Writes a file, whose name may start with a subfolder. Several threads may write different files at once.
    void write(const QString& name, const std::function<void(QIODevice&)>& fill) const;
    void write(const QString& name, const QByteArray& bytes) const;
    /// Returns the folder's path.
    QString publish();

private:
    QString m_path;
    std::unique_ptr<DraftFolder> m_draft;
};

/// The path of `name` in `parent`, or of "name-2" and so on if that is taken. A file's `ending` follows the number.
[[nodiscard]] QString unusedPathIn(const QString& parent, const QString& name, const QString& ending = {});

} // namespace movalab
