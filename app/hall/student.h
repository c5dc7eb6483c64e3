#pragma once

#include "common/enum_names.h"
#include "mova/protocol/outcome.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QHash>

namespace movalab::hall {

enum class Activity { Check, Liar, Vote };
inline const EnumNames<Activity> activityNames{
    {Activity::Check, "check"}, {Activity::Liar, "liar"}, {Activity::Vote, "vote"}};

/// One thing that a student has done, for the export.
struct LogEntry {
    QDateTime time;
    Activity activity;
    /// The document, the round or the question.
    QString subject;
    /// An id such as "confirmed", or the letter of a vote.
    QString result;
    /// For a vote on a question that has a right answer, whether it was that one.
    std::optional<bool> isRight{};
    /// For a vote, the question's number. A changed vote replaces the entry that has it.
    long question = 0;
};

/// How a student stands against the present liar.
struct LiarScore {
    /// The rounds that the liar has passed.
    long passed = 0;
    bool hasCaught = false;

    [[nodiscard]] long played() const { return passed + (hasCaught ? 1 : 0); }
};

/// How a student's check of one document has ended.
struct CheckResult {
    mova::Verdict verdict = mova::Verdict::NoProof;
    /// It is greater for a later check.
    long order = 0;
};

struct Student {
    /// Students count from 1, in the order of joining.
    long number = 0;
    QString nickname;
    QString address;
    bool isSimulated = false;
    QDateTime joined = QDateTime::currentDateTime();
    bool isRemoved = false;
    QElapsedTimer sinceSeen{};
    /// It grows with each change that the student's own page must show.
    long revision = 0;

    /// The latest result for each PublishedDocument::id.
    QHash<QByteArray, CheckResult> checks{};
    long ownDocumentCount = 0;
    LiarScore liar{};
    std::optional<std::size_t> vote{};
    std::vector<LogEntry> log{};
};

} // namespace movalab::hall
