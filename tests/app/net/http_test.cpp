#include "app/hall/web_visitor.h"
#include "net/web/http_server.h"
#include "net/web/own_site.h"
#include "support/suite.h"

#include <deque>

namespace movalab::test {

/// The web server's limits, and whom it answers.
class HttpTest : public QObject {
    Q_OBJECT

    /// Sends each body back, and never answers the path /hold.
    struct EchoSite : WebSite {
        qint64 mostBodyBytes(const HttpRequest& /*request*/) override { return 100'000; }

        void handle(HttpExchange& exchange) override
        {
            ++handled;
            if (exchange.request().path != "/hold") {
                exchange.respond({HttpStatus::Ok, exchange.request().path + exchange.request().body});
            }
        }

        int handled = 0;
    };

    struct Echo {
        explicit Echo(const HttpLimits& limits = {}) : server(site, {.port = 0}, u"lectern.example"_s, limits) {}

        [[nodiscard]] quint16 port() const { return server.endpoint().port; }

        EchoSite site;
        HttpServer server;
    };

    static QHostAddress otherComputer() { return QHostAddress(u"127.0.0.2"_s); }

private slots:
    void requestsAreAnsweredInTurnHoweverTheyAreCut()
    {
        const Echo echo;
        WebVisitor visitor(echo.port());
        const QByteArray body(90'000, 'x');
        QCOMPARE(visitor.request("POST", "/a?query", body).body, "/a" + body);
        const QByteArray two = "POST /b HTTP/1.1\r\nhOsT:  localhost \r\nContent-Length: 1\r\n\r\n!"
                               "GET /c HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
        for (qsizetype at = 0; at < two.size(); at += 7) {
            visitor.send(two.mid(at, 7));
            QTest::qWait(1);
        }
        QCOMPARE(visitor.nextReply().body, "/b!");
        const WebReply last = visitor.nextReply();
        QCOMPARE(last.body, "/c");
        QVERIFY(last.header.contains("default-src 'self'") && last.header.contains("frame-ancestors 'none'"));
        QVERIFY(!last.header.contains("Access-Control"));
        QTRY_VERIFY(visitor.isClosed());
    }

    void aBadRequestIsRefusedBeforeTheSiteSeesIt_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        const QByteArray get = "GET /x HTTP/1.1\r\nHost: 127.0.0.1:8420\r\n";
        const QByteArray post = "POST /x HTTP/1.1\r\nHost: 127.0.0.1:8420\r\n";
        QTest::newRow("not HTTP") << QByteArray("\x16\x03\x01\x02\r\n") << 400;
        QTest::newRow("one long header") << get + "X: " + QByteArray(9000, 'a') + "\r\n" << 431;
        QTest::newRow("many headers") << get + QByteArray("X: a\r\n").repeated(2000) << 431;
        QTest::newRow("long body") << post + "Content-Length: 100001\r\n" << 413;
        QTest::newRow("huge body") << post + "Content-Length: 18446744073709551615\r\n" << 413;
        QTest::newRow("two lengths") << post + "Content-Length: 1\r\nContent-Length: 2\r\n" << 400;
        QTest::newRow("chunked") << post + "Transfer-Encoding: chunked\r\n" << 411;
        QTest::newRow("preflight") << QByteArray("OPTIONS /x HTTP/1.1\r\nHost: localhost\r\n") << 405;
        QTest::newRow("no host") << QByteArray("GET / HTTP/1.0\r\n") << 403;
        QTest::newRow("two hosts") << get + "Host: other.example\r\n" << 400;
        for (const char* host : {"other.example", "127.0.0.1.other.example", "lectern.example.other.example",
                                 "other.example@127.0.0.1", "198.51.100.77", "localhost/x"}) {
            QTest::newRow(host) << "GET / HTTP/1.1\r\nHost: " + QByteArray(host) + "\r\n" << 403;
        }
        for (const char* header : {"Origin: http://other.example", "Origin: null", "Origin: http://127.0.0.1:8421",
                                   "Origin: https://127.0.0.1:8420", "Referer: http://other.example/page",
                                   "Sec-Fetch-Site: cross-site", "Sec-Fetch-Site: same-site"}) {
            QTest::newRow(header) << post + header + "\r\n" << 403;
        }
    }
    void aBadRequestIsRefusedBeforeTheSiteSeesIt()
    {
        QFETCH(const QByteArray, request);
        QFETCH(const int, status);
        const Echo echo;
        WebVisitor visitor(echo.port());
        visitor.send(request + "\r\n");
        QCOMPARE(visitor.nextReply().status, status);
        QCOMPARE(echo.site.handled, 0);
        QCOMPARE(WebVisitor(echo.port()).request("GET", "/").status, 200);
    }

