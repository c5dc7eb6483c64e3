#include "base/random.h"
#include "support/files.h"
#include "support/suite.h"
#include "workflow/document.h"
#include "workflow/tuned/stream_hashing.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

#include <thread>

namespace movalab::test {

class StreamHashingTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t mebibyte = std::size_t{1} << 20;

    Bytes m_stream = Bytes(11 * mebibyte + 5);

    /// Reads `rest` in pieces of at most this length, as a pipe may deliver them.
    static BlockReader readerOf(ByteView& rest, std::size_t pieceLength)
    {
        return [&rest, pieceLength](std::span<std::uint8_t> block) {
            const ByteView piece = rest.first(std::min({rest.size(), block.size(), pieceLength}));
            std::ranges::copy(piece, block.begin());
            rest = rest.subspan(piece.size());
            return piece.size();
        };
    }

private slots:
    void initTestCase() { HashStream("test").fill(m_stream); }

    void aStreamOfAnyLengthGetsItsDigest()
    {
        for (const std::size_t length :
             {std::size_t{0}, std::size_t{1}, mebibyte, mebibyte + 1, 2 * mebibyte, m_stream.size()}) {
            for (const std::size_t pieceLength : {std::size_t{4099}, m_stream.size()}) {
                ByteView rest = ByteView(m_stream).first(length);
                const Digest expected = sha256(rest);
                Sha256 hash;
                hashWhileReading(hash, readerOf(rest, pieceLength));
                QVERIFY(hash.finish() == expected);
            }
        }
    }

    void onlyTheCallerReadsAndNeverPastTheEnd()
    {
        // A terminal would wait for more input if it were read again after its end.
        for (const std::size_t length : {std::size_t{10}, m_stream.size()}) {
            ByteView rest = ByteView(m_stream).first(length);
            const BlockReader read = readerOf(rest, length);
            int ends = 0;
            bool isElsewhere = false;
            Sha256 hash;
            hashWhileReading(hash, [&, caller = std::this_thread::get_id()](std::span<std::uint8_t> block) {
                isElsewhere = isElsewhere || std::this_thread::get_id() != caller;
                ends += rest.empty() ? 1 : 0;
                return read(block);
            });
            QCOMPARE(ends, 1);
            QVERIFY(!isElsewhere);
        }
    }

    void aFailedReadStopsTheWork()
    {
        for (const std::size_t length : {std::size_t{0}, mebibyte + 1, m_stream.size()}) {
            ByteView rest = ByteView(m_stream).first(length);
            const BlockReader read = readerOf(rest, length);
            const auto failAtTheEnd = [&](std::span<std::uint8_t> block) {
                return rest.empty() ? throw Cancelled() : read(block);
            };
            Sha256 hash;
            QVERIFY_THROWS_EXCEPTION(Cancelled, hashWhileReading(hash, failAtTheEnd));
        }
    }

    void aLongFileIsHashedWithProgress()
    {
        const QTemporaryDir folder;
        const QByteArray content = QByteArrayView(m_stream).toByteArray();
        const Document document = altered(Document::file(put(folder.filePath(u"long"_s), content)));
        Progress progress;
        QCOMPARE(QByteArrayView(digestOf(document, progress).bytes).toByteArray(),
                 QCryptographicHash::hash(content + '!', QCryptographicHash::Sha256));
        QVERIFY(progress.fraction() == 1.0);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = digestOf(document, progress));
    }
};

MOVALAB_SUITE(StreamHashingTest);

} // namespace movalab::test

#include "stream_hashing_test.moc"
