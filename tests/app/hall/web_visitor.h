#pragma once

#include "common/text.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QTest>
#include <QThread>

namespace movalab::test {

struct WebReply {
    /// It is 0 if the connection closed without a reply.
    int status = 0;
    QByteArray header{};
    QByteArray body{};

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(body).object(); }
};

/// One HTTP connection to a server that the test has started itself, on loopback. It sends what it likes.
/// While it waits on the main thread, it lets that thread's servers work.
class WebVisitor {
public:
    /// `from` is a loopback address, by which a test can stand for several computers.
    explicit WebVisitor(quint16 port, const QHostAddress& from = QHostAddress::LocalHost) : m_port(port)
    {
        m_socket.setProxy(QNetworkProxy::NoProxy);
        if (from != QHostAddress::LocalHost) {
            m_socket.bind(from);
        }
        m_socket.connectToHost(QHostAddress::LocalHost, port);
        m_socket.waitForConnected();
        m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    }

    void send(const QByteArray& bytes)
    {
        m_socket.write(bytes);
        m_socket.flush();
    }

    /// `headers` are whole lines, each with its CRLF.
    void sendRequest(const QByteArray& method, const QByteArray& path, const QByteArray& body = {},
                     const QByteArray& headers = {})
    {
        send(method + ' ' + path + " HTTP/1.1\r\nHost: 127.0.0.1:" + QByteArray::number(m_port) + "\r\n" + headers +
             "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
    }

    WebReply request(const QByteArray& method, const QByteArray& path, const QByteArray& body = {},
                     const QByteArray& headers = {})
    {
        sendRequest(method, path, body, headers);
        return nextReply();
    }

    WebReply nextReply()
    {
        static const QRegularExpression length(uR"(content-length: *(\d+))"_s,
                                               QRegularExpression::CaseInsensitiveOption);
        if (!readUntil([this] { return m_received.contains("\r\n\r\n"); })) {
            return {};
        }
        const QByteArray header = m_received.first(m_received.indexOf("\r\n\r\n") + 4);
        const qsizetype end = header.size() + length.match(QString::fromLatin1(header)).captured(1).toLongLong();
        if (!readUntil([&] { return m_received.size() >= end; })) {
            return {};
        }
        WebReply reply{header.split(' ').at(1).toInt(), header, m_received.first(end).sliced(header.size())};
        m_received.remove(0, end);
        return reply;
    }

    [[nodiscard]] bool isClosed() const { return m_socket.state() == QAbstractSocket::UnconnectedState; }
    [[nodiscard]] bool hasReply() const { return m_socket.bytesAvailable() > 0 || !m_received.isEmpty(); }

private:
    bool readUntil(const std::function<bool()>& isEnough)
    {
        constexpr int patience = 90'000;
        const auto isDone = [&] {
            m_received += m_socket.isOpen() ? m_socket.readAll() : QByteArray();
            return isEnough() || isClosed();
        };
        if (QThread::currentThread() == QCoreApplication::instance()->thread()) {
            std::ignore = QTest::qWaitFor(isDone, patience);
        }
        while (!isDone() && m_socket.waitForReadyRead(patience)) {
        }
        return isEnough();
    }

    quint16 m_port;
    QTcpSocket m_socket;
    QByteArray m_received;
};

} // namespace movalab::test
