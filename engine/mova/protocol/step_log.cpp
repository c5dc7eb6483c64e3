#include "mova/protocol/step_log.h"

namespace movalab {

void StepLog::learn(Role knower, Quantity quantity, FactValue value)
{
    m_facts.push_back({quantity, std::move(value), knower, m_steps.size()});
}

void StepLog::endStep(Role actor, Action action, std::optional<Message> sent)
{
    if (sent) {
        publish(*sent);
    }
    m_steps.push_back({actor, action, std::move(sent)});
}

const Fact* StepLog::find(Quantity quantity, std::size_t step) const
{
    const Fact* newest = nullptr;
    for (const Fact& fact : m_facts) {
        if (fact.quantity == quantity && fact.step <= step) {
            newest = &fact;
        }
    }
    return newest;
}

void StepLog::publish(const Message& message)
{
    const auto show = [this](Quantity quantity, const auto& value) {
        if (!value.empty()) {
            m_facts.push_back({quantity, value, std::nullopt, m_steps.size()});
        }
    };
    if (const auto* announcement = std::get_if<Announcement>(&message)) {
        m_claim = announcement->claim;
    } else if (const auto* challenge = std::get_if<Challenge>(&message)) {
        show(Quantity::Questions, challenge->u);
        show(Quantity::Expected, challenge->w);
    } else if (const auto* commitment = std::get_if<Commitment>(&message)) {
        show(Quantity::Com, commitment->com.toBytes());
    } else if (const auto* coins = std::get_if<Coins>(&message)) {
        show(Quantity::Blinders, coins->r);
        show(Quantity::Exponents, coins->a);
        show(Quantity::Lambda, coins->lambda);
    } else if (const auto* opening = std::get_if<Opening>(&message)) {
        show(m_claim == Claim::Confirm ? Quantity::Answers : Quantity::SolvedLambda, opening->values);
        show(Quantity::Rho, opening->rho.toBytes());
    }
}

} // namespace movalab
