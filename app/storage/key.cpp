#include "storage/key.h"

#include "common/user_error.h"

namespace movalab {

std::string_view Key::kindId() const
{
    return m_ordinary ? m_ordinary->scheme().id : m_public->kind().id();
}

const std::string& Key::name() const
{
    return m_ordinary ? m_ordinary->data().name : m_public->data().name;
}

long Key::bits() const
{
    return m_ordinary ? m_ordinary->sizes().keyBits : m_public->bits();
}

long Key::signatureBits() const
{
    return m_ordinary ? m_ordinary->sizes().signatureBits : m_public->signatureBits();
}

const mova::PublicKey& Key::publicKey() const
{
    requireMova();
    return *m_public;
}

const mova::SecretKeyPtr& Key::secret() const
{
    requireMova();
    return m_secret;
}

Key Key::withLock(Encrypted lock) const
{
    Key key = *this;
    key.m_lock = std::make_shared<const Encrypted>(std::move(lock));
    return key;
}

Key Key::withoutLock() const
{
    Key key = *this;
    key.m_lock.reset();
    return key;
}

void Key::requireSecret() const
{
    if (isLocked()) {
        throw UserError(Tr::tr("This key is locked. Give its passphrase first."));
    }
    if (!hasSecret()) {
        throw UserError(Tr::tr("This is a public key. This job needs the secret key, which ends in .smova."));
    }
}

void Key::requireMova() const
{
    if (m_ordinary) {
        throw UserError(Tr::tr("This needs a MOVA key. A signature of the kind %1 is an ordinary one, which anyone can "
                               "check without its signer: use verify, or Check in the window.")
                            .arg(fromUtf8(kindId())));
    }
}

} // namespace movalab
