#include "app/cli/command_line.h"
#include "app/hall/browser.h"
#include "app/hall/open_hall.h"
#include "mova/cheating/strategies.h"
#include "storage/fingerprint.h"
#include "storage/key_file.h"
#include "support/suite.h"

#include <QStringEncoder>

namespace movalab::test {

/// The page in a real browser with a phone's screen. The window's part is in gui/hall_test.cpp.
class BrowserTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Browser> m_browser;

    /// The port in the second line that `serve --web` prints.
    static quint16 webPortOf(const Serving& serving)
    {
        while (!serving.process->canReadLine() && serving.process->waitForReadyRead(60'000)) {
        }
        static const QRegularExpression line(u"^web page at http://127[.]0[.]0[.]1:([0-9]+)/$"_s);
        return line.match(QString::fromUtf8(serving.process->readLine())).captured(1).toUShort();
    }

    void check(const QString& document, const QString& verdict) const
    {
        m_browser->tap(u"Ask the signer"_s, document);
        m_browser->await(verdict);
    }

private slots:
    void initTestCase() { m_browser = std::make_unique<Browser>(); }
    void cleanupTestCase() { m_browser.reset(); }

    void aPhoneVerifiesWhatServeOffers_data() { addFirstReleaseKindRows(); }
    void aPhoneVerifiesWhatServeOffers()
    {
        const CommandLine cli;
        const QString kind = fromUtf8(currentKind());
        QCOMPARE(cli("keygen --bits 512 --out k --kind " + kind.toLatin1()).status, 0);
        put(cli.path("doc"), QByteArray(3'000'001, 'x'));
        QCOMPARE(cli("sign --key k.smova doc").status, 0);
        const Serving serving(
            cli, R"(--web 127.0.0.1:0 --web-host class.test --publish "<b>Café</b>" --publish-false Forged)");
        m_browser->join(webPortOf(serving), u"<i>Alice</i>"_s);
        m_browser->await(u"has checked the signer's key"_s);
        QVERIFY(!m_browser->run(u"return isSecureContext"_s).toBool(true));
        const QString list = m_browser->text();
        QVERIFY(list.contains(u"<i>Alice</i>") && list.contains(u"This is a demonstration") &&
                list.contains(u"not encrypted"));
        QVERIFY(list.contains(fingerprint(readKey(cli.path("k.pmova")).id())));
        QCOMPARE(m_browser->faults(kind + u"-documents"_s), QString());

        check(u"<b>Café</b>"_s, u"Confirmed"_s);
        QCOMPARE(m_browser->text().contains(u"two safe primes"), kind == u"rsa");
        QCOMPARE(m_browser->faults(kind + u"-confirmed"_s), QString());
        m_browser->tap(u"All documents"_s);
        check(u"Forged"_s, u"Denied"_s);
        QCOMPARE(m_browser->faults(kind + u"-denied"_s), QString());

        // A signature file as Windows PowerShell would save it again.
        const QString signature =
            u'\uFEFF' + QString::fromUtf8(contentOf(cli.path("doc.movasig"))).replace(u'\n', u"\r\n"_s);
        put(cli.path("doc.movasig"), QStringEncoder(QStringEncoder::Utf16LE).encode(signature));
        m_browser->tap(u"All documents"_s);
        m_browser->tap(u"Check a document of your own"_s);
        m_browser->type(u"or the file"_s, cli.path("doc"));
        m_browser->type(kind == u"rsa" ? u"The signature's file"_s : u"or the signature's file"_s,
                        cli.path("doc.movasig"));
        m_browser->tap(u"Ask the signer about this"_s);
        m_browser->await(u"The signer proved that this is the signature"_s);
    }

    void typedWordsAreCheckedAndSlipsAreExplained()
    {
        const OpenHall open;
        const QString words = open.hall.publication()->documents.front().words.value_or(QString());
        m_browser->join(open.port(), u"Alice"_s);
        m_browser->tap(u"Check a document of your own"_s);
        m_browser->type(u"The text"_s, hall::sampleDocuments().front().text);
        m_browser->type(u"The signature's words"_s, words + u'Q');
        m_browser->tap(u"Ask the signer about this"_s);
        m_browser->await(u"is not one of the words"_s);
        QCOMPARE(m_browser->faults(u"own-document"_s), QString());
        m_browser->type(u"The signature's words"_s, u' ' + words.toLower());
        m_browser->tap(u"Ask the signer about this"_s);
        m_browser->await(u"The signer proved that this is the signature"_s);
        m_browser->run(u"history.back()"_s);
        m_browser->await(u"Are these signatures true?"_s);
        m_browser->type(u"The text"_s, hall::sampleDocuments().front().text + u' ');
        m_browser->tap(u"Ask the signer about this"_s);
        m_browser->await(u"Your text begins or ends with a space"_s);
        QVERIFY(m_browser->text().contains(u"classroom size"));
    }

    void aStudentJoinsAndConfirmsInFrench()
    {
        const OpenHall open;
        m_browser->open(u"http://class.test:%1/"_s.arg(open.port()));
        m_browser->tap(u"Français"_s);
        m_browser->type(u"Votre pseudo"_s, u"Alice"_s);
        m_browser->tap(u"Rejoindre"_s);
        m_browser->tap(u"Interroger le signataire"_s, hall::sampleDocuments().front().text);
        m_browser->await(u"Confirmée"_s);
        QVERIFY(m_browser->text().contains(u"Ceci est une démonstration"));
        QCOMPARE(m_browser->run(u"return document.documentElement.lang"_s).toString(), u"fr"_s);
        QCOMPARE(m_browser->faults(u"french"_s), QString());

        // A change of language keeps the student and the run.
        m_browser->tap(u"English"_s);
        m_browser->await(u"The signer proved that this is the signature"_s);
        QCOMPARE(open.records.back().number, 1);
    }

    void everyLyingSignerIsCaught_data() { addFirstReleaseKindRows(); }
    void everyLyingSignerIsCaught()
    {
        int lies = 0;
        for (const mova::Strategy& strategy : mova::strategies()) {
            const mova::Signer signer = toySigner(currentKind(), 256);
            const Digest digest = digestOf(Document::text(hall::sampleDocuments().front().text));
            const bool hasInvalidKey = strategy.means == mova::Strategy::Means::TwoHomomorphisms;
            if (!strategy.prover || (hasInvalidKey && NTL::IsOdd(signer.publicKey().domain().d) != 0) ||
                (hasInvalidKey && currentKind() == "rsa")) {
                continue;
            }
            const mova::Lie lie = strategy.prepare(signer, digest);
            OpenHall open(lie.signer);
            open.changeService([&](SignerService& service) { service.makeLiar = strategy.prover; });
            hall::Publication publication = *open.hall.publication();
            publication.documents.front().symbols = lie.symbols;
            open.hall.publish(publication);
            m_browser->join(open.port(), u"Alice"_s);
            ++lies;
            if (hasInvalidKey) {
                m_browser->await(u"cannot use the signer's key"_s);
                QCOMPARE(m_browser->faults(u"invalid-key"_s), QString());
                continue;
            }
            // The server judges the same messages with the engine's verifier.
            check(publication.documents.front().text, u"The signer's answer was wrong"_s);
            QVERIFY(m_browser->text().contains(u"No proof"));
            QCOMPARE(open.countOf(RequestRecord::Status::Caught), 1);
            QCOMPARE(m_browser->faults(u"no-proof"_s), QString());
        }
        QVERIFY(lies >= 4);
    }

    void aRunGoesOnAfterAReloadAndALostConnection()
    {
        OpenHall open;
        open.changeService([](SignerService& service) { service.delays = {{}, std::chrono::milliseconds(12)}; });
        open.server.setAsksFirst(true);
        std::optional<HttpServer> web(std::in_place, open.site, Endpoint{.port = 0}, u"class.test"_s);
        const quint16 port = web->endpoint().port;
        m_browser->join(port, u"Alice"_s);
        check(hall::sampleDocuments().front().text, u"Waiting for the signer"_s);
        QTRY_COMPARE(open.server.waitingCount(), 1);
        m_browser->reload();
        m_browser->await(u"Waiting for the signer"_s);
        web.reset();
        m_browser->await(u"No connection"_s);
        QCOMPARE(m_browser->faults(u"offline"_s), QString());
        web.emplace(open.site, Endpoint{.port = port}, u"class.test"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!m_browser->text().contains(u"No connection"), 30'000);
        open.server.decideAll(true);
        m_browser->await(u"The signer says"_s);
        m_browser->reload(); // while the signer holds his envelope back
        m_browser->await(u"The signer proved"_s);
        QCOMPARE(open.records.back().number, 1);
        QCOMPARE(open.hall.attendance().present().size(), 1);
    }

    void anotherSiteCannotUseThePhone()
    {
        const OpenHall open;
        m_browser->open(u"http://other.test:%1/"_s.arg(open.port()));
        m_browser->await(u"unknown-host"_s);

        // This other site's own policy would forbid the attempts, so it is switched off.
        m_browser->devTools(u"Page.setBypassCSP"_s, {{u"enabled"_s, true}});
        m_browser->reload();
        const QString attempts =
            u"const join = 'http://class.test:%1/api/join';"
            "const request = {method: 'POST', body: JSON.stringify({nickname: 'Bob'}),"
            "                 headers: {Authorization: 'Bearer ' + 'a'.repeat(32)}};"
            "return Promise.allSettled([fetch(join, request), fetch(join, {...request, mode: 'no-cors'})])"
            "    .then((all) => all.map((each) => each.status));"_s;
        const QJsonValue results = m_browser->run(attempts.arg(open.port()));
        m_browser->devTools(u"Page.setBypassCSP"_s, {{u"enabled"_s, false}});
        QCOMPARE(results[0], u"rejected"_s);
        QVERIFY(open.hall.attendance().all().empty());
    }

    void serveSpeaksHttpOnlyWhenAsked()
    {
        const CommandLine cli;
        QCOMPARE(cli("keygen --bits 64 --kind legendre --out k").status, 0);
        const Serving plain(cli, "");
        WebVisitor visitor(Endpoint::parse(QString::fromLatin1(plain.address)).port);
        QCOMPARE(visitor.request("GET", "/").status, 0);
        for (const char* options :
             {"--web-host class.test", "--publish a", "--web :0 --web-host http://a", "--web a.b:0"}) {
            QCOMPARE(cli("serve --key k.smova --listen :0 " + QByteArray(options)).status, 2);
        }
        const Serving json(cli, "--web :0 --json");
        QVERIFY(QJsonDocument::fromJson(json.address)[u"web"].toString().startsWith(u"http://127.0.0.1:"));
    }
};

MOVALAB_SUITE(BrowserTest);

} // namespace movalab::test

#include "browser_test.moc"
