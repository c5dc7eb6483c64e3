#pragma once

#include "mova/protocol/step_log.h"
#include "mova/signer.h"

#include <QDateTime>

namespace movalab {

/// What the server knows about one connection and its request, for the signer's log.
struct RequestRecord {
    enum class Status {
        Connected,
        AwaitsApproval,
        Queued, ///< approved and waiting for memory; not yet charged to the budget
        Running,
        // The rest are final.
        Confirmed,
        Denied,
        Fooled, ///< a signer who lies on purpose got through
        Caught, ///< a signer who lies on purpose gave a wrong answer
        KeySent,
        Refused,
        BrokenOff,
        Silent,
        Stalled,   ///< dropped for making no progress while others waited
        Oversized, ///< dropped for sending far more than its run needs
    };

    /// A finished proof, kept so that the user can step through it. The log holds the signer's secrets.
    struct ProofLog {
        mova::Messages messages;
        mova::StepLog log;
    };

    /// A student is known here by number alone, so that a nickname which was changed or hidden does not linger.
    struct Student {
        long number;
        bool isSimulated;
    };

    long number = 0;
    QDateTime arrived{};
    QString address{};
    /// The key that the verifier is answered with.
    mova::SecretKeyPtr key{};
    /// It is set if the verifier is in the lecture hall.
    std::optional<Student> student{};
    Status status = Status::Connected;
    std::optional<mova::Request> request{};
    mova::Refusal::Reason refusal = mova::Refusal::Reason::Malformed;
    std::shared_ptr<const ProofLog> proof{};

    [[nodiscard]] bool isOver() const
    {
        return status != Status::Connected && status != Status::AwaitsApproval && status != Status::Queued &&
               status != Status::Running;
    }
};

} // namespace movalab
