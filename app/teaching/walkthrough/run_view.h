#pragma once

#include "text/formula/formula.h"
#include "workflow/prepared_run.h"

namespace movalab {

/// Which part of a run is in view, and from whose viewpoint. The step, the round and the symbol count from 0.
struct Focus {
    std::size_t step = 0;
    std::size_t round = 0;
    std::size_t symbol = 0;
    /// Whether the user asked to see the signer's secrets. Those of a throw-away key are shown without asking.
    bool showSecrets = false;
    Viewpoint viewpoint = Viewpoint::Everyone;
    /// Whether the focused round's numbers are shown even where an overview of all rounds is the default.
    bool showNumbers = false;
    /// Whether whatever can be worked out from the key and the coins is left blank, for a student to fill in.
    bool leaveBlanks = false;
};

/// A run as it stands at one step. All text and pictures of a run read its values here, so secrets are masked in one
/// place.
class RunView {
public:
    /// Requires a run in which the signer announced a claim. The run must outlive the view. The focus is clamped to the
    /// run's steps, rounds and symbols.
    RunView(const RunResult& played, Focus focus);

    [[nodiscard]] const RunResult& played() const { return m_played; }
    [[nodiscard]] const RunSetup& setup() const { return m_played.setup; }
    [[nodiscard]] const Run& run() const { return m_played.run; }
    [[nodiscard]] bool hasDocument() const { return m_played.hasDocument; }
    [[nodiscard]] const mova::PublicKey& key() const { return run().key.publicKey(); }
    [[nodiscard]] const mova::Algebra& algebra() const { return key().algebra(); }
    [[nodiscard]] const mova::Session& session() const { return *m_session; }
    [[nodiscard]] bool isDenial() const { return session().claim() == mova::Claim::Deny; }
    [[nodiscard]] std::size_t roundCount() const { return session().rounds(); }
    [[nodiscard]] std::size_t symbolCount() const { return run().inquiry.symbols.size(); }
    [[nodiscard]] const Focus& focus() const { return m_focus; }
    [[nodiscard]] const mova::Step& step() const { return run().log.steps().at(m_focus.step); }
    [[nodiscard]] bool isLastStep() const { return m_focus.step + 1 == run().log.steps().size(); }
    [[nodiscard]] bool breaksOff() const { return step().breaksOff(); }
    /// Whether a party has carried out this action by the focused step, without breaking off.
    [[nodiscard]] bool hasDone(mova::Action action) const;

    /// Whether the viewpoint includes what this party knows.
    [[nodiscard]] bool follows(mova::Role role) const;
    /// Whether the signer's secrets may be shown.
    [[nodiscard]] bool secretsVisible() const;
    [[nodiscard]] bool showsImpostor() const { return showsLiarWith(mova::Strategy::Means::PublicKeyOnly); }
    [[nodiscard]] bool showsSecondHomomorphism() const
    {
        return showsLiarWith(mova::Strategy::Means::TwoHomomorphisms);
    }
    /// Whether the viewer sees the verifier send a point of another document in place of a question.
    [[nodiscard]] bool showsTrickQuestion() const;
    /// Whether this is the step at which a careless signer leaves out a safeguard.
    [[nodiscard]] bool skipsSafeguard() const;
    /// Whether the viewer sees a careless signer offer a proof without having looked at the signature.
    [[nodiscard]] bool showsUncheckedOffer() const;

    /// A copy of this view with another focus, which is clamped. It saves hashing the document's points again.
    [[nodiscard]] RunView withFocus(const Focus& focus) const;
    /// Copies of this view that are focused on another step, round or symbol.
    [[nodiscard]] RunView atStep(std::size_t step) const;
    [[nodiscard]] RunView atRound(std::size_t round) const;
    [[nodiscard]] RunView atSymbol(std::size_t symbol) const;
    [[nodiscard]] const mova::Pair& claimedPair() const { return session().claimedPairs().at(m_focus.symbol); }
    /// The index of the focused question in the lists that hold the questions of all rounds.
    [[nodiscard]] std::size_t question() const;
    /// The index of the wrong symbol that a denial rests on; nothing if there is none, or the viewer cannot tell.
    [[nodiscard]] std::optional<std::size_t> decidingSymbol() const;

