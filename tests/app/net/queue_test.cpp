#include "app/cli/command_line.h"
#include "app/net/loopback.h"
#include "mova/protocol/conversation.h"
#include "mova/protocol/honest_prover.h"
#include "net/listening.h"
#include "storage/wire_line.h"
#include "support/suite.h"
#include "support/toy_keys.h"

#include <QLockFile>

#include <thread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace movalab::test {

/// A server without room makes honest verifiers wait, and lets nobody else keep them waiting for ever.
class QueueTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;
    const mova::Signer m_signer = toySigner("legendre", 512);

    std::shared_ptr<const SignerService> service() const { return prepareService(m_signer.key(), m_home->path()); }

    /// Room for one run at a time, and short times.
    static ServerLimits oneAtATime() { return {.timeout = 6s, .grace = 200ms, .stall = 1s, .roomBytes = 1}; }

    QByteArray requestLine(long document = 0) const
    {
        const mova::Inquiry inquiry = falseInquiry(m_signer, 20, document);
        return encodeLine(
            mova::Request{m_signer.publicKey().id(), inquiry.digest, inquiry.symbols, inquiry.rounds, {}});
    }

    /// Sends what the verifier says to the peer's next message other than "wait". Returns whether the run goes on.
    static bool takeTurn(Peer& peer, mova::Verifier& verifier)
    {
        for (QByteArray line = peer.nextLine(); !line.isEmpty(); line = peer.nextLine()) {
            const WireLine read = decodeLine(line);
            if (const auto* message = std::get_if<mova::Message>(&read)) {
                const std::optional<mova::Message> reply = verifier.receive(*message);
                return reply && peer.socket.write(encodeLine(*reply)) > 0;
            }
        }
        return false;
    }

    /// Lets the peer say "wait" twenty times a second, as long as it lives.
    static void keepSayingWait(Peer& peer)
    {
        auto* timer = new QTimer(&peer.socket);
        connect(timer, &QTimer::timeout, timer, [&peer] {
            if (!peer.isClosed()) {
                peer.socket.write(encodeLine(Waiting{}));
            }
        });
        timer->start(50ms);
    }

    /// Returns how many of them got the right verdict.
    long askAtOnce(const Endpoint& endpoint, long verifiers) const
    {
        std::vector<std::future<RemoteRun>> runs(verifiers);
        for (long number = 0; number < verifiers; ++number) {
            runs[number] = asking({endpoint, 120s}, m_signer,
                                  (number % 2 == 0 ? falseInquiry : trueInquiry)(m_signer, 20, number));
        }
        long right = 0;
        for (long number = 0; number < verifiers; ++number) {
            right += awaited(std::move(runs[number])).outcome ==
                             (number % 2 == 0 ? mova::Outcome::Denied : mova::Outcome::Confirmed)
                         ? 1
                         : 0;
        }
        return right;
    }

