#include "app/hall/open_hall.h"
#include "app/hall/phone.h"
#include "hall/page_files.h"
#include "storage/key_file.h"
#include "support/suite.h"
#include "text/request_text.h"

namespace movalab::test {

/// A run from a phone has every safeguard of a run over TCP, and survives a lost reply.
class WebRunsTest : public QObject {
    Q_OBJECT

    using Status = RequestRecord::Status;

    static Phone joined(const OpenHall& open, const char* from = "127.0.0.1")
    {
        Phone phone(open.port(), QHostAddress(fromUtf8(from)));
        phone.join(u"Alice"_s);
        return phone;
    }

    static QByteArray requestLine(const OpenHall& open, const mova::Inquiry& inquiry)
    {
        return encodeLine(mova::Verifier(open.key(), inquiry, systemRandom()).start());
    }

private slots:
    void theSamplesAreConfirmedAndDenied_data() { addKindRows(); }
    void theSamplesAreConfirmedAndDenied()
    {
        const OpenHall open(toySigner(currentKind(), 256));
        Phone phone = joined(open);
        const QJsonArray documents = phone.activity().value(u"documents").toArray();
        QCOMPARE(documents.size(), 4);
        for (qsizetype index = 0; index < documents.size(); ++index) {
            QCOMPARE(
                phone.play("check", open.key(), Phone::inquiryAbout(documents[index], mova::defaultRounds(open.key()))),
                hall::sampleDocuments().at(index).isTrue ? mova::Outcome::Confirmed : mova::Outcome::Denied);
        }
        QCOMPARE(open.hall.attendance().present().front()->checks.size(), 4);
    }

    void aRepeatGetsTheStoredReplyAndAnotherChallengeGetsNone()
    {
        const OpenHall open;
        Phone phone = joined(open);
        const mova::Inquiry inquiry = trueInquiry(open.signer, 20);
        mova::Verifier verifier(open.key(), inquiry, systemRandom());
        mova::Verifier rewinder(open.key(), inquiry, systemRandom());
        const QByteArray run = phone.newRun("check");
        std::optional<mova::Message> message = verifier.start();
        std::optional<mova::Message> other = rewinder.start();
        for (int move = 0; message && other; ++move) {
            const QByteArray path = run + QByteArray::number(move);
            phone.send(path, encodeLine(*message));
            QTRY_VERIFY(phone.line().hasReply());
            phone.reconnect();
            const WebReply reply = phone.post(path, *message);
            QCOMPARE(phone.post(path, *other).body, "other-message");
            QCOMPARE(phone.post(path, *message).body, reply.body);
            message = verifier.receive(Phone::messageIn(reply));
            other = rewinder.receive(Phone::messageIn(reply));
        }
        QCOMPARE(verifier.outcome(), mova::Outcome::Confirmed);
        QVERIFY(std::ranges::all_of(open.records, [](const RequestRecord& record) { return record.number == 1; }));
        QCOMPARE(open.countOf(Status::Confirmed), 1);
    }

    void theEnvelopeStaysShutForOtherCoinsAndForMovesOutOfTurn()
    {
        const OpenHall open;
        Phone phone = joined(open);
        mova::Verifier verifier(open.key(), trueInquiry(open.signer, 20), systemRandom());
        const QByteArray run = phone.newRun("check");
        const mova::Message claim = Phone::messageIn(phone.post(run + '0', verifier.start()));
        const mova::Message challenge = verifier.receive(claim).value_or(mova::Abort{});
        QCOMPARE(phone.post(run + '2', challenge).body, "out-of-turn");
        QCOMPARE(phone.post(run + '3', challenge).status, 404);
        const mova::Message commitment = Phone::messageIn(phone.post(run + '1', challenge));
        const mova::Message coins = verifier.receive(commitment).value_or(mova::Abort{});
        auto otherCoins = std::get<mova::Coins>(coins);
        std::swap(otherCoins.r.front(), otherCoins.r.back());
        QCOMPARE(phone.post(run + '2', otherCoins).body, encodeLine(mova::Abort{}));
        QCOMPARE(phone.post(run + '2', coins).body, "other-message");
    }

    void aBodyIsOneMessage()
    {
        const OpenHall open;
        Phone phone = joined(open);
        mova::Verifier verifier(open.key(), trueInquiry(open.signer, 20), systemRandom());
        const QByteArray run = phone.newRun("check");
        const QByteArray challenge = encodeLine(
            verifier.receive(Phone::messageIn(phone.post(run + '0', verifier.start()))).value_or(mova::Abort{}));
        QCOMPARE(phone.ask(run + '1', challenge + challenge).body, encodeLine(mova::Abort{}));
    }

    void noStudentReachesAnothersRun()
    {
        const OpenHall open;
        Phone alice = joined(open);
        Phone bob = joined(open);
        mova::Verifier verifier(open.key(), trueInquiry(open.signer, 20), systemRandom());
        const QByteArray run = alice.newRun("check");
        const mova::Message request = verifier.start();
        const WebReply claim = alice.post(run + '0', request);
        const mova::Message challenge = verifier.receive(Phone::messageIn(claim)).value_or(mova::Abort{});
        QCOMPARE(bob.post(run + '1', challenge).body, "run-over");
        bob.reconnect();
        QVERIFY(bob.post(run + '0', request).body != claim.body); // it is a run of his own, with a new nonce
        QVERIFY(std::holds_alternative<mova::Commitment>(Phone::messageIn(alice.post(run + '1', challenge))));
        QCOMPARE(Phone(open.port()).post(run + '1', challenge).body, "not-joined");
    }

