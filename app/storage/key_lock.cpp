#include "storage/key_lock.h"

#include "storage/key_file.h"

#include <QJsonDocument>

namespace movalab {
namespace {

/// An accented letter has two spellings in Unicode, and systems differ in which they type. Normal form C picks one.
QByteArray passphraseBytes(const QString& passphrase)
{
    return passphrase.normalized(QString::NormalizationForm_C).toUtf8();
}

UserError wrongPassphraseError(const QString& passphrase)
{
    QString text = Tr::tr("The passphrase is wrong, or the key's file has been changed. Capitals and spaces count.");
    if (passphrase != passphrase.trimmed()) {
        text += u' ' + Tr::tr("The passphrase that you gave starts or ends with a space.");
    }
    return UserError(text);
}

} // namespace

QJsonObject toJson(const Encrypted& lock)
{
    return {{u"kdf"_s, u"scrypt"_s},
            {u"logN"_s, qint64{lock.cost.logN}},
            {u"r"_s, qint64{lock.cost.r}},
            {u"p"_s, qint64{lock.cost.p}},
            {u"salt"_s, hex(lock.salt)},
            {u"nonce"_s, hex(lock.nonce.bytes)},
            {u"ciphertext"_s, hex(lock.ciphertext)}};
}

Encrypted lockFrom(const JsonField& field)
{
    constexpr qsizetype mostBytes = 65'536;
    std::ignore = field[u"kdf"].keywordAmong({u"scrypt"_s});
    const ScryptCost cost{field[u"logN"].count(), field[u"r"].count(), field[u"p"].count()};
    if (!cost.isAllowed()) {
        throw UserError(
            Tr::tr("This key's passphrase cannot be tried: its fields logN, r and p must be ones that scrypt "
                   "allows, ask for at most %1 MiB of memory, and have p at most %2.")
                .arg(ScryptCost::mostMebibytes)
                .arg(ScryptCost::mostP));
    }
    return {cost, field[u"salt"].bytesUpTo(mostBytes), field[u"nonce"].bytes<GcmNonce>(),
            field[u"ciphertext"].bytesUpTo(mostBytes)};
}

Key withPassphrase(const Key& key, const QString& passphrase)
{
    if (passphrase.isEmpty() || passphrase.size() > longestPassphrase) {
        throw UserError(Tr::tr("A passphrase must have from 1 to %1 characters.").arg(longestPassphrase));
    }
    const QJsonObject secret = toJson(key.withoutLock(), Format::SecretKey).value(u"secret").toObject();
    return key.withLock(encrypt(viewOf(QJsonDocument(secret).toJson(QJsonDocument::Compact)),
                                viewOf(passphraseBytes(passphrase)), key.id().bytes, systemRandom()));
}

Key lockedAgain(const Key& key)
{
    const Key publicPart =
        key.ordinary() ? keyFromJson(JsonField(toJson(key, Format::PublicKey))) : Key(key.publicKey());
    return publicPart.withLock(*key.lock());
}

Key unlocked(const Key& key, const QString& passphrase, Progress& progress)
{
    const std::optional<Bytes> secret = decrypt(*key.lock(), viewOf(passphraseBytes(passphrase)), key.id().bytes);
    if (!secret) {
        throw wrongPassphraseError(passphrase);
    }
    QJsonObject object = toJson(key, Format::PublicKey);
    object[u"format"] = formatId(Format::SecretKey);
    object[u"secret"] = QJsonDocument::fromJson(QByteArrayView(*secret).toByteArray()).object();
    return keyFromJson(JsonField(object), progress).withLock(*key.lock());
}

} // namespace movalab
