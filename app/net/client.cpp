#include "net/client.h"

#include "net/connection_advice.h"
#include "storage/wire_line.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace movalab {
namespace {

QString signersSilenceText(std::chrono::milliseconds silence)
{
    if (const auto whole = std::chrono::floor<std::chrono::seconds>(silence); whole == silence) {
        return Tr::plural("The signer sent no message for %n seconds.", "The signer sent no message for %n second.",
                          whole.count());
    }
    //: %1 is a number with a fraction, such as 0.5.
    return Tr::tr("The signer sent no message for %1 seconds.").arg(std::chrono::duration<double>(silence).count());
}

/// A blocking connection to a signer, which sends and receives whole lines of JSON.
class SignerConnection {
public:
    SignerConnection(const Remote& remote, Progress& progress) : m_remote(remote), m_progress(progress)
    {
        QObject::connect(&m_socket, &QTcpSocket::stateChanged, &m_loop, &QEventLoop::quit);
        QObject::connect(&m_socket, &QTcpSocket::readyRead, &m_loop, &QEventLoop::quit);
        QObject::connect(&m_poll, &QTimer::timeout, &m_loop, &QEventLoop::quit);
        m_poll.start(std::chrono::milliseconds(40));
        m_socket.setProxy(QNetworkProxy::NoProxy);
        m_socket.setReadBufferSize(1 << 20);
        m_socket.connectToHost(remote.endpoint.host, remote.endpoint.port);
        const QDeadlineTimer deadline(remote.timeout);
        while (m_socket.state() != QAbstractSocket::ConnectedState) {
            if (isClosed() || deadline.hasExpired()) {
                //: %1 is an address, %2 the reason in a few words, and %3 advice in whole sentences.
                throw ConnectionError(Tr::tr("Cannot connect to %1 (%2). %3")
                                          .arg(printable(remote.endpoint.text()),
                                               isClosed() ? m_socket.errorString() : Tr::tr("no reply"),
                                               connectionAdvice(remote.endpoint, m_socket.error())));
            }
            pause();
        }
        m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    }

    void send(const WireLine& line)
    {
        m_socket.write(encodeLine(line));
        m_socket.flush();
    }

    /// The next message other than "wait". Throws ConnectionError if the connection fails, and another UserError if the
    /// message cannot be read.
    WireLine receive()
    {
        const QDeadlineTimer lastDeadline(longestWait);
        for (QDeadlineTimer deadline(m_remote.timeout);;) {
            m_progress.check();
            m_lines.add(m_socket.isOpen() ? m_socket.readAll() : QByteArray());
            if (const std::optional<QByteArray> line = m_lines.next()) {
                if (WireLine read = decodeLine(*line); !std::holds_alternative<Waiting>(read)) {
                    return read;
                }
                if (lastDeadline.hasExpired()) {
                    throw ConnectionError(Tr::tr("The signer has only said “wait” for an hour."));
                }
                deadline.setRemainingTime(m_remote.timeout);
            } else if (isClosed()) {
                throw ConnectionError(Tr::tr("The line closed before the end."));
            } else if (deadline.hasExpired()) {
                throw ConnectionError(signersSilenceText(m_remote.timeout));
            } else {
                pause();
            }
        }
    }

private:
    bool isClosed() const { return m_socket.state() == QAbstractSocket::UnconnectedState; }

    void pause()
    {
        m_loop.exec();
        m_progress.check();
    }

    Remote m_remote;
    Progress& m_progress;
    QEventLoop m_loop;
    QTimer m_poll;
    QTcpSocket m_socket;
    LineCutter m_lines;
};

void converseOver(SignerConnection& link, mova::Verifier& verifier, RemoteRun& run)
{
    for (std::optional<mova::Message> sent = verifier.start(); sent;) {
        link.send(run.messages.emplace_back(std::move(*sent)));
        if (verifier.outcome() != mova::Outcome::Unfinished) {
            return;
        }
        WireLine line = link.receive();
        auto* message = std::get_if<mova::Message>(&line);
        if (!message) {
            throw UserError(Tr::tr("The message has no place in a proof."));
        }
        run.log.recordRemote(*message);
        sent = verifier.receive(run.messages.emplace_back(std::move(*message)));
    }
}

} // namespace

RemoteRun askRemote(const Remote& remote, const mova::PublicKey& key, const mova::Inquiry& inquiry, Progress& progress)
{
    RemoteRun run;
    Progress ofParts(&progress); // most of the time is spent waiting, so a fraction would mislead
    mova::Verifier verifier(key, inquiry, systemRandom(), ofParts, &run.log);
    std::optional<SignerConnection> link;
    try {
        converseOver(link.emplace(remote, progress), verifier, run);
        run.outcome = verifier.outcome();
    } catch (const ConnectionError& error) {
        run.failure = error.message();
    } catch (const UserError& error) {
        run.failure = Tr::tr("The signer sent something unreadable. %1").arg(error.message());
        run.outcome = mova::Outcome::Malformed;
        if (link) {
            link->send(run.messages.emplace_back(mova::Abort{}));
        }
    }
    return run;
}

Key fetchKey(const Remote& remote, Progress& progress)
{
    SignerConnection link(remote, progress);
    link.send(KeyRequest{});
    try {
        const WireLine line = link.receive();
        const auto* reply = std::get_if<KeyReply>(&line);
        if (!reply) {
            //: This follows "%1 gave no usable key.", and "it" is the computer at that address.
            throw UserError(Tr::tr("It sent another message instead."));
        }
        // If the signer sends a secret key, only its public part is kept, so that the secret never enters the keyring.
        return Key(keyFromJson(JsonField(reply->publicKey), progress).publicKey());
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        //: %1 is an address, and %2 the reason as a whole sentence.
        throw ConnectionError(
            Tr::tr("%1 gave no usable key. %2").arg(printable(remote.endpoint.text()), errorText(error)));
    }
}

} // namespace movalab
