#pragma once

#include "common/user_error.h"
#include "math/observer.h"
#include "teaching/algorithms/gaussian_plane.h"

#include <QMap>

#include <functional>

namespace movalab {

/// One step of an algorithm.
struct Frame {
    QString rule; ///< the name of the rule that the step applies
    QList<Formula> working;
    QString reason;
    QList<Formula> cells{}; ///< one for each column of the table, or none if the step adds no row
};

/// What a run comes to, for a lesson's goals. A fact that does not apply to the algorithm is empty.
struct RunFacts {
    /// The number or point that was computed, in ASCII. For a signature it is s.
    std::optional<QString> result{};
    /// The order of the element whose powers were listed.
    std::optional<long> order{};
    /// Whether the verifier accepted the signature.
    std::optional<bool> isValid{};
    /// Whether she accepted it for a text other than the signed one.
    std::optional<bool> isForged{};
};

/// One run of an algorithm, as the engine traced it.
struct Exploration {
    QList<Formula> columns; ///< the headings of the table of steps
    /// What stays true from step to step.
    Formula invariant;
    std::vector<Frame> frames;
    std::function<Diagram(std::size_t frame)> diagram;
    /// The frame that is shown first: the earliest that computes something, rather than set the stage.
    std::size_t opening = 0;
    /// For an algorithm whose inputs can be dragged in the Gaussian plane, what each frame does there.
    std::vector<PlaneStep> planeSteps{};
    /// What those letters stand for that only this run introduces, and that the glossary therefore lacks.
    QMap<QString, QString> ownLetters{};
    RunFacts facts{};
};

/// An algorithm that the user can step through: its title, its inputs and the function that runs it.
struct Explorer {
    /// An input field, with the example value that it starts with.
    struct Input {
        QString name;
        QString example;
    };

    /// What the user is told before the first step.
    struct Introduction {
        QString computes;
        /// The heading of `purpose`, such as "Why MOVA needs it".
        QString purposeHeading;
        QString purpose;
    };

    /// The explorer of an ordinary signature scheme has the same id as that scheme.
    std::string_view id;
    QString title;
    /// The section of the glossary that explains the algorithm's letters.
    QString topic;
    Introduction introduction;
    std::vector<Input> inputs;
    /// Runs the algorithm on the inputs as typed. Throws UserError, with the reason, if they are unsuitable.
    Exploration (*explore)(const QStringList& typed);

    /// The given values of the first inputs, followed by the examples of the rest.
    [[nodiscard]] QStringList completed(QStringList given) const;

    static constexpr int mostInputCharacters = 60;
};

[[nodiscard]] const std::vector<Explorer>& explorers();

/// A letter with its value, such as "p = 47".
[[nodiscard]] Formula letterIs(const QString& name, const Formula& value);

/// These two functions parse an input, and throw UserError for a bad one. An input has at most twelve digits, so that
/// each number of a run can be shown in full.
[[nodiscard]] ZZ explorerInteger(const QString& name, const QString& typed);
[[nodiscard]] ZZ explorerPrime(const QString& typed);
/// Parses an input. Throws UserError unless it is a number from `least` to `most`.
[[nodiscard]] long explorerIntegerIn(const QString& name, const QString& typed, long least, long most);

[[nodiscard]] Exploration exploreQuarticBasic(const QStringList& typed);
[[nodiscard]] Exploration exploreQuarticDamgard(const QStringList& typed);
[[nodiscard]] Exploration exploreQuarticMixed(const QStringList& typed);
[[nodiscard]] Exploration exploreJacobi(const QStringList& typed);
[[nodiscard]] Exploration exploreTonelli(const QStringList& typed);
[[nodiscard]] Exploration exploreCornacchia(const QStringList& typed);
[[nodiscard]] Exploration exploreBabyGiant(const QStringList& typed);
[[nodiscard]] Exploration exploreRho(const QStringList& typed);
[[nodiscard]] Exploration explorePowers(const QStringList& typed);
[[nodiscard]] Exploration exploreSchnorrSignature(const QStringList& typed);
[[nodiscard]] Exploration exploreTraces(const QStringList& typed);
[[nodiscard]] Exploration exploreCurveSum(const QStringList& typed);
[[nodiscard]] Exploration explorePairing(const QStringList& typed);
[[nodiscard]] Exploration exploreXtrSignature(const QStringList& typed);
[[nodiscard]] Exploration exploreXtrChain(const QStringList& typed);
[[nodiscard]] Exploration exploreXtrPlainChain(const QStringList& typed);
[[nodiscard]] Exploration exploreNiceSignature(const QStringList& typed);
[[nodiscard]] Exploration exploreZssSignature(const QStringList& typed);

} // namespace movalab
