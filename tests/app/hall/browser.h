#pragma once

#include "app/hall/web_visitor.h"
#include "support/files.h"

#include <QProcess>
#include <QTemporaryDir>

#include <unistd.h>

namespace movalab::test {

/// A real Chromium with a phone's screen, worked through ChromeDriver. It knows only the host class.test, which is
/// loopback: browsers trust localhost more than a lecturer's computer, and that would hide faults.
/// Whatever does not appear in time throws, which fails the test.
class Browser {
public:
    Browser()
    {
        startDriver();
        QJsonArray flags{u"--headless"_s,
                         u"--disable-gpu"_s,
                         u"--disable-dev-shm-usage"_s,
                         u"--disable-component-update"_s,
                         u"--no-proxy-server"_s,
                         u"--host-resolver-rules=MAP class.test 127.0.0.1, MAP other.test 127.0.0.1, MAP * ~NOTFOUND"_s,
                         u"--user-data-dir="_s + m_profile.path()};
        if (geteuid() == 0) {
            flags << u"--no-sandbox"_s; // Chromium does not start as root without it
        }
        const QJsonObject screen{{u"width"_s, 360}, {u"height"_s, 740}, {u"pixelRatio"_s, 2}};
        const QJsonObject options{{u"args"_s, flags},
                                  {u"mobileEmulation"_s, QJsonObject{{u"deviceMetrics"_s, screen}}}};
        const QJsonObject wanted{{u"goog:chromeOptions"_s, options},
                                 {u"goog:loggingPrefs"_s, QJsonObject{{u"browser"_s, u"SEVERE"_s}}}};
        const QJsonValue session = command("", {{u"capabilities"_s, QJsonObject{{u"alwaysMatch"_s, wanted}}}});
        m_session = '/' + session[u"sessionId"].toString().toLatin1();
    }

    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    ~Browser()
    {
        WebVisitor(m_port).request("DELETE", "/session" + m_session);
        m_driver.terminate();
        m_driver.waitForFinished();
    }

    void open(const QString& url) const { command("/url", {{u"url"_s, url}}); }
    void reload() const { command("/refresh", {}); }

    /// Opens the hall's page, and gives the nickname.
    void join(quint16 port, const QString& nickname) const
    {
        open(u"http://class.test:%1/"_s.arg(port));
        type(u"Your nickname"_s, nickname);
        tap(u"Join"_s);
    }

    /// Runs the body of a function in the page, and returns its result.
    QJsonValue run(const QString& script) const
    {
        return command("/execute/sync", {{u"script"_s, script}, {u"args"_s, QJsonArray()}});
    }

    /// Sends a command of Chromium's DevTools protocol.
    QJsonValue devTools(const QString& name, const QJsonObject& parameters) const
    {
        return command("/goog/cdp/execute", {{u"cmd"_s, name}, {u"params"_s, parameters}});
    }

    /// All the text that the page shows.
    [[nodiscard]] QString text() const { return run(u"return document.body.innerText"_s).toString().simplified(); }

    void await(const QString& wanted) const
    {
        if (!QTest::qWaitFor([&] { return text().contains(wanted); }, patience)) {
            fail(u"Never saw “%1” in: %2"_s.arg(wanted, text()));
        }
    }

    /// Taps the button that has this text. With `beside`, it is the one on the card that has that text too.
    void tap(const QString& label, const QString& beside = {}) const
    {
        const QString card = beside.isEmpty() ? QString() : uR"(//section[contains(., "%1")])"_s.arg(beside);
        act(card + uR"(//*[self::button or self::summary][contains(., "%1")])"_s.arg(label), "/click", {});
    }

    /// Types into the field that has this label. For a file's field, the text is the path.
    void type(const QString& label, const QString& typed) const
    {
        const QString field = uR"(//label[normalize-space(text()) = "%1"]/*)"_s.arg(label);
        act(field, "/clear", {});
        act(field, "/value", {{u"text"_s, typed}});
    }

