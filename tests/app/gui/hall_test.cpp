#include "app/gui/fitting.h"
#include "app/hall/browser.h"
#include "app/hall/phone.h"
#include "support/suite.h"
#include "workflow/signing.h"

#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace movalab::test {

/// The lecture hall as the lecturer works it, with a real browser and with other phones in the room.
class HallTest : public QObject {
    Q_OBJECT

    /// Opens the hall on a free port, and returns that port as a phone's camera reads it from the window.
    static quint16 openHall(const User& user)
    {
        user.goTo(u"Lecture hall");
        user.click(u"Options");
        qobject_cast<QSpinBox*>(user.find(u"Port"))->setValue(0);
        user.type(u"Host name", u"class.test"_s);
        user.click(u"Options");
        user.click(u"Open the hall");
        user.await(u"How to join", u"QR code of http://class.test:");
        return static_cast<quint16>(QUrl(scannedCode(user)).port());
    }

    static QString scannedCode(const User& user)
    {
        std::ignore = user.overflow(); // waits for the layout
        const QString picture = user.path(u"screen.png"_s);
        user.window().grab().save(picture);
        QProcess scanner;
        scanner.start(u"zbarimg"_s, {u"--quiet"_s, u"--raw"_s, u"--nodbus"_s, picture});
        scanner.waitForFinished();
        return QString::fromUtf8(scanner.readAllStandardOutput()).trimmed();
    }

