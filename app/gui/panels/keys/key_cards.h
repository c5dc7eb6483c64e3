#pragma once

#include "gui/widgets/drawings/fitted_picture.h"
#include "text/key_text.h"

namespace movalab {

/// A key as two cards: what only its owner knows, and what everyone knows.
class KeyCards : public FittedPicture {
public:
    /// How much of the key is shown.
    struct Disclosure {
        bool showsSecrets;
        /// Whether the cards list every part. If not, a MOVA key is drawn as its primes, its modulus and its key
        /// points. An ordinary key is always listed.
        bool listsAllParts;
    };

    KeyCards();

    void setKey(const Key& key, const Disclosure& disclosure);

protected:
    void draw(Canvas& canvas, const QSizeF& room) const override;

private:
    /// What the overview of a MOVA key says besides its parts.
    struct Overview {
        mova::Domain domain;
        std::vector<mova::Pair> keyPairs;
        QString kindSummary;
        /// The kind's further secrets and the rule of Hom; empty while the secrets are masked.
        QList<Formula> rule;
    };

    [[nodiscard]] static Overview overviewOf(const Key& key, bool showsSecrets);
    void drawSecretOverview(Canvas& canvas, const QRectF& box, const Overview& overview) const;
    static void drawPublicOverview(Canvas& canvas, const QRectF& box, const Overview& overview);

    std::vector<KeyPart> m_publicParts;
    /// These hold no value while the secrets are masked, and are empty for a public key.
    std::vector<KeyPart> m_secretParts;
    bool m_isLocked = false;
    /// Empty while the parts are listed.
    std::optional<Overview> m_overview;
};

} // namespace movalab
