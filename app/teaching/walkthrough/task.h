#pragma once

#include "teaching/walkthrough/run_view.h"

namespace movalab {

/// A number that a student may give in place of the one that is asked for, such as a power in place of its colour.
struct MixUp {
    ZZ value;
    /// Any number congruent to the value modulo this one is the same mistake; 0 if only the value itself is.
    ZZ modulus;
    QString explanation;
};

/// A number that a student is to work out.
struct Blank {
    QString label;
    ZZ answer;
    /// Any value congruent to the answer modulo this number counts as right; 0 if only the answer itself does.
    ZZ modulus;
    Formula hint;
    /// These are wrong even if they happen to be congruent to the answer.
    std::vector<MixUp> mixUps{};

    /// The explanation of the mix-up that gives this value, if there is one. The answer itself is never a mix-up.
    [[nodiscard]] std::optional<QString> mixUpBehind(const ZZ& value) const;
    [[nodiscard]] bool accepts(const ZZ& value) const;
};

/// A part of the signer's or the verifier's computation, set as an exercise.
struct Task {
    QString title;
    Formula prompt;
    std::vector<Blank> blanks;
};

/// The task for the step in view and the focused round and symbol: the signer's computation at steps 2, 4 and 7, and
/// the verifier's at step 3. Requires a throw-away key and a view that hides nothing.
[[nodiscard]] std::optional<Task> taskAt(const RunView& view);

} // namespace movalab
