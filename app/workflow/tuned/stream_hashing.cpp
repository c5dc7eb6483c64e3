#include "workflow/tuned/stream_hashing.h"

#include <QScopeGuard>

#include <condition_variable>
#include <future>
#include <mutex>

namespace movalab {
namespace {

/// The bytes that are hashed on the calling thread, since a short stream is not worth starting another.
constexpr std::size_t shortStreamBytes = std::size_t{1} << 20;

/// Passes blocks from a reading thread to a hashing one, in order, and reuses their memory.
class BlockRing {
public:
    /// Reads the next block as soon as there is room for it. Returns false if the stream has ended or the ring is
    /// closed.
    bool fillNext(const BlockReader& read)
    {
        if (!waitUntil([this] { return m_filled - m_hashed < blockCount; })) {
            return false;
        }
        Block& block = m_blocks.at(m_filled % blockCount);
        block.bytes.resize(blockBytes);
        block.length = read(block.bytes);
        if (block.length == 0) {
            return false;
        }
        change([this] { ++m_filled; });
        return true;
    }

    /// Hashes the next block as soon as there is one. Returns false if there is none and the ring is closed.
    bool hashNext(Sha256& hash)
    {
        if (!waitUntil([this] { return m_hashed < m_filled; })) {
            return false;
        }
        const Block& block = m_blocks.at(m_hashed % blockCount);
        hash.update(std::span(block.bytes).first(block.length));
        change([this] { ++m_hashed; });
        return true;
    }

    /// Ends all waiting, now and later.
    void close()
    {
        change([this] { m_isClosed = true; });
    }

private:
    static constexpr std::size_t blockBytes = std::size_t{1} << 18;
    static constexpr std::size_t blockCount = 8;

    struct Block {
        Bytes bytes;
        std::size_t length = 0;
    };

    /// Waits until the condition holds or the ring is closed, and returns whether it holds.
    template <class Condition>
    bool waitUntil(const Condition& holds)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return holds() || m_isClosed; });
        return holds();
    }

    template <class Change>
    void change(const Change& apply)
    {
        {
            const std::scoped_lock lock(m_mutex);
            apply();
        }
        m_changed.notify_one();
    }

    std::array<Block, blockCount> m_blocks;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    // Each count is changed by one thread only, which may therefore read it without the lock.
    std::uint64_t m_filled = 0;
    std::uint64_t m_hashed = 0;
    bool m_isClosed = false;
};

/// Hashes the start of the stream, and returns whether more may follow.
bool hashStart(Sha256& hash, const BlockReader& read)
{
    Bytes block(std::size_t{1} << 16);
    for (std::size_t done = 0; done <= shortStreamBytes;) {
        const std::size_t length = read(block);
        if (length == 0) {
            return false;
        }
        hash.update(std::span(block).first(length));
        done += length;
    }
    return true;
}

} // namespace

void hashWhileReading(Sha256& hash, const BlockReader& read)
{
    if (!hashStart(hash, read)) {
        return;
    }
    // The second thread hashes and never reads, so waiting for it to end cannot hang on a pipe that has gone quiet.
    // Whichever thread stops, for whatever reason, closes the ring so that the other stops too.
    BlockRing ring;
    std::future<void> hashing = std::async(std::launch::async, [&] {
        const auto closing = qScopeGuard([&ring] { ring.close(); });
        while (ring.hashNext(hash)) {
        }
    });
    {
        const auto closing = qScopeGuard([&ring] { ring.close(); });
        while (ring.fillNext(read)) {
        }
    }
    hashing.get();
}

} // namespace movalab
