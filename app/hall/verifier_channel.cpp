#include "hall/verifier_channel.h"

#include "storage/wire_line.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace movalab::hall {

/// The verifier with all that she refers to. A worker keeps it alive while it computes.
struct VerifierChannel::Party {
    Party(mova::PublicKey signersKey, const mova::Inquiry& inquiry)
        : key(std::move(signersKey)), verifier(key, inquiry, systemRandom())
    {
    }

    mova::PublicKey key;
    mova::Verifier verifier;
};

VerifierChannel::VerifierChannel(const mova::PublicKey& key, const mova::Inquiry& inquiry)
    : m_party(std::make_shared<Party>(key, inquiry)),
      m_request(std::get<mova::Request>(m_party->verifier.start())),
      m_unread(encodeLine(mova::Message(m_request)))
{
}

void VerifierChannel::write(const QByteArray& line)
{
    if (line.isEmpty() || line == encodeLine(Waiting{})) {
        return;
    }
    auto* watcher = new QFutureWatcher<QByteArray>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        m_unread += watcher->result();
        emit readable();
    });
    watcher->setFuture(QtConcurrent::run([party = m_party, line] {
        const std::optional<mova::Message> reply = party->verifier.receive(std::get<mova::Message>(decodeLine(line)));
        return reply ? encodeLine(*reply) : QByteArray();
    }));
}

void VerifierChannel::close()
{
    abort();
    emit closed();
}

} // namespace movalab::hall
