#pragma once

#include "storage/stored_file.h"
#include "teaching/homework/plan.h"

// A task file holds one student's problems. An answer file holds the same, and what the student typed, so that it can
// be opened again. Neither has a rule, a hint, a solution or the seed.

namespace movalab::homework {

/// What is read from either file. The sheet's blanks have only their labels.
struct StudentWork {
    Sheet sheet;
    Answers answers{};
};

[[nodiscard]] QJsonObject taskJson(const Sheet& sheet);
[[nodiscard]] QJsonObject answersJson(const StudentWork& work);

/// Reads a task file or an answer file, and checks that all of it can be shown. Throws UserError.
[[nodiscard]] StudentWork readStudentWork(const StoredFile& file);

// Marking reads only these parts of an answer file. They throw UserError too.

[[nodiscard]] SheetOwner ownerFrom(const JsonField& object);
[[nodiscard]] Answers answersFrom(const JsonField& object);
/// The fields that ownerFrom() reads.
[[nodiscard]] QJsonObject ownerJson(const SheetOwner& owner);

/// A text of at most `mostLength` characters. It keeps its line ends, and loses all other control characters.
[[nodiscard]] QString boundedText(const JsonField& field, qsizetype mostLength);

} // namespace movalab::homework
