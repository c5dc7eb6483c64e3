#pragma once

#include "teaching/homework/exercises/paper_key.h"

// The blanks and formulas that several exercises on MOVA share.

namespace movalab::homework {

/// A point for the signer to colour.
struct PointToColour {
    ZZ value;
    QString letter;
    QString colourLetter;
    /// Whether the student has worked the point out, in a blank that is named by its letter.
    bool isOwn = false;
};

/// A blank for each remainder and power on the way to a colour, and one for the colour, which is named by its letter.
[[nodiscard]] QList<Blank> colourBlanks(const PaperKey& key, const PointToColour& point);

/// The part in which the signer finds a point's true colour, called y, and the error, called delta.
[[nodiscard]] Part signatureCheckPart(const PaperKey& key, const mova::Pair& claim);

/// The claimed point as a factor of a confirmation's question, or of a denial's.
[[nodiscard]] Factor claimedFactor(const Question& question, const mova::Pair& claim, const ZZ& copies);
[[nodiscard]] Factor disputedFactor(const mova::Pair& claim, const ZZ& lambda);

/// The coins in LaTeX, such as "r = 31 \quad a_1 = 0".
[[nodiscard]] QString coinsLatex(const PaperKey& key, const Question& question);
/// The product that is the question, and the sum that is its expected colour, in letters or in numbers.
[[nodiscard]] QString productInLetters(const PaperKey& key, const Question& question);
[[nodiscard]] QString productInNumbers(const PaperKey& key, const Question& question);
[[nodiscard]] QString sumInLetters(const PaperKey& key, const Question& question);
[[nodiscard]] QString sumInNumbers(const PaperKey& key, const Question& question);
/// The two formulas for u and w in letters, on one displayed line.
[[nodiscard]] QString questionRule(const PaperKey& key, const Question& question);

/// The blank for the question u. With `asksForBlinder`, one for r^d comes before it, if the kind has an r.
[[nodiscard]] QList<Blank> questionBlanks(const PaperKey& key, const Question& question, bool asksForBlinder = true);
/// The blank for the expected colour w.
[[nodiscard]] Blank expectationBlank(const PaperKey& key, const Question& question);

/// The blank for the λ of a denial, after one called v. `errorName` is the error's number, or the name of its blank.
[[nodiscard]] Blank lambdaBlank(const PaperKey& key, const mova::Pair& sent, const ZZ& error, const QString& errorName);

/// A stand-in for the hash that seals an answer. It can be worked out by hand, and so neither hides nor fixes anything.
[[nodiscard]] ZZ paperCommitment(const ZZ& answer, const ZZ& salt);
[[nodiscard]] ZZ drawPaperSalt(RandomSource& random);
/// The formula of that hash, and the condition that the blank called com holds it.
[[nodiscard]] QString commitmentLatex(const QStringList& sides, const QString& answer, const QString& salt,
                                      const QStringList& results = {});
[[nodiscard]] QString commitmentCondition(const QString& answer, const QString& salt);

} // namespace movalab::homework
