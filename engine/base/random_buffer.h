#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace movalab::inline base {

/// Holds random bytes that were fetched ahead, since one large request to a generator costs far less than many small
/// ones. Each byte is handed out once, and is then erased, so the buffer never tells what was drawn from it.
class RandomBuffer {
public:
    static constexpr std::size_t capacity = 16384;

    /// The calling thread's own buffer. Bytes that are left in it when the thread ends were never used, so they are no
    /// secret.
    [[nodiscard]] static RandomBuffer& ofThisThread()
    {
        constinit thread_local RandomBuffer buffer;
        return buffer;
    }

    /// Fills `bytes` from the buffer. Whenever the buffer is empty, generate(span) must fill it or throw.
    template <class Generate>
    void take(std::span<std::uint8_t> bytes, const Generate& generate)
    {
        while (!bytes.empty()) {
            if (m_unread == 0) {
                generate(std::span<std::uint8_t>(m_bytes));
                m_unread = capacity;
            }
            const auto taken = std::span(m_bytes).last(m_unread).first(std::min(m_unread, bytes.size()));
            std::ranges::copy(taken, bytes.begin());
            std::ranges::fill(taken, std::uint8_t{0});
            m_unread -= taken.size();
            bytes = bytes.subspan(taken.size());
        }
    }

    /// Erases the bytes that have not been handed out.
    void discard()
    {
        m_bytes.fill(0);
        m_unread = 0;
    }

private:
    std::array<std::uint8_t, capacity> m_bytes{};
    std::size_t m_unread = 0;
};

} // namespace movalab::inline base
