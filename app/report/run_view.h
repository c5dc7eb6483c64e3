#pragma once

#include "workflow/scenario.h"

namespace movalab {

/// Which part of a run is in view. All three count from 0.
struct Focus {
    std::size_t step = 0;
    std::size_t round = 0;
    std::size_t symbol = 0;
    /// A throw-away key's secrets show regardless.
    bool showSecrets = false;
};

/// A run as it stands at one step. All text about a run reads its values here, so masking has one home.
class RunView {
public:
    /// Requires a run that reached its verdict, which must outlive the view. The focus is clamped to it.
    RunView(const PlayedScenario& played, Focus focus);

    [[nodiscard]] const Run& run() const { return m_played.run; }
    [[nodiscard]] bool hasDocument() const { return m_played.hasDocument; }
    [[nodiscard]] const PublicKey& key() const { return run().key->publicKey(); }
    [[nodiscard]] const Algebra& algebra() const { return key().algebra(); }
    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] bool isDenial() const { return m_session.claim() == Claim::Deny; }
    [[nodiscard]] const Focus& focus() const { return m_focus; }
    [[nodiscard]] const Step& step() const { return run().log.steps().at(m_focus.step); }
    [[nodiscard]] bool secretsVisible() const { return m_focus.showSecrets || run().key->isThrowAway(); }

    /// The same step, with another round in focus.
    [[nodiscard]] RunView atRound(std::size_t round) const;
    /// The index of the focused question in the flat lists.
    [[nodiscard]] std::size_t question() const;
    /// The symbol that a denial rests on. While that is a hidden secret, the first that the user altered, if any.
    [[nodiscard]] std::optional<std::size_t> decidingSymbol() const;

    /// The newest fact so far, or null.
    [[nodiscard]] const Fact* fact(Quantity quantity) const { return run().log.find(quantity, m_focus.step); }
    /// The focused entry of a list of numbers; nothing if it is not known yet or is a hidden secret.
    [[nodiscard]] std::optional<ZZ> entry(Quantity quantity) const;

    // Markup.

    /// The quantity's letter, with the focused round or symbol as a subscript where there are several.
    [[nodiscard]] QString name(Quantity quantity) const;
    /// Its focused value, or a mask.
    [[nodiscard]] QString value(Quantity quantity) const;
    /// Its whole list, or a mask.
    [[nodiscard]] QString allValues(Quantity quantity) const;
    /// "name = value".
    [[nodiscard]] QString equation(Quantity quantity) const;
    /// The subscript of the focused symbol, empty if there is only one.
    [[nodiscard]] QString symbolSubscript() const;

private:
    [[nodiscard]] const Fact* visibleFact(Quantity quantity) const;
    [[nodiscard]] std::size_t indexOf(Quantity quantity) const;

    const PlayedScenario& m_played;
    Session m_session;
    Focus m_focus;
};

} // namespace movalab