    /// The quantity that the signer seals. The verifier compares it with expectedQuantity().
    [[nodiscard]] mova::Quantity sealedQuantity() const
    {
        return isDenial() ? mova::Quantity::SolvedLambda : mova::Quantity::Answers;
    }
    [[nodiscard]] mova::Quantity expectedQuantity() const
    {
        return isDenial() ? mova::Quantity::Lambda : mova::Quantity::Expected;
    }
    /// The rounds in which the sealed value differs from the expected one; none before the envelope is opened.
    [[nodiscard]] std::vector<std::size_t> lostRounds() const;

    // The next three functions describe the focused question, once it has been asked. They mask nothing, and return
    // placeholders for values that a remote party kept to itself.

    /// The question's exponents: the coins a, followed in a denial by λ.
    [[nodiscard]] Integers exponents() const;
    /// The question and its expected answer, (u, w), as the verifier holds them. An attacker may have no w.
    [[nodiscard]] mova::Pair sentQuestion() const;
    /// The pair (u, w) recomputed from the verifier's coins. It differs from sentQuestion() only in an attack.
    [[nodiscard]] mova::Pair rebuiltQuestion() const;

    /// The latest record of the quantity up to the focused step, or null.
    [[nodiscard]] const mova::Fact* fact(mova::Quantity quantity) const
    {
        return run().log.find(quantity, m_focus.step);
    }
    /// Like fact(), but also null while the quantity is hidden from this viewpoint, or left blank.
    [[nodiscard]] const mova::Fact* visibleFact(mova::Quantity quantity) const;
    [[nodiscard]] bool seesCoins() const { return visibleFact(mova::Quantity::Exponents) != nullptr; }
    [[nodiscard]] bool isLeftBlank(mova::Quantity quantity) const;
    /// The focused entry of a list of numbers; nothing if it is not known yet, a hidden secret or left blank.
    [[nodiscard]] std::optional<ZZ> entry(mova::Quantity quantity) const;

    // The remaining functions give formulas.

    /// The quantity's letter, with the focused round or symbol as a subscript where there are several.
    [[nodiscard]] Formula name(mova::Quantity quantity) const;
    /// The quantity's focused value, or a mask if it is hidden.
    [[nodiscard]] Formula value(mova::Quantity quantity) const;
    /// All the quantity's values, or a mask if they are hidden.
    [[nodiscard]] Formula allValues(mova::Quantity quantity) const;
    /// The quantity's letter with its focused value, in the form "name = value".
    [[nodiscard]] Formula equation(mova::Quantity quantity) const;
    /// A letter such as x or z, with the focused symbol as a subscript where there are several.
    [[nodiscard]] Formula symbolLetter(const QString& letter) const;
    /// A number that a student could work out, or a line to write it on while blanks are left.
    [[nodiscard]] Formula workedOut(const ZZ& value) const;

private:
    [[nodiscard]] bool signerSkipsCheck() const;
    void setFocus(const Focus& focus);
    [[nodiscard]] bool showsLiarWith(mova::Strategy::Means means) const;
    [[nodiscard]] ZZ rawEntry(mova::Quantity quantity) const;
    [[nodiscard]] std::size_t indexOf(mova::Quantity quantity) const;
    [[nodiscard]] Formula placeholderFor(mova::Quantity quantity) const;

    const RunResult& m_played;
    std::shared_ptr<const mova::Session> m_session;
    Focus m_focus;
};

/// The letter that stands for a quantity, without any subscript.
[[nodiscard]] Formula letterOf(mova::Quantity quantity);

} // namespace movalab
