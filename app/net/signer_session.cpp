#include "net/signer_session.h"

#include "mova/protocol/conversation.h"
#include "storage/key_file.h"
#include "storage/wire_line.h"

namespace movalab {

SignerSession::SignerSession(std::shared_ptr<const SignerService> service, QString payer, bool keepsRecord)
    : m_service(std::move(service)),
      m_payer(std::move(payer)),
      m_proof(keepsRecord || m_service->makeLiar ? std::make_shared<RequestRecord::ProofLog>() : nullptr)
{
    if (m_service->makeLiar && !m_service->signer.key()->isThrowAway()) {
        throw std::logic_error("only a throw-away key may lie");
    }
    const auto make = m_service->makeLiar ? m_service->makeLiar : mova::makeProver<mova::HonestProver>;
    m_prover = make(m_service->signer, m_progress, m_proof ? &m_proof->log : nullptr);
}

SignerSession::Turn SignerSession::receive(const QByteArray& line)
{
    m_progress.check(); // if the client was dropped, stop now and free the line's memory
    WireLine read;
    try {
        read = decodeLine(line);
    } catch (const UserError&) {
        return reject();
    }
    if (const auto* message = std::get_if<mova::Message>(&read)) {
        return take(*message);
    }
    if (std::holds_alternative<Waiting>(read)) {
        return {.status = m_status, .isOnlyWaiting = true};
    }
    if (std::holds_alternative<KeyRequest>(read) && m_status == RequestRecord::Status::Connected) {
        return {m_status = RequestRecord::Status::KeySent, encodeLine(KeyReply{toJson(m_service->signer.publicKey())})};
    }
    return reject();
}

SignerSession::Turn SignerSession::take(const mova::Message& message)
{
    if (m_proof) {
        m_proof->messages.push_back(message);
        m_proof->log.recordRemote(message);
    }
    const bool isChallenge = m_request && std::holds_alternative<mova::Challenge>(message);
    const QDeadlineTimer notBefore(
        isChallenge ? m_service->delays.ofCommitment(*m_request, m_claim) : ReplyDelays::Duration(), Qt::PreciseTimer);
    if (const std::optional<mova::Message> reply = m_prover->receive(message)) {
        return send(*reply, notBefore);
    }
    if (!m_prover->awaitsApproval()) {
        return {m_status = RequestRecord::Status::BrokenOff};
    }
    const mova::Request& request = m_request.emplace(std::get<mova::Request>(message));
    return m_service->delays.areWithinLimit(request) ? Turn{m_status = RequestRecord::Status::AwaitsApproval}
                                                     : refuse(mova::Refusal::Reason::Busy);
}

SignerSession::Turn SignerSession::approve()
{
    try {
        if (!m_request || !m_service->budget->charge(*m_request, m_payer, m_progress)) {
            return refuse(mova::Refusal::Reason::Budget);
        }
    } catch (const UserError& error) {
        Turn turn = refuse(mova::Refusal::Reason::Busy);
        turn.failure = error.message();
        return turn;
    }
    const QDeadlineTimer notBefore(m_service->delays.ofClaim(), Qt::PreciseTimer);
    return send(m_prover->approve(), notBefore);
}

SignerSession::Turn SignerSession::refuse(mova::Refusal::Reason reason)
{
    return send(m_prover->refuse(reason));
}

SignerSession::Turn SignerSession::reject()
{
    return m_status == RequestRecord::Status::Connected ? refuse(mova::Refusal::Reason::Malformed)
                                                        : send(mova::Abort{});
}

SignerSession::Turn SignerSession::send(const mova::Message& message, const QDeadlineTimer& notBefore)
{
    using enum RequestRecord::Status;
    m_status = Running;
    if (m_proof) {
        m_proof->messages.push_back(message);
    }
    if (const auto* announcement = std::get_if<mova::Announcement>(&message)) {
        m_claim = announcement->claim;
    } else if (const auto* refusal = std::get_if<mova::Refusal>(&message)) {
        m_status = Refused;
        m_refusal = refusal->reason;
    } else if (std::holds_alternative<mova::Abort>(message)) {
        m_status = BrokenOff;
    } else if (std::holds_alternative<mova::Opening>(message)) {
        m_status = finalStatus();
        if (m_proof) {
            m_proof->log.endStep(mova::Role::Verifier, mova::Action::Check, std::nullopt);
        }
    }
    return {m_status, encodeLine(message), notBefore};
}

RequestRecord::Status SignerSession::finalStatus()
{
    using enum RequestRecord::Status;
    if (!m_service->makeLiar) {
        return m_claim == mova::Claim::Confirm ? Confirmed : Denied;
    }
    // The verifier has shown her coins by now, so the signer can work out her verdict.
    const mova::Outcome outcome = mova::judgeTranscript(m_service->signer.publicKey(), m_proof->messages, m_progress);
    return mova::verdictOf(outcome) == mova::Verdict::NoProof ? Caught : Fooled;
}

void SignerSession::describe(RequestRecord& record) const
{
    record.request = m_request;
    record.refusal = m_refusal;
    if (m_status == RequestRecord::Status::Confirmed || m_status == RequestRecord::Status::Denied) {
        record.proof = m_proof;
    }
}

} // namespace movalab
