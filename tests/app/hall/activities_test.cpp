#include "app/hall/open_hall.h"
#include "app/hall/phone.h"
#include "hall/hall_export.h"
#include "hall/simulated_students.h"
#include "storage/table.h"
#include "support/suite.h"
#include "teaching/lessons/course.h"

namespace movalab::test {

/// Who gets into the hall, and the rules of its activities.
class ActivitiesTest : public QObject {
    Q_OBJECT

    static hall::Question sampleQuestion()
    {
        hall::Question question = hall::typedQuestion(u"2 + 2?"_s, {u"3"_s, {}, u"4"_s}, 2);
        question.explanation = Prose(u"Count your fingers."_s);
        return question;
    }

private slots:
    void nicknamesAreOneVisibleLineAndAllDiffer()
    {
        const OpenHall open;
        const auto nameFor = [&open](const QString& typed) {
            Phone phone(open.port());
            const WebReply reply = phone.join(typed);
            return reply.status == 200 ? phone.state().value(u"nickname").toString() : QString::fromUtf8(reply.body);
        };
        QCOMPARE(nameFor(u" Alice\r\n"_s), u"Alice"_s);
        QCOMPARE(nameFor(u"\uFEFFalice\u202E\u001B"_s), u"alice 2"_s);
        QCOMPARE(nameFor(u"<b>Zoe\u0308</b>"_s), u"<b>Zoë</b>"_s);
        QCOMPARE(nameFor(u'x' + QString(20, u'\u0316')), u"x\u0316\u0316"_s);
        for (const QString& typed : {QString(), u"\u200B \u200D"_s, QString(25, u'a')}) {
            QCOMPARE(nameFor(typed), u"bad-nickname"_s);
        }
        QCOMPARE(Phone(open.port()).ask("/api/join", "[").status, 400);
    }

    void theLecturerRenamesRemovesAndClosesTheDoor()
    {
        OpenHall open;
        Phone alice(open.port());
        alice.join(u"Alice"_s);
        alice.join(u"Alice again"_s);
        QCOMPARE(open.hall.attendance().present().size(), 1);

        alice.send("/api/state/" + alice.state().value(u"revision").toString().toLatin1());
        QTest::qWait(100);
        QVERIFY(!alice.line().hasReply());
        open.hall.rename(1, u"Bob"_s);
        QCOMPARE(alice.line().nextReply().json().value(u"nickname"), u"Bob"_s);
        QVERIFY_THROWS_EXCEPTION(UserError, open.hall.rename(1, u" "_s));

        open.hall.setDoorOpen(false);
        QCOMPARE(Phone(open.port()).join(u"Late"_s).body, "door-closed");
        QCOMPARE(alice.play("check", open.key(), trueInquiry(open.signer, 1)), mova::Outcome::Confirmed);
        open.hall.setDoorOpen(true);
        open.hall.remove(1);
        QCOMPARE(alice.join(u"Alice"_s).body, "removed");
        QCOMPARE(alice.play("check", open.key(), trueInquiry(open.signer, 1)), mova::Outcome::Unfinished);
    }

    void aFullHallFreesTheSeatOfARemovedStudent()
    {
        OpenHall open;
        for (std::size_t count = 0; count < hall::Attendance::mostStudents; ++count) {
            open.hall.join(QByteArray::number(count), QString::number(count), {});
        }
        QCOMPARE(Phone(open.port()).join(u"Late"_s).body, "full");
        open.hall.remove(7);
        QCOMPARE(Phone(open.port()).join(u"Late"_s).status, 200);
        QCOMPARE(open.hall.attendance().all().size(), hall::Attendance::mostStudents);
    }

    void falseWordsAreFalseAndStayTheSame()
    {
        const OpenHall open(toySigner("legendre", 64, 1)); // with one bit, a random signature is true half the time
        for (int number = 0; number < 20; ++number) {
            const auto published = [&] {
                return hall::publish(open.hall.publication()->service, {{QString::number(number), false}})
                    .documents.front();
            };
            QVERIFY(published().symbols != open.signer.sign(published().digest).symbols);
            QCOMPARE(published().id, published().id);
        }
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = hall::publish(open.hall.publication()->service, {{u" "_s}}));
    }

    void aStudentGetsOneTryInEachRoundAndTheProjectorAgreesWithThePhone()
    {
        OpenHall open;
        Phone phone(open.port());
        phone.join(u"Alice"_s);
        const hall::Student& alice = *open.hall.attendance().present().front();
        open.hall.setActivity(hall::Activity::Liar);
        std::set<mova::Outcome> seen;
        while (seen.size() < 2) {
            open.hall.startLiarGame(hall::publishLie());
            const mova::PublicKey& key = open.hall.liarGame()->lie.key();
            const mova::Inquiry lie = Phone::inquiryAbout(phone.activity().value(u"document"), {1, 1});
            QCOMPARE(phone.play("liar", key, {digestNumber(1), lie.symbols, {1, 1}}), mova::Outcome::Unfinished);
            QCOMPARE(phone.play("liar", key, {lie.digest, lie.symbols, {2, 1}}), mova::Outcome::Unfinished);
            const mova::Outcome outcome = phone.play("liar", key, lie);
            QCOMPARE(outcome, alice.liar.hasCaught ? mova::Outcome::WrongAnswer : mova::Outcome::Confirmed);
            QCOMPARE(phone.play("liar", key, lie), mova::Outcome::Unfinished);
            QCOMPARE(phone.activity().value(u"played"), 1);
            open.hall.openNextRound();
            QCOMPARE(phone.play("liar", key, lie) == mova::Outcome::Unfinished, outcome == mova::Outcome::WrongAnswer);
            seen.insert(outcome);
        }
        // The lecturer's own key neither lies, nor answers during this activity.
        QCOMPARE(phone.play("liar", open.key(), falseInquiry(open.signer, 1)), mova::Outcome::Unfinished);
        QCOMPARE(phone.play("check", open.key(), trueInquiry(open.signer, 1)), mova::Outcome::Unfinished);
    }

