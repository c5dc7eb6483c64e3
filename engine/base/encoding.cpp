#include "base/encoding.h"

#include <algorithm>

namespace movalab {

void Fields::add(std::string_view text)
{
    addBody({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

void Fields::add(const ZZ& value)
{
    const long length = NTL::NumBytes(value);
    Bytes body(length);
    NTL::BytesFromZZ(body.data(), value, length);
    std::ranges::reverse(body);
    addBody(body);
}

void Fields::addBody(ByteView body)
{
    std::ranges::copy(bigEndian32(static_cast<std::uint32_t>(body.size())), std::back_inserter(m_encoded));
    m_encoded.insert(m_encoded.end(), body.begin(), body.end());
}

} // namespace movalab
