#include "base/random.h"
#include "base/random_buffer.h"
#include "support/suite.h"

#include <set>
#include <thread>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace movalab::test {

class RandomBufferTest : public QObject {
    Q_OBJECT

    static bool holds(const RandomBuffer& buffer, ByteView bytes)
    {
        const ByteView memory(reinterpret_cast<const std::uint8_t*>(&buffer), sizeof buffer);
        return !std::ranges::search(memory, bytes).empty();
    }

private slots:
    void handsOutEachByteOnceAndInOrder()
    {
        Bytes expected(4 * RandomBuffer::capacity);
        HashStream("test").fill(expected);
        HashStream stream("test");
        RandomBuffer buffer;
        Bytes taken(expected.size());
        std::span<std::uint8_t> rest = taken;
        for (const std::size_t length : {std::size_t{0}, std::size_t{1}, RandomBuffer::capacity - 1, std::size_t{7},
                                         2 * RandomBuffer::capacity, RandomBuffer::capacity - 7}) {
            buffer.take(rest.first(length), [&stream](std::span<std::uint8_t> bytes) { stream.fill(bytes); });
            rest = rest.subspan(length);
        }
        QVERIFY(taken == expected);
    }

    void erasesWhatItHandsOutOrDiscards()
    {
        Bytes first(32);
        HashStream("test").fill(first);
        RandomBuffer buffer;
        Bytes taken(16);
        buffer.take(taken, [](std::span<std::uint8_t> bytes) { HashStream("test").fill(bytes); });
        QVERIFY(!holds(buffer, taken));
        QVERIFY(holds(buffer, ByteView(first).last(16)));
        buffer.discard();
        QVERIFY(!holds(buffer, ByteView(first).last(16)));
    }

    void handsOutNothingAfterAFailedRefill()
    {
        RandomBuffer buffer;
        Bytes taken(16);
        for (int attempt = 0; attempt < 2; ++attempt) {
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, buffer.take(taken, [](std::span<std::uint8_t> /*bytes*/) {
                throw std::runtime_error("no entropy");
            }));
        }
    }

    void eachThreadHasItsOwnBuffer()
    {
        const RandomBuffer* const own = &RandomBuffer::ofThisThread();
        bool isShared = true;
        std::jthread([&] { isShared = &RandomBuffer::ofThisThread() == own; }).join();
        QVERIFY(!isShared);
    }

    void threadsNeverDrawTheSameBytes()
    {
        std::vector drawn(4, std::vector<Digest>(20'000));
        std::vector<std::jthread> threads;
        threads.reserve(drawn.size());
        for (std::vector<Digest>& digests : drawn) {
            threads.emplace_back(
                [&digests] { std::ranges::generate(digests, [] { return systemRandom().draw<Digest>(); }); });
        }
        threads.clear();
        std::set<Digest> different{Digest{}};
        for (const std::vector<Digest>& digests : drawn) {
            different.insert(digests.begin(), digests.end());
        }
        QCOMPARE(different.size(), 1U + 4 * 20'000);
    }

    void aChildProcessDrawsOtherBytes()
    {
#ifdef _WIN32
        QSKIP("Windows has no fork().");
#else
        // The buffer could be empty at one of the forks, but not at both.
        for (int attempt = 0; attempt < 2; ++attempt) {
            std::ignore = systemRandom().draw<Digest>();
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            const auto own = systemRandom().draw<Digest>();
            if (child == 0) {
                _exit(write(ends[1], own.bytes.data(), own.bytes.size()) < 0 ? 1 : 0);
            }
            close(ends[1]);
            Digest childs;
            QCOMPARE(read(ends[0], childs.bytes.data(), childs.bytes.size()), std::ssize(childs.bytes));
            close(ends[0]);
            QCOMPARE(waitpid(child, nullptr, 0), child);
            QVERIFY(childs != own && childs != Digest{});
        }
#endif
    }

    void aNumberIsTheStreamsNextBytesInRange()
    {
        for (const long bits : {1, 2, 8, 9, 63, 64, 65, 2048, 4096, 4097, 4224}) {
            for (const long offset : {-1, 0, 1}) {
                const ZZ bound = NTL::power2_ZZ(bits) + offset;
                const long length = NTL::NumBits(bound - 1);
                HashStream stream("test");
                HashStream twin("test");
                for (int draw = 0; draw < 8; ++draw) {
                    ZZ expected = bound;
                    for (Bytes bytes((length + 7) / 8); expected >= bound;) {
                        twin.fill(bytes);
                        expected = NTL::trunc_ZZ(integerFrom(bytes), length);
                    }
                    QCOMPARE(stream.below(bound), expected);
                }
            }
        }
    }
};

MOVALAB_SUITE(RandomBufferTest);

} // namespace movalab::test

#include "random_buffer_test.moc"