    void onlyAThrowAwayKeyMayLie()
    {
        SignerService service = *hall::publishLie().service;
        service.signer = registry::makeSigner(
            std::make_shared<mova::SecretKey>(mova::SecretKey::generate({registry::kindNamed("legendre").kind, 64})));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, SignerSession(std::make_shared<SignerService>(service), {}, false));
    }

    void aboutHalfOfTheSimulatedStudentsCatchTheLiarInEachRound()
    {
        OpenHall open;
        hall::SimulatedStudents simulated(open.hall, std::chrono::milliseconds(40));
        open.hall.startLiarGame(hall::publishLie());
        open.hall.setActivity(hall::Activity::Liar);
        constexpr int count = 400;
        simulated.add(count);
        const auto finished = [&open] {
            return open.countOf(RequestRecord::Status::Caught) + open.countOf(RequestRecord::Status::Fooled);
        };
        QTRY_COMPARE_WITH_TIMEOUT(finished(), count, 60'000);
        const long fooled = open.countOf(RequestRecord::Status::Fooled);
        QVERIFY2(std::abs(fooled - count / 2) < 60, qPrintable(QString::number(fooled))); // six standard deviations
        open.hall.openNextRound();
        QTRY_COMPARE_WITH_TIMEOUT(finished(), count + fooled, 60'000);
        simulated.removeAll();
        QVERIFY(open.hall.attendance().all().empty());
    }

    void theAnswerAndTheVotesStaySecretUntilTheyAreRevealed()
    {
        OpenHall open;
        Phone alice(open.port());
        Phone bob(open.port());
        alice.join(u"Alice"_s);
        bob.join(u"Bob"_s);
        open.hall.ask(sampleQuestion());
        QCOMPARE(alice.vote(1, 0).body, "not-now");
        open.hall.setActivity(hall::Activity::Vote);
        QCOMPARE(alice.vote(1, 0).status, 200);
        QCOMPARE(alice.vote(1, 1).status, 200);
        QCOMPARE(bob.vote(1, 2).body, "not-now");
        QCOMPARE(bob.vote(2, 0).body, "not-now");
        QCOMPARE(bob.vote(1, -1).status, 400);
        QCOMPARE(bob.activity().value(u"question").toObject().keys(),
                 (QStringList{u"choices"_s, u"context"_s, u"number"_s, u"prompt"_s}));
        open.hall.revealVotes();
        QCOMPARE(bob.vote(1, 0).body, "not-now");
        const QJsonValue result = bob.activity().value(u"question")[u"result"];
        QCOMPARE(result[u"counts"], (QJsonArray{0, 1}));
        QCOMPARE(result[u"right"], 1);
        open.hall.ask(sampleQuestion());
        QCOMPARE(open.hall.voteCounts(), (std::vector<long>{0, 0}));
    }

    void everyQuestionOfTheCourseReachesThePhonesWithItsFormulas()
    {
        std::size_t count = 0;
        for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
            for (const hall::Question& question : hall::questionsIn(entry.path)) {
                const QByteArray json = QJsonDocument(hall::paragraphsOf(question.prompt)).toJson();
                QCOMPARE(json.count("\"mathml\""), question.prompt.formulas().size());
                QVERIFY(question.right && !json.contains("**"));
                ++count;
            }
        }
        QVERIFY(count > 30);
        const QString typed = uR"(<i>$5$</i> *a* ![b](c) \ &amp; `d`)"_s;
        QCOMPARE(Prose::plain(typed).plainText(), typed);
        const QJsonArray paragraph{QJsonObject{{u"text"_s, typed}}};
        QCOMPARE(hall::paragraphsOf(Prose::plain(typed)).first(), paragraph);
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = hall::typedQuestion(u"?"_s, {u"a"_s, u" "_s}, {}));
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = hall::typedQuestion(u"?"_s, {u"a"_s, u"b"_s, {}}, 2));
    }

    void theExportSaysWhoDidWhatAndHoldsNoFormula()
    {
        OpenHall open;
        Phone phone(open.port());
        phone.join(u"=1+1,\"x\""_s);
        std::ignore =
            phone.play("check", open.key(), Phone::inquiryAbout(phone.activity().value(u"documents")[1], {20, 20}));
        open.hall.ask(sampleQuestion());
        open.hall.setActivity(hall::Activity::Vote);
        phone.vote(1, 0);
        phone.vote(1, 1);
        hall::SimulatedStudents simulated(open.hall);
        simulated.add(1);
        const Table table = tableFromText(QString::fromUtf8(hall::attendanceCsv(open.hall.attendance())));
        QCOMPARE(table.rows.size(), 5);
        QCOMPARE(table.rows[1].cells.mid(0, 5),
                 (QStringList{u"1"_s, u"'=1+1,\"x\""_s, u"no"_s, u"no"_s, u"127.0.0.1"_s}));
        QCOMPARE(table.rows[2].cells.mid(6), (QStringList{u"check"_s, hall::sampleDocuments()[1].text, u"denied"_s}));
        QCOMPARE(table.rows[3].cells.mid(6), (QStringList{u"vote"_s, u"2 + 2?"_s, u"B: 4"_s, u"yes"_s}));
        QCOMPARE(table.rows[4].cells.mid(1, 2), (QStringList{u"Sim 1"_s, u"yes"_s}));
    }
};

MOVALAB_SUITE(ActivitiesTest);

} // namespace movalab::test

#include "activities_test.moc"