    /// What is wrong with the page as it stands: it is wider than the screen, a script has failed, or the browser has
    /// blocked something. The page is photographed under `name`, if MOVALAB_SCREENSHOTS names a folder.
    [[nodiscard]] QString faults(const QString& name) const
    {
        QStringList found;
        if (run(u"return document.documentElement.scrollWidth"_s).toInt() > 360) {
            found << u"the page is too wide"_s;
        }
        for (const auto& entry : command("/se/log", {{u"type"_s, u"browser"_s}}).toArray()) {
            // A refused request is logged too, but is part of the page's normal work.
            if (const QJsonObject fields = entry.toObject(); fields[u"source"] != u"network"_s) {
                found << fields[u"message"].toString();
            }
        }
        if (const QString folder = qEnvironmentVariable("MOVALAB_SCREENSHOTS"); !folder.isEmpty()) {
            QTest::qWait(400); // for the stamp to land
            const QJsonValue picture = devTools(u"Page.captureScreenshot"_s, {{u"captureBeyondViewport"_s, true}});
            put(u"%1/phone-%2.png"_s.arg(folder, name), QByteArray::fromBase64(picture[u"data"].toString().toLatin1()));
        }
        return found.join(u"; ");
    }

private:
    static constexpr int patience = 60'000;

    [[noreturn]] static void fail(const QString& message)
    {
        qWarning().noquote() << message;
        throw std::runtime_error("the browser did not get there");
    }

    /// ChromeDriver picks a port that is free for IPv6, and exits if it is taken for IPv4. So it gets several tries.
    void startDriver()
    {
        static const QRegularExpression started(uR"(successfully on port (\d+)\.)"_s);
        m_driver.setProcessChannelMode(QProcess::MergedChannels);
        QString output;
        for (int tries = 0; tries < 5 && !output.contains(started); ++tries) {
            m_driver.start(u"chromedriver"_s, {u"--port=0"_s});
            while (!output.contains(started) && m_driver.waitForReadyRead(patience)) {
                output += QString::fromUtf8(m_driver.readAll());
            }
        }
        m_port = started.match(output).captured(1).toUShort();
        if (m_port == 0) {
            fail(u"ChromeDriver did not start: %1 %2"_s.arg(m_driver.errorString(), output));
        }
    }

    [[nodiscard]] WebReply tryCommand(const QByteArray& path, const QJsonObject& parameters) const
    {
        return WebVisitor(m_port).request("POST", "/session" + m_session + path, QJsonDocument(parameters).toJson());
    }

    QJsonValue command(const QByteArray& path, const QJsonObject& parameters) const
    {
        const WebReply reply = tryCommand(path, parameters);
        if (reply.status != 200) {
            fail(u"ChromeDriver failed at %1: %2"_s.arg(QString::fromUtf8(path), QString::fromUtf8(reply.body)));
        }
        return reply.json().value(u"value");
    }

    /// Acts on an element as soon as it is there. The page may replace it at any moment, so a failure is tried again.
    void act(const QString& xpath, const QByteArray& action, const QJsonObject& parameters) const
    {
        bool hasActed = false;
        const auto tryOnce = [&] {
            if (!hasActed) {
                const WebReply found = tryCommand("/element", {{u"using"_s, u"xpath"_s}, {u"value"_s, xpath}});
                const QJsonObject element = found.json().value(u"value").toObject();
                hasActed =
                    found.status == 200 &&
                    tryCommand("/element/" + element.begin()->toString().toLatin1() + action, parameters).status == 200;
            }
            return hasActed;
        };
        if (!QTest::qWaitFor(tryOnce, patience)) {
            fail(u"Could not use %1 in: %2"_s.arg(xpath, text()));
        }
    }

    QTemporaryDir m_profile;
    QProcess m_driver;
    quint16 m_port = 0;
    QByteArray m_session;
};

} // namespace movalab::test
