#pragma once

#include "mova/protocol/honest_prover.h"
#include "net/reply_delays.h"
#include "net/request_record.h"
#include "storage/budget.h"

#include <QDeadlineTimer>

namespace movalab {

/// What all of a server's runs share.
struct SignerService {
    mova::Signer signer;
    ReplyDelays delays;
    std::shared_ptr<Budget> budget;
    /// Makes the prover of a signer who lies on purpose, and is null for an honest one. A lie can give signatures away,
    /// so it requires a throw-away key.
    std::unique_ptr<mova::Prover> (*makeLiar)(const mova::Signer&, Progress&, mova::StepLog*) = nullptr;
};

/// The signer's side of one connection, which turns each received line of JSON into a reply. It does the slow work and
/// uses no socket, so a worker thread can call it, but only one thread at a time.
class SignerSession {
public:
    /// The result of one call: the run's new status, and what to send.
    struct Turn {
        RequestRecord::Status status;
        QByteArray reply{};
        /// The reply must not be sent before this time; see ReplyDelays.
        QDeadlineTimer notBefore{0};
        /// Whether the received line was only a "wait" message.
        bool isOnlyWaiting = false;
        /// A message for the signer's user, if something failed on the signer's side.
        QString failure{};
    };

    /// `payer` is the address that the budget charges.
    SignerSession(std::shared_ptr<const SignerService> service, QString payer, bool keepsRecord);

    [[nodiscard]] Turn receive(const QByteArray& line);
    /// approve() and refuse() require a request that awaits approval.
    [[nodiscard]] Turn approve();
    [[nodiscard]] Turn refuse(mova::Refusal::Reason reason);
    /// Ends the run because the client sent a line that cannot be read or is out of place.
    [[nodiscard]] Turn reject();

    /// Copies into the record what the run has shown so far: the request, a refusal's reason and a finished proof.
    void describe(RequestRecord& record) const;
    /// Stops the work in progress. Any thread may call this.
    void cancel() { m_progress.cancel(); }

private:
    /// The status of a run whose last message is being sent.
    [[nodiscard]] RequestRecord::Status finalStatus();
    [[nodiscard]] Turn take(const mova::Message& message);
    [[nodiscard]] Turn send(const mova::Message& message, const QDeadlineTimer& notBefore = QDeadlineTimer(0));

    std::shared_ptr<const SignerService> m_service;
    QString m_payer;
    Progress m_progress;
    std::shared_ptr<RequestRecord::ProofLog> m_proof;
    std::unique_ptr<mova::Prover> m_prover;
    RequestRecord::Status m_status = RequestRecord::Status::Connected;
    std::optional<mova::Request> m_request;
    mova::Refusal::Reason m_refusal = mova::Refusal::Reason::Malformed;
    mova::Claim m_claim = mova::Claim::Confirm;
};

} // namespace movalab
