#include "teaching/secret_map/hom_map.h"

#include "registry/registry.h"

#include <numeric>

namespace movalab {

HomMap::HomMap(mova::SecretKeyPtr key, const GridState& state)
    : m_key(std::move(key)),
      m_seesSecret(state.seesSecret),
      m_n(NTL::to_long(publicKey().domain().n)),
      m_covered(state.covered)
{
    // A lesson may name any numbers.
    std::vector<long> picks = state.picks;
    std::erase_if(picks, [this](long x) { return !isUnit(x); });
    if (m_seesSecret) {
        colourEveryUnit();
    } else {
        colourWhatIsPublic(picks);
    }
    for (const long x : state.covered) {
        m_values.erase(x);
    }
    if (!picks.empty()) {
        m_factors.assign(picks.end() - (picks.size() % 2 == 0 ? 2 : 1), picks.end());
    }
}

bool HomMap::isUnit(long x) const
{
    return x > 0 && x < m_n && std::gcd(x, m_n) == 1;
}

HomValue HomMap::colourOf(long x) const
{
    const auto found = m_values.find(x);
    return {found == m_values.end() ? std::nullopt : std::optional(found->second), publicKey().domain().d};
}

std::optional<long> HomMap::product() const
{
    return m_factors.size() == 2 ? std::optional(m_factors[0] * m_factors[1] % m_n) : std::nullopt;
}

void HomMap::colourEveryUnit()
{
    const mova::Signer signer = registry::makeSigner(m_key);
    for (long x = 1; x < m_n; ++x) {
        if (isUnit(x)) {
            m_values[x] = signer.hom().at(ZZ(x));
        }
    }
}

void HomMap::colourWhatIsPublic(const std::vector<long>& picks)
{
    const auto& [n, d] = publicKey().domain();
    for (const mova::Pair& pair : publicKey().keyPairs()) {
        m_values[NTL::to_long(pair.x)] = pair.y;
    }
    for (std::size_t second = 1; second < picks.size(); second += 2) {
        const long a = picks[second - 1];
        const long b = picks[second];
        if (m_values.contains(a) && m_values.contains(b)) {
            m_values[a * b % m_n] = coloursAdd() ? (m_values[a] + m_values[b]) % d : m_values[a] * m_values[b] % n;
        } else if (a == b && d == 2) {
            m_values[a * b % m_n] = ZZ(0);
        }
    }
}

} // namespace movalab
