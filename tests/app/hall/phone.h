#pragma once

#include "app/hall/web_visitor.h"
#include "mova/protocol/verifier.h"
#include "storage/wire_line.h"
#include "workflow/document.h"

namespace movalab::test {

/// Makes the requests that the page makes, with the engine's verifier in place of the page's.
class Phone {
public:
    explicit Phone(quint16 port, const QHostAddress& from = QHostAddress::LocalHost) : m_port(port), m_from(from) {}

    /// Posts the body if there is one, and does not wait for the reply.
    void send(const QByteArray& path, const QByteArray& body = {})
    {
        if (!m_line || m_line->isClosed()) {
            reconnect();
        }
        m_line->sendRequest(body.isEmpty() ? "GET" : "POST", path, body, "Authorization: Bearer " + m_token + "\r\n");
    }

    WebReply ask(const QByteArray& path, const QByteArray& body = {})
    {
        send(path, body);
        WebReply reply = m_line->nextReply();
        // The server may have closed an unused connection just then.
        if (reply.status == 0) {
            send(path, body);
            reply = m_line->nextReply();
        }
        return reply;
    }

    [[nodiscard]] WebVisitor& line() const { return *m_line; }
    /// Drops the connection, as a phone does that loses its Wi-Fi.
    void reconnect() { m_line = std::make_unique<WebVisitor>(m_port, m_from); }

    WebReply join(const QString& nickname)
    {
        return ask("/api/join", QJsonDocument(QJsonObject{{u"nickname"_s, nickname}}).toJson());
    }

    QJsonObject state() { return ask("/api/state/0").json(); }
    QJsonObject activity() { return state().value(u"activity").toObject(); }

    WebReply vote(int question, int choice)
    {
        return ask("/api/vote", QJsonDocument(QJsonObject{{u"question"_s, question}, {u"choice"_s, choice}}).toJson());
    }

    /// The path of a new run's moves, without the move's number.
    QByteArray newRun(const QByteArray& activityName)
    {
        return "/api/" + activityName + "/run" + QByteArray::number(++m_runCount) + '/';
    }

    /// Posts the message until the reply is something else than "wait".
    WebReply post(const QByteArray& path, const mova::Message& message)
    {
        for (;;) {
            if (WebReply reply = ask(path, encodeLine(message)); reply.body != encodeLine(Waiting{})) {
                return reply;
            }
        }
    }

    /// Plays a whole run. A refusal by the web server leaves it unfinished.
    mova::Outcome play(const QByteArray& activityName, const mova::PublicKey& key, const mova::Inquiry& inquiry)
    {
        mova::Verifier verifier(key, inquiry, systemRandom());
        const QByteArray run = newRun(activityName);
        std::optional<mova::Message> message = verifier.start();
        for (int move = 0; message; ++move) {
            const WebReply reply = post(run + QByteArray::number(move), *message);
            message = reply.status == 200 ? verifier.receive(messageIn(reply)) : std::nullopt;
        }
        return verifier.outcome();
    }

    static mova::Message messageIn(const WebReply& reply) { return std::get<mova::Message>(decodeLine(reply.body)); }

    /// The inquiry about a document as the state lists it.
    static mova::Inquiry inquiryAbout(const QJsonValue& document, mova::Rounds rounds)
    {
        const JsonField field(document);
        return {digestOf(Document::text(field[u"text"].text())), field[u"symbols"].naturals(128), rounds};
    }

private:
    quint16 m_port;
    QHostAddress m_from;
    QByteArray m_token = hex(systemRandom().draw<mova::Nonce>().bytes).toLatin1();
    std::unique_ptr<WebVisitor> m_line;
    int m_runCount = 0;
};

} // namespace movalab::test
