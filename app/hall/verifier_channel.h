#pragma once

#include "mova/protocol/verifier.h"
#include "net/channel.h"

namespace movalab::hall {

/// A channel whose other end is a verifier in this process. She computes on a worker thread.
class VerifierChannel : public Channel {
public:
    VerifierChannel(const mova::PublicKey& key, const mova::Inquiry& inquiry);

    /// Her first message, which is ready to be read.
    [[nodiscard]] const mova::Request& request() const { return m_request; }

    [[nodiscard]] QHostAddress peer() const override { return QHostAddress::LocalHost; }
    [[nodiscard]] bool isOpen() const override { return m_isOpen; }
    [[nodiscard]] QByteArray readAll() override { return std::exchange(m_unread, {}); }
    void write(const QByteArray& line) override;
    bool limitUnread(qint64 /*bytes*/) override { return false; }
    void close() override;
    void abort() override { m_isOpen = false; }

private:
    struct Party;

    std::shared_ptr<Party> m_party;
    mova::Request m_request;
    QByteArray m_unread;
    bool m_isOpen = true;
};

} // namespace movalab::hall
