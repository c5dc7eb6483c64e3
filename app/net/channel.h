#pragma once

#include <QHostAddress>
#include <QObject>

namespace movalab {

/// The line between the server and one verifier. A TCP socket is one such line, and a phone's run over HTTP is another.
class Channel : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] virtual QHostAddress peer() const = 0;
    [[nodiscard]] virtual bool isOpen() const = 0;
    /// What has arrived since the last call.
    [[nodiscard]] virtual QByteArray readAll() = 0;
    virtual void write(const QByteArray& line) = 0;
    /// Makes the verifier keep what goes beyond this many unread bytes on her own computer. Returns false if this
    /// channel cannot do that.
    virtual bool limitUnread(qint64 bytes) = 0;
    /// Closes the line once all that was written has left, and then emits closed().
    virtual void close() = 0;
    /// Closes the line at once.
    virtual void abort() = 0;

signals:
    void readable();
    void closed();
};

} // namespace movalab
