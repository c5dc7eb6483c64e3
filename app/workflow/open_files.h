#pragma once

#include "storage/transcript_file.h"
#include "workflow/prepared_run.h"
#include "workflow/timing/results_file.h"

namespace movalab {

/// Files that were double-clicked or dropped, sorted by their content. All keys are kept; of every other sort of file,
/// only the last one is.
struct OpenedFiles {
    std::vector<Key> keys;
    std::optional<QString> signaturePath;
    std::optional<QString> documentPath;
    std::optional<QString> lessonPath;
    /// A student's task file or answer file.
    std::optional<StoredFile> studentWork;
    std::optional<QString> assignmentPath;
    std::optional<JudgedTranscript> transcript;
    std::optional<PreparedRun> preparedRun;
    std::optional<Results> results;
    QStringList problems;
};

/// Opens and sorts the files. A file counts as a document unless its content or its ending marks it as the program's
/// own.
[[nodiscard]] OpenedFiles openFiles(const QStringList& paths, Progress& progress = Progress::unwatched());

/// The document that a signature file is named after: "exam.txt" for "exam.txt.movasig", and also for the names that a
/// download gives it, such as "exam.txt (1).movasig". There is none if it is missing, or if two files could be meant.
[[nodiscard]] std::optional<QString> documentBeside(const QString& signaturePath);

/// Reads a key from the clipboard's text, which is either a key file's content or its path. Throws UserError.
[[nodiscard]] Key keyFromPastedText(const QString& text, Progress& progress = Progress::unwatched());

/// The file's text if it holds only a signature's words, and otherwise nothing. Throws UserError if it cannot be read.
[[nodiscard]] std::optional<QString> wordsInFile(const QString& path);

} // namespace movalab
