#pragma once

#include "mova/signer.h"
#include "teaching/panel_states/grid_state.h"
#include "text/formula/formula.h"

#include <map>

namespace movalab {

/// The colours of all the residues of a very small key, as far as one viewer knows them.
class HomMap {
public:
    /// A key with a larger n has too many residues to draw.
    static constexpr long largestModulus = 1000;
    [[nodiscard]] static bool canShow(const mova::PublicKey& key) { return key.domain().n <= largestModulus; }

    /// Requires a key that canShow() accepts. The state's kind is not used.
    HomMap(mova::SecretKeyPtr key, const GridState& state);

    [[nodiscard]] const mova::PublicKey& publicKey() const { return m_key->publicKey(); }
    /// The secret key, or null in the public's view.
    [[nodiscard]] const mova::SecretKey* visibleSecret() const { return m_seesSecret ? m_key.get() : nullptr; }
    [[nodiscard]] long modulus() const { return m_n; }
    [[nodiscard]] bool isUnit(long x) const;
    /// Whether multiplying two units adds their colours. For RSA it multiplies them.
    [[nodiscard]] bool coloursAdd() const { return publicKey().algebra().isAdditive(); }
    [[nodiscard]] HomValue colourOf(long x) const;
    /// Whether a lesson hides this unit's colour for now.
    [[nodiscard]] bool isCovered(long x) const { return std::ranges::count(m_covered, x) > 0; }

    /// The units that are being multiplied: none, one or two.
    [[nodiscard]] const std::vector<long>& factors() const { return m_factors; }
    /// Their product, once there are two.
    [[nodiscard]] std::optional<long> product() const;

private:
    void colourEveryUnit();
    /// Colours the key points, and each product of two picks whose colour follows.
    void colourWhatIsPublic(const std::vector<long>& picks);

    mova::SecretKeyPtr m_key;
    bool m_seesSecret;
    long m_n;
    std::vector<long> m_covered;
    std::map<long, ZZ> m_values;
    std::vector<long> m_factors;
};

} // namespace movalab