    static QTreeWidget& listNamed(const User& user, QStringView name)
    {
        return *qobject_cast<QTreeWidget*>(user.find(name));
    }

private slots:
    void aLectureWithARealBrowser()
    {
        const User user;
        const Browser phone;
        const quint16 port = openHall(user);
        phone.open(scannedCode(user));
        phone.await(u"Join the lecture"_s);
        QCOMPARE(phone.faults(u"join"_s), QString());
        phone.join(port, u"<b>Alice</b>"_s);
        user.await(u"How to join", u"<b>Alice</b>: in the hall");

        user.click(u"Check my signature");
        QCOMPARE(scannedCode(user), u"http://class.test:%1/"_s.arg(port));
        phone.tap(u"Ask the signer"_s, u"The parcel"_s);
        phone.await(u"Denied"_s);
        user.await(u"Who has checked what", u"Denied: 1 <b>Alice</b>: Denied");
        user.click(u"Hide verdicts");
        user.await(u"Who has checked what", u"Checked: 1 <b>Alice</b>: has checked it");
        QVERIFY(!user.read(u"Who has checked what").contains(u"Denied"));

        user.click(u"Catch the liar");
        for (int round = 1; !phone.text().contains(u"Caught him!"); ++round) {
            phone.tap(u"Toss my coins for round %1"_s.arg(round));
            QTRY_VERIFY_WITH_TIMEOUT(
                phone.text().contains(u"You are done") || phone.text().contains(u"Wait for the lecturer"), 30'000);
            const bool hasCaught = phone.text().contains(u"Caught him!");
            user.await(u"The liar and the room",
                       hasCaught ? u"caught him in round %1"_s.arg(round) : u": still fooled"_s);
            QCOMPARE(phone.faults(hasCaught ? u"liar-caught"_s : u"liar-passed"_s), QString());
            user.click(u"Next round");
        }
        phone.reload();
        phone.await(u"Caught him!"_s);

        user.click(u"Vote");
        user.click(u"Next question");
        phone.devTools(u"Emulation.setEmulatedMedia"_s,
                       {{u"features"_s,
                         QJsonArray{QJsonObject{{u"name"_s, u"prefers-color-scheme"_s}, {u"value"_s, u"dark"_s}}}}});
        emit qobject_cast<QPushButton*>(user.find(u"Choose a question"))->menu()->aboutToShow();
        user.chooseMenuItem(u"Write your own");
        user.type(u"Question", u"Is <u>this</u> *bold*?"_s);
        user.type(u"Choice A", u"Yes"_s);
        user.type(u"Choice B", u"Never"_s);
        user.pick(u"Right answer", u"B");
        user.click(u"Ask the room");
        phone.await(u"Is <u>this</u> *bold*?"_s);
        phone.tap(u"Never"_s);
        phone.await(u"Your vote is in"_s);
        user.await(u"The vote", u"Votes so far: 1 of 1");
        QVERIFY(!user.read(u"The vote").contains(u"Votes for"));
        user.click(u"Reveal the votes");
        user.await(u"The vote", u"Votes for B, which is right: 1");
        phone.await(u"You were right"_s);
        QCOMPARE(phone.faults(u"vote-revealed"_s), QString());

        user.click(u"Students");
        QTreeWidget& students = listNamed(user, u"Student list");
        students.topLevelItem(0)->setSelected(true);
        user.click(u"Rename");
        auto* editor = students.findChild<QLineEdit*>();
        QTest::keyClicks(editor, u"Bob"_s);
        QTest::keyClick(editor, Qt::Key_Return);
        phone.await(u"MOVA Lab Bob"_s);
        user.click(u"Remove");
        phone.await(u"has removed you"_s);
        user.click(u"Export who did what…");
        user.answerFileDialog(user.path(u"who.csv"_s));
        user.await(u"Lecture hall message", u"who.csv");
        const QByteArray exported = contentOf(user.path(u"who.csv"_s));
        QVERIFY(exported.contains("denied") && exported.contains("caught") && exported.contains("B: Never"));
    }

    void aLessonsQuestionGoesToThePhones()
    {
        const User user;
        const Browser phone;
        phone.join(openHall(user), u"Alice"_s);
        user.window().open(
            {put(user.path(u"own.movalesson"_s),
                 "# Own\n\n## Products\nLet $g_1 = 2$ be **blue**.\n\n$$\\tile{3}{1} \\cdot \\frac{a}{b}$$\n\n"
                 "? What is $2^3$?\nhint: Multiply.\n- [x] $8$\n  Twice four.\n- [ ] $6$\n  No.\n")});
        user.await(u"Lesson title", u"Own");
        user.chooseForLesson(u"Let the room vote");
        user.await(u"The vote", u"What is 2^3?");
        phone.await(u"Tap your answer"_s);
        QCOMPARE(phone.run(u"return document.querySelectorAll('main math').length"_s), 5);
        QCOMPARE(phone.run(u"return document.querySelector('main p strong').textContent"_s), u"blue"_s);
        QCOMPARE(phone.faults(u"vote"_s), QString());
        user.project({1280, 720});
        user.press(Qt::Key_C); // the letter of an answer, which must not start Check my signature
        QVERIFY(user.look(u"The vote"));
        user.press(Qt::Key_L);
        QVERIFY(!user.look(u"The vote"));
        user.press(Qt::Key_B);
        user.await(u"Lesson title", u"Own");
    }

    void everyPageFitsTheProjectorFromEmptyToFull()
    {
        const User user;
        user.goTo(u"Lecture hall");
        QCOMPARE(misfits(user, u"hall-closed"_s), QString());
        const quint16 port = openHall(user);
        user.click(u"Simulated students");
        user.await(u"How to join", u"Sim 40, simulated");
        QCOMPARE(misfits(user, u"hall-join"_s), QString());
        user.click(u"Catch the liar");
        for (int round = 1; round <= 3; ++round) {
            user.await(u"The liar and the room", u"Fooled after round %1"_s.arg(round));
            user.await(u"The liar and the room", u"yet to toss (0)");
            if (round < 3) {
                user.click(u"Next round");
            }
        }
        QCOMPARE(misfits(user, u"hall-liar"_s), QString());
        user.click(u"Vote");
        user.await(u"The vote", u"40 of 40");
        user.click(u"Reveal the votes");
        QCOMPARE(misfits(user, u"hall-vote"_s), QString());
        user.click(u"Check my signature");
        user.await(u"Who has checked what", u"Denied: 40");
        QCOMPARE(misfits(user, u"hall-check"_s), QString());
        user.clickInside(u"Who has checked what", u"Show all");
        user.await(u"Who has checked what", u"Back");
        QTRY_COMPARE_WITH_TIMEOUT(user.read(u"Who has checked what").count(u", simulated: "), 40, 30'000);
        user.click(u"Students");
        QCOMPARE(misfits(user, u"hall-students"_s), QString());
        user.goTo(u"Answer requests");
        user.await(u"Tally", u"0 confirmed, 0 denied, 0 refused, 0 other");
        user.goTo(u"Lecture hall");

        for (int count = 0; count < 260; ++count) {
            Phone(port).join(QString(24, u'W'));
        }
        user.click(u"Hide names");
        user.click(u"Close the door");
        for (const QString& page : {u"Join"_s, u"Catch the liar"_s}) {
            user.click(page);
            QCOMPARE(misfits(user, u"hall-full-"_s + page), QString());
        }
        user.await(u"The liar and the room", u"Student 300");
        QVERIFY(!user.read(u"The liar and the room").contains(u"WW"));
    }

    void phonesGoThroughAnswerRequests()
    {
        User user;
        user.goTo(u"Sign");
        user.type(u"Document text", u"=Minutes of Monday"_s);
        user.click(u"Sign");
        QTRY_VERIFY(QFile::exists(user.path(u"signed-documents.ini"_s)));
        user.restart();
        Phone phone(openHall(user));
        phone.join(u"Alice"_s);
        user.click(u"Ask me first");
        const SignedDocument minutes = signDocument(exampleKey(), Document::text(u"=Minutes of Monday"_s));
        mova::Verifier verifier(exampleKey().publicKey(), {minutes.digest, minutes.symbols(), {1, 1}}, systemRandom());
        phone.send(phone.newRun("check") + '0', encodeLine(verifier.start()));
        std::ignore = user.find(u"Approve all 1");
        user.await(u"How to join", u"Await approval: 1");

        user.goTo(u"● Waiting: 1");
        const QTreeWidgetItem* row = listNamed(user, u"Requests").topLevelItem(0);
        QCOMPARE(row->text(1), u"127.0.0.1, student 1"_s);
        QVERIFY(row->text(2).endsWith(u"for “=Minutes of Monday”"));
        user.await(u"Address", u"Answering only in the lecture hall");
        user.click(u"Decline");
        QVERIFY(phone.line().nextReply().body.contains("declined"));
        user.click(u"Ask me first");
        const QJsonValue forged = phone.activity().value(u"documents")[1];
        QCOMPARE(phone.play("check", exampleKey().publicKey(), Phone::inquiryAbout(forged, {20, 20})),
                 mova::Outcome::Denied);
        user.await(u"Tally", u"0 confirmed, 1 denied, 1 refused, 0 other. Addresses: 1.");
        user.photograph(u"answer-requests"_s);
        user.click(u"Export…");
        user.answerFileDialog(user.path(u"requests.csv"_s));
        user.await(u"Serving message", u"requests.csv");
        const QByteArray exported = contentOf(user.path(u"requests.csv"_s));
        QVERIFY(exported.contains("'=Minutes of Monday") && exported.contains("refused,declined") &&
                exported.contains("The parcel"));
        user.click(u"Forget names");
        QVERIFY(!QFile::exists(user.path(u"signed-documents.ini"_s)));
    }

    void theHallListensOnlyWhenAskedAndKeepsTheLecturersDocuments()
    {
        User user;
        const quint16 port = openHall(user);
        Phone phone(port);
        phone.join(u"Alice"_s);
        // A server that listened on every address would also be found at this one.
        QTcpSocket elsewhere;
        elsewhere.connectToHost(QHostAddress(u"127.0.0.2"_s), port);
        QVERIFY(!elsewhere.waitForConnected());
        user.click(u"Check my signature");
        user.click(u"Choose the documents…");
        user.type(u"Document 5", u" Fifth "_s);
        user.click(u"False signature for document 5");
        user.click(u"Publish");
        user.await(u"Who has checked what", u"Fifth");
        const QJsonValue fifth = phone.activity().value(u"documents")[4];
        QCOMPARE(phone.play("check", exampleKey().publicKey(), Phone::inquiryAbout(fifth, {20, 20})),
                 mova::Outcome::Denied);
        user.click(u"Close the hall");
        QVERIFY(WebVisitor(port).isClosed());

        user.restart();
        user.goTo(u"Lecture hall");
        user.click(u"Nobody can connect?");
        user.await(u"Lecture hall message", u"firewall");
        user.click(u"Check my signature");
        user.await(u"Who has checked what", fifth[u"words"].toString());
        QVERIFY(user.read(u"Who has checked what").contains(u"closed to phones"));
    }
};

MOVALAB_SUITE(HallTest);

} // namespace movalab::test

#include "hall_test.moc"