    void ourOwnNamesAndLinksToTheFrontPageAreWelcome()
    {
        const Echo echo;
        for (const char* request :
             {"GET /x HTTP/1.1\r\nHost: LECTERN.example:80\r\nOrigin: http://lectern.example\r\n",
              "GET /x HTTP/1.1\r\nHost: [::1]:5\r\nReferer: http://[::1]:5/\r\nSec-Fetch-Site: same-origin\r\n",
              "GET / HTTP/1.1\r\nHost: localhost\r\nReferer: https://moodle.example/\r\nSec-Fetch-Site: "
              "cross-site\r\n"}) {
            WebVisitor visitor(echo.port());
            visitor.send(request + QByteArray("\r\n"));
            QCOMPARE(visitor.nextReply().status, 200);
        }
        QCOMPARE(checkedHostName(u" Lectern.Example "_s), u"lectern.example"_s);
        for (const QString& typed : {u"http://lectern.example"_s, u"lectern.example:80"_s, u"a b"_s, QString()}) {
            QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = checkedHostName(typed));
        }
    }

    void aSlowVisitorIsDroppedEvenIfHeKeepsSending()
    {
        const std::chrono::milliseconds limit(300);
        const Echo echo({.headerTime = limit, .transferTime = limit});
        for (const char* start :
             {"GET / HTTP/1.1\r\nX: ", "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999\r\n\r\n"}) {
            WebVisitor visitor(echo.port());
            visitor.send(start);
            for (int sent = 0; sent < 400 && !visitor.isClosed(); ++sent) {
                visitor.send("a");
                QTest::qWait(20);
            }
            QVERIFY(visitor.isClosed() && !visitor.hasReply());
        }
    }

    void oneComputerCannotTakeAllConnections()
    {
        const Echo echo({.connections = 10});
        WebVisitor student(echo.port());
        student.sendRequest("GET", "/hold");
        std::deque<WebVisitor> flood;
        for (int count = 0; count < 40; ++count) {
            flood.emplace_back(echo.port(), otherComputer()).sendRequest("GET", "/hold");
        }
        QTRY_COMPARE(std::ranges::count_if(flood, &WebVisitor::isClosed), 31);
        QCOMPARE(WebVisitor(echo.port()).request("GET", "/").status, 200);
        QVERIFY(!student.isClosed());
    }

    void oneComputerCannotTakeAllMemory()
    {
        const Echo echo({.bodyBytes = 250'000});
        const QByteArray body(100'000, 'x');
        std::deque<WebVisitor> flood;
        for (int count = 1; count <= 2; ++count) {
            flood.emplace_back(echo.port(), otherComputer()).sendRequest("POST", "/hold", body);
            QTRY_COMPARE(echo.site.handled, count);
        }
        QCOMPARE(WebVisitor(echo.port(), otherComputer()).request("POST", "/", body).status, 503);
        QCOMPARE(WebVisitor(echo.port()).request("POST", "/", body).status, 200);
        QTRY_COMPARE(std::ranges::count_if(flood, &WebVisitor::isClosed), 1);
    }
};

MOVALAB_SUITE(HttpTest);

} // namespace movalab::test

#include "http_test.moc"
