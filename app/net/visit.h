#pragma once

#include "mova/protocol/step_log.h"

#include <QDateTime>

namespace movalab {

/// One connection, as the signer sees it.
struct Visit {
    enum class Status {
        Connected,
        AwaitsApproval,
        Running,
        // The rest are final.
        Confirmed,
        Denied,
        KeySent,
        Refused,
        BrokenOff,
        Silent,
        Crowded, ///< dropped to make room for others
    };

    /// What a finished proof leaves for stepping through. The log holds the signer's secrets.
    struct Record {
        Messages messages;
        StepLog log;
    };

    long number = 0;
    QDateTime arrived{};
    QString address{};
    Status status = Status::Connected;
    std::optional<Request> request{};
    Refusal::Reason refusal = Refusal::Reason::Malformed;
    std::shared_ptr<const Record> record{};

    [[nodiscard]] bool isOver() const { return status >= Status::Confirmed; }
};

} // namespace movalab