private slots:
    void init() { m_home = std::make_unique<QTemporaryDir>(); }

    void theReservationCoversEitherProtocol_data() { addKindRows(); }
    void theReservationCoversEitherProtocol()
    {
        const mova::Signer signer = toySigner(currentKind(), 512, 64);
        for (const mova::Rounds rounds : {mova::Rounds{30, 1}, mova::Rounds{1, 30}}) {
            for (mova::Inquiry inquiry : {trueInquiry(signer, 1), falseInquiry(signer, 1)}) {
                inquiry.rounds = rounds;
                mova::Verifier verifier(signer.publicKey(), inquiry, systemRandom());
                mova::HonestProver prover(signer);
                const mova::Messages messages = mova::converse(verifier, prover);
                const qint64 sent = encodeLine(messages.at(2)).size() + encodeLine(messages.at(4)).size();
                QVERIFY(sent <= mostRunBytes(signer.publicKey(), std::get<mova::Request>(messages.front())) + 100);
            }
        }
    }

    void addressesTakeTurnsAndALargeRunIsNotOvertaken()
    {
        RunQueue queue(10);
        for (const auto& [record, address, bytes] :
             {std::tuple(1, u"a"_s, 4), {2, u"a"_s, 4}, {3, u"b"_s, 4}, {4, u"c"_s, 20}, {5, u"d"_s, 1}}) {
            queue.add(record, address, bytes);
        }
        QCOMPARE(queue.admitNext(), 1);
        QCOMPARE(queue.admitNext(), 3);
        QCOMPARE(queue.admitNext(), std::nullopt);
        queue.remove(3);
        QCOMPARE(queue.admitNext(), std::nullopt);
        queue.remove(2);
        queue.remove(1);
        QCOMPARE(queue.admitNext(), 4);
        queue.remove(4);
        QCOMPARE(queue.admitNext(), 5);
        QVERIFY(!queue.hasWaiting());
    }

    void aCrowdIsServedInTurn()
    {
        const Server server(service(), anyPort(), {.sockets = 8, .roomBytes = 400'000});
        QCOMPARE(askAtOnce(server.endpoint(), 60), 60);
    }

    void aQueuedRequestIsNotChargedAndUsesNoSecret()
    {
        const auto evaluations = std::make_shared<std::atomic<int>>();
        const mova::Signer counted(m_signer.key(), mova::pointwise([evaluations, signer = m_signer](const ZZ& x) {
                                       ++*evaluations;
                                       return signer.hom().at(x);
                                   }));
        const auto budget = std::make_shared<Budget>(m_home->path(), m_signer.publicKey());
        const Server server(std::make_shared<SignerService>(SignerService{counted, {0ns, 0ns}, budget}), anyPort(),
                            {.grace = 60s, .roomBytes = 1});
        Peer first(server, requestLine(0));
        QVERIFY(first.nextLine().contains("deny"));
        *evaluations = 0;
        Peer leaving(server, requestLine(1));
        Peer staying(server, requestLine(2));
        QCOMPARE(leaving.nextLine(), encodeLine(Waiting{}));
        QCOMPARE(staying.nextLine(), encodeLine(Waiting{}));
        QCOMPARE(std::pair(budget->state().spent, evaluations->load()), std::pair(1L, 0));

        leaving.socket.close();
        QTest::qWait(100);
        first.socket.close();
        QByteArray line = staying.nextLine();
        while (line == encodeLine(Waiting{})) {
            line = staying.nextLine();
        }
        QVERIFY(line.contains("deny"));
        QCOMPARE(budget->state().spent, 2);
    }

    void pastTheLimitAVisitorIsToldThatTheSignerIsBusy()
    {
        const Server server(service(), anyPort(), {.requests = 1});
        Peer first(server, requestLine(0));
        QVERIFY(first.nextLine().contains("deny"));
        QCOMPARE(refusalIn(awaited(asking({server.endpoint()}, m_signer, trueInquiry(m_signer, 2, 1)))),
                 mova::Refusal::Reason::Busy);
        QCOMPARE(server.service().budget->state().spent, 1);
        QVERIFY(!first.isClosed());
    }

    void aSlowVerifierLendsRoomAndStillGetsAVerdict()
    {
        const Server server(service(), anyPort(), oneAtATime());
        mova::Verifier verifier(m_signer.publicKey(), falseInquiry(m_signer, 20, 99), systemRandom());
        Peer slow(server, encodeLine(verifier.start()));
        keepSayingWait(slow);
        QTRY_VERIFY(slow.socket.canReadLine());
        QCOMPARE(askAtOnce(server.endpoint(), 4), 4);
        while (takeTurn(slow, verifier)) {
        }
        QCOMPARE(verifier.outcome(), mova::Outcome::Denied);
    }

    void aStalledRunCannotStarveTheQueue_data()
    {
        QTest::addColumn<bool>("saysWait");
        QTest::newRow("silent") << false;
        QTest::newRow("says wait") << true;
    }
    void aStalledRunCannotStarveTheQueue()
    {
        QFETCH(const bool, saysWait);
        ServerLimits limits = oneAtATime();
        limits.timeout = 600s;
        const Server server(service(), anyPort(), limits);
        mova::Verifier verifier(m_signer.publicKey(), falseInquiry(m_signer, 20, 99), systemRandom());
        Peer stalled(server, encodeLine(verifier.start()));
        QVERIFY(takeTurn(stalled, verifier) && stalled.nextLine().contains("commitment"));
        if (saysWait) {
            keepSayingWait(stalled);
        }
        QTest::qWait(1500);
        QVERIFY(!stalled.isClosed()); // nobody is waiting yet
        QCOMPARE(askAtOnce(server.endpoint(), 2), 2);
        QTRY_VERIFY(stalled.isClosed());
    }

    void idlersCannotKeepEverySocket()
    {
        for (const QByteArray& firstLine : {QByteArray(), requestLine()}) {
            const Server server(service(), anyPort(), {.timeout = 600s, .grace = 200ms, .stall = 1s, .sockets = 2});
            std::array idlers{Peer(server, firstLine), Peer(server, firstLine)};
            std::ranges::for_each(idlers, keepSayingWait);
            QTest::qWait(100);
            QCOMPARE(askAtOnce(server.endpoint(), 1), 1);
        }
    }

    void aHardLimitOnOpenFilesIsSurvived()
    {
#ifdef Q_OS_UNIX
        const CommandLine cli;
        writeObject(cli.path("k.smova"), toJson(*m_signer.key()), IfExists::Refuse);
        const Serving signer(cli, {}, [] {
            const rlimit few{64, 64};
            setrlimit(RLIMIT_NOFILE, &few);
        });
        QCOMPARE(askAtOnce(Endpoint::parse(QString::fromLatin1(signer.address)), 150), 150);
#else
        QSKIP("It needs a limit on open files.");
#endif
    }

    void aSoftLimitOnOpenFilesIsRaised()
    {
#ifdef Q_OS_UNIX
        rlimit limit{};
        getrlimit(RLIMIT_NOFILE, &limit);
        limit.rlim_cur = 100;
        setrlimit(RLIMIT_NOFILE, &limit);
        QCOMPARE(affordableSockets(300), 300);
#else
        QSKIP("It needs a limit on open files.");
#endif
    }

    void stoppingDoesNotWaitForALockedBudget()
    {
        auto server = std::make_unique<Server>(service(), anyPort());
        QLockFile lock(m_home->filePath(u"budgets/%1.log.lock"_s.arg(hex(m_signer.publicKey().id().bytes))));
        QVERIFY(lock.tryLock());
        Peer peer(*server, requestLine());
        QCOMPARE(peer.nextLine(), encodeLine(Waiting{}));
        // A server that waited for its worker would end only after this thread has freed the lock.
        const std::jthread freeing([&lock](const std::stop_token& stop) {
            for (int tick = 0; tick < 500 && !stop.stop_requested(); ++tick) {
                std::this_thread::sleep_for(10ms);
            }
            lock.unlock();
        });
        server.reset();
        QVERIFY(QFile::exists(lock.fileName()));
    }
};

MOVALAB_SUITE(QueueTest);

} // namespace movalab::test

#include "queue_test.moc"
