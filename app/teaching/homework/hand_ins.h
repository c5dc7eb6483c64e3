#pragma once

#include "teaching/homework/files/assignment_file.h"

namespace movalab::homework {

/// What one student handed in.
struct HandIn {
    /// The file, with the row if it is a table.
    QString source;
    Answers answers;
};

/// A file or a table's row that was not marked.
struct Skipped {
    QString file;
    QString reason;
    /// Whether only one row of a table was skipped. The reason then names the row.
    bool isOneRow = false;

    /// The line for a list of what was skipped. `shownFile` is the file's name as the reader should see it.
    [[nodiscard]] QString text(const QString& shownFile) const
    {
        return (isOneRow ? Tr::tr("Skipped a row of %1. %2") : Tr::tr("Skipped %1: %2")).arg(shownFile, reason);
    }
};

struct HandIns {
    static constexpr qsizetype mostFiles = 20'000;

    /// By the number of the sheet.
    QMap<long, HandIn> accepted;
    QList<Skipped> skipped;
    /// What the lecturer should know about hand-ins that were accepted.
    QStringList notes;
};

/// Reads answer files, folders of them at any depth, and tables with the columns of the answer key. A table counts
/// only if it is named itself, so that an answer key in a folder marks nobody.
///
/// Whatever is damaged, foreign or repeated is listed as skipped. Of several hand-ins for one sheet the first counts,
/// in the order of `paths`, and within a folder in the order of names. Throws UserError only for too many files.
[[nodiscard]] HandIns collectHandIns(const Assignment& assignment, const QStringList& paths,
                                     Progress& progress = Progress::unwatched());

} // namespace movalab::homework
