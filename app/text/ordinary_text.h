#pragma once

#include "common/text.h"
#include "ordinary/scheme.h"

#include <QMap>

namespace movalab {

/// The texts that introduce an ordinary signature scheme: one whose signatures can be verified without the signer.
struct OrdinaryText {
    /// The letter and the meaning of one value in a key or a signature.
    struct Field {
        QString symbol;
        QString meaning;
    };

    QString title;
    QString summary{};
    /// The letter of the number whose bit length is the key's size.
    QString sizeLetter{};
    /// A warning that must be shown wherever the scheme is offered.
    QString caveat{};
    /// How a signature is checked.
    QString check{};
    /// The values of a key and of a signature, indexed by the names that they have in a file.
    QMap<QString, Field> keyFields{};
    QMap<QString, Field> signatureFields{};
};

[[nodiscard]] OrdinaryText ordinaryText(const ordinary::Scheme& scheme);
/// The English heading under which the glossary explains the scheme's letters.
[[nodiscard]] QString ordinaryGlossaryTopic(const ordinary::Scheme& scheme);
/// The curve's name, with the security that it offers today.
[[nodiscard]] QString curveLabel(const pairing::PairingCurve& curve);
/// One or two sentences that explain the result of a verification.
[[nodiscard]] QString verificationText(ordinary::Verification verification);

} // namespace movalab
