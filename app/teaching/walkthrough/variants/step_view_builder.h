#pragma once

#include "teaching/walkthrough/stage/step_view.h"
#include "teaching/walkthrough/step_prose.h"
#include "workflow/run_setup.h"

namespace movalab::stage {

/// Collects the steps of a protocol and turns them into StepViews. Call step() to begin each step; the calls
/// that follow add to that step.
class StepViewBuilder {
public:
    /// Both parties start out knowing the public key and the signature. The signer also knows his primes.
    explicit StepViewBuilder(const RunResult& played);
    /// For a protocol that is not MOVA's. `start` has the parties and the board as they are before the first step.
    explicit StepViewBuilder(StepView start) : m_start(std::move(start)) {}

    /// Puts a masked simulator, which has no secret key, in the signer's place.
    void replaceSignerWithSimulator();
    /// Gives the signer a mask, and says what he is hiding.
    void maskSigner(const QString& note);
    /// Takes the document and the signature off the board, for a protocol that is about the key alone.
    void leaveOutSignature();

    /// Begins a step of `actor`. `name` is its word in the bar of steps.
    void step(mova::Role actor, const QString& name, const StepProse& prose);
    void formula(const Formula& line) { m_steps.back().working.lines << line; }
    void picture(const Diagram& diagram) { m_steps.back().working.picture = diagram; }
    void picture(const Table& table) { m_steps.back().working.picture = table; }
    /// Adds to the acting party's secrets. A secret is an equation, and its letter alone is shown if it is long.
    void keepSecret(const Formula& equation);
    /// Takes away the acting party's latest secret, since it now shows it.
    void showLatestSecret();
    /// Records the message that the acting party sends.
    void send(const QString& title, const std::vector<Element>& content);
    /// Records that the acting party breaks off in place of this message. That stops a cheater.
    void breakOff(const QString& title);
    /// Marks this step in the bar as the one that stops a cheater.
    void stopCheater() { m_stoppingStep = m_steps.size() - 1; }
    void conclude(const Stamp& stamp) { m_steps.back().stamp = stamp; }

    /// The step that was begun last. A change to its parties or its board lasts through the steps that follow.
    [[nodiscard]] StepView& current() { return m_steps.back(); }

    [[nodiscard]] std::vector<StepView> stepViews() const;

private:
    [[nodiscard]] Party& actingParty();

    /// What the first step starts from.
    StepView m_start;
    /// The steps so far. Each has the moves up to its own, and no bar of steps yet.
    std::vector<StepView> m_steps;
    QStringList m_names;
    std::optional<std::size_t> m_stoppingStep;
};

} // namespace movalab::stage