    void aRunWaitsForApproval()
    {
        OpenHall open;
        open.server.setAsksFirst(true);
        Phone phone = joined(open);
        for (const bool isApproved : {false, true}) {
            phone.send(phone.newRun("check") + '0', requestLine(open, trueInquiry(open.signer, 1)));
            QTRY_COMPARE(open.server.waitingCount(), 1);
            QCOMPARE(askerText(open.records.back()), u"127.0.0.1, student 1"_s);
            QCOMPARE(open.hall.publication()->service->budget->state().spent, 0);
            open.server.decideAll(isApproved);
            QCOMPARE(phone.line().nextReply().json().value(u"type"), isApproved ? u"claim"_s : u"refuse"_s);
        }
    }

    void theBudgetChargesThePhonesOwnAddress()
    {
        // Loopback has no share of its own, so the hall is given a line that names another address.
        OpenHall open;
        const std::shared_ptr<Budget> budget = open.hall.publication()->service->budget;
        budget->setTotal(4);
        std::vector<QString> replies;
        std::ignore = open.hall.join(QByteArray(32, 'a'), u"Alice"_s, u"192.0.2.9"_s);
        for (long document = 0; document < 2; ++document) {
            HttpExchange exchange({.method = "POST",
                                   .path = "/api/check/run" + QByteArray::number(qint64{document}) + "/0",
                                   .authorization = "Bearer " + QByteArray(32, 'a'),
                                   .body = requestLine(open, trueInquiry(open.signer, 1, document)),
                                   .peer = QHostAddress(u"192.0.2.9"_s)});
            connect(&exchange, &HttpExchange::responded, this,
                    [&](const HttpResponse& response) { replies.push_back(QString::fromUtf8(response.body)); });
            open.site.handle(exchange);
            QTRY_COMPARE(std::ssize(replies), document + 1);
        }
        QVERIFY(replies[0].contains(u"confirm") && replies[1].contains(u"budget"));
        QCOMPARE(budget->state().spent, 1);

        Phone phone = joined(open, "127.0.0.7");
        QCOMPARE(phone.play("check", open.key(), trueInquiry(open.signer, 1)), mova::Outcome::Confirmed);
        QCOMPARE(open.records.back().address, u"127.0.0.7"_s);
    }

    void theRepliesAreHeldBack()
    {
        OpenHall open;
        const std::chrono::milliseconds measured(150);
        open.changeService([&](SignerService& service) { service.delays = {measured, measured}; });
        Phone phone = joined(open);
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(phone.play("check", open.key(), trueInquiry(open.signer, 1)), mova::Outcome::Confirmed);
        QVERIFY(clock.elapsed() >= 4 * measured.count());
    }

    void aRunWaitsInTheQueueAndASilentOneIsDropped()
    {
        const OpenHall open(toySigner("legendre", 64), {.timeout = std::chrono::milliseconds(1500), .roomBytes = 1});
        Phone sleeper = joined(open);
        mova::Verifier verifier(open.key(), trueInquiry(open.signer, 20), systemRandom());
        const QByteArray run = sleeper.newRun("check");
        const mova::Message claim = Phone::messageIn(sleeper.post(run + '0', verifier.start()));
        QCOMPARE(joined(open).play("check", open.key(), trueInquiry(open.signer, 1)), mova::Outcome::Confirmed);
        QCOMPARE(open.countOf(Status::Silent), 1); // the other run could start only after that
        QCOMPARE(sleeper.post(run + '1', verifier.receive(claim).value_or(mova::Abort{})).body, "run-over");
    }

    void aMessageMayBeNoLongerThanItsRunNeeds()
    {
        const OpenHall open;
        Phone phone = joined(open);
        const QByteArray run = phone.newRun("check");
        QCOMPARE(phone.ask(run + '0', requestLine(open, trueInquiry(open.signer, 21))).body, "not-now");
        QCOMPARE(phone.ask(run + '0', encodeLine(KeyRequest{})).status, 400);
        QCOMPARE(phone.ask(run + '0', requestLine(open, trueInquiry(open.signer, 1))).status, 200);
        QCOMPARE(phone.ask(run + '1', QByteArray(50'000, ' ')).status, 413);
        phone.reconnect();
        QCOMPARE(phone.ask("/api/join", QByteArray(5000, ' ')).status, 413);
    }

    void nothingIsServedButThePageAndThePublicKey()
    {
        const OpenHall open;
        Phone phone = joined(open);
        for (const char* path :
             {"/../resources/example-key.smova", "/example-key.smova", "/:/example-key.smova", "//etc/passwd",
              "/page/../../example-key.smova", "/%2e%2e/words.txt", "/page/", "/api/"}) {
            QCOMPARE(phone.ask(path).status, 404);
        }
        const QByteArray keyPath = "/api/key/" + hex(open.key().id().bytes).toLatin1();
        QCOMPARE(phone.ask(keyPath).json(), toJson(open.key()));
        QCOMPARE(WebVisitor(open.port()).request("GET", keyPath).body, "no-token");
        const QJsonObject document = phone.activity().value(u"documents").toArray().first().toObject();
        QCOMPARE(document.keys(), (QStringList{u"symbols"_s, u"text"_s, u"words"_s}));

        qsizetype pageBytes = 0;
        for (const auto& [path, file] : hall::pageFiles().asKeyValueRange()) {
            QCOMPARE(phone.ask(path).body, file.body);
            QVERIFY2(!file.body.contains("https://"), path.constData());
            pageBytes += file.body.size();
        }
        QVERIFY(pageBytes < 200'000);
    }
};

MOVALAB_SUITE(WebRunsTest);

} // namespace movalab::test

#include "web_runs_test.moc"
