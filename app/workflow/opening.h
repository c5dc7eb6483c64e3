#pragma once

#include "store/results_file.h"
#include "store/transcript_file.h"
#include "workflow/prepared_run.h"

namespace movalab {

/// Files that were double-clicked or dropped, sorted by their content. Of each sort but keys, the last one counts.
struct OpenedFiles {
    std::vector<Key> keys;
    std::optional<QString> signaturePath;
    std::optional<QString> documentPath;
    std::optional<JudgedTranscript> transcript;
    std::optional<Walk> preparedRun;
    std::optional<Results> results;
    QStringList problems;
};

/// A file that is none of the program's own, by content or by ending, is a document.
/// A signature without one brings the document that lies beside it.
[[nodiscard]] OpenedFiles openFiles(const QStringList& paths, Progress& progress = Progress::unwatched());

} // namespace movalab
