#pragma once

#include "mova/protocol/prover.h"
#include "mova/signer.h"

namespace movalab {

/// Confirms a true signature and denies a false one, and gives a verifier nothing more.
class HonestProver : public Prover {
public:
    explicit HonestProver(Signer signer, Progress& progress = Progress::unwatched(), StepLog* log = nullptr);

protected:
    [[nodiscard]] Claim decide(const std::vector<Pair>& claimed) override;
    [[nodiscard]] Integers answer(const Session& session, const Challenge& challenge) override;

    [[nodiscard]] Integers evaluate(const Integers& points) const;
    /// δ, once he has decided.
    [[nodiscard]] const Integers& differences() const { return m_differences; }

private:
    [[nodiscard]] Integers solveLambdas(const Session& session, const Integers& w, const Integers& v);

    Signer m_signer;
    Integers m_differences;
};

/// For tables of provers.
template <class Type>
[[nodiscard]] std::unique_ptr<Prover> makeProver(const Signer& signer, Progress& progress, StepLog* log)
{
    return std::make_unique<Type>(signer, progress, log);
}

/// The first symbol whose δ shows it to be wrong: the one that a denial rests on. It compares all of them.
[[nodiscard]] std::optional<std::size_t> firstWrongSymbol(const Algebra& algebra, const Integers& differences);

} // namespace movalab
