#pragma once

#include "net/channel.h"
#include "net/endpoint.h"

#include <QTcpSocket>

namespace movalab {

/// The line to a verifier who has connected over TCP.
class TcpChannel : public Channel {
public:
    /// Takes ownership of the socket.
    explicit TcpChannel(QTcpSocket* socket) : m_socket(socket)
    {
        socket->setParent(this);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::readyRead, this, &Channel::readable);
        connect(socket, &QTcpSocket::disconnected, this, &Channel::closed);
    }

    [[nodiscard]] QHostAddress peer() const override { return plainAddress(m_socket->peerAddress()); }
    [[nodiscard]] bool isOpen() const override { return m_socket->state() != QAbstractSocket::UnconnectedState; }
    [[nodiscard]] QByteArray readAll() override { return m_socket->readAll(); }
    void write(const QByteArray& line) override { m_socket->write(line); }
    void close() override { m_socket->disconnectFromHost(); }
    void abort() override { m_socket->abort(); }

    // TCP stops sending once the buffers are full.
    bool limitUnread(qint64 bytes) override
    {
        m_socket->setReadBufferSize(bytes);
        return true;
    }

private:
    QTcpSocket* m_socket;
};

} // namespace movalab
