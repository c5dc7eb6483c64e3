#include "base/random.h"
#include "base/tuned/counter_hashes.h"
#include "support/suite.h"

namespace movalab::test {

class CounterHashesTest : public QObject {
    Q_OBJECT

    static Bytes byDefinition(const Digest& key, std::uint32_t first, std::uint32_t count)
    {
        Bytes hashes;
        for (std::uint32_t k = 0; k < count; ++k) {
            const Digest hash = Sha256().update(key.bytes).update(bigEndian32(first + k)).finish();
            hashes.insert(hashes.end(), hash.bytes.begin(), hash.bytes.end());
        }
        return hashes;
    }

private slots:
    void everyPathGivesOpenSslsHashes()
    {
        for (const Instructions instructions : {Instructions::Portable, bestInstructions()}) {
            for (const std::uint32_t first : {0U, 255U, 0x01020304U, 0xfffffffdU}) {
                for (std::uint32_t count = 0; count < 10; ++count) {
                    const Digest key = taggedHash("test", static_cast<long>(count));
                    Bytes hashes(count * key.bytes.size());
                    sha256OfCounters(key, first, hashes, instructions);
                    QCOMPARE(hashes, byDefinition(key, first, count));
                }
            }
        }
    }

    void aStreamMixesWholeBlocksAndPieces()
    {
        const Bytes expected = byDefinition(taggedHash("test"), 0, 12);
        for (std::size_t cut = 0; cut < 200; ++cut) {
            HashStream stream("test");
            Bytes bytes(expected.size());
            stream.fill(std::span(bytes).first(cut));
            stream.fill(std::span(bytes).subspan(cut, 100));
            stream.fill(std::span(bytes).subspan(cut + 100));
            QCOMPARE(bytes, expected);
        }
    }
};

MOVALAB_SUITE(CounterHashesTest);

} // namespace movalab::test

#include "counter_hashes_test.moc"
