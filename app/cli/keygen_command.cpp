#include "cli/commands.h"

#include "base/lookup.h"
#include "report/key_text.h"
#include "schemes/schemes.h"

#include <QFileInfo>

namespace movalab {
namespace {

Reply runKeygen(const Invocation& invocation)
{
    invocation.requireNoOperand();
    KeySpec spec{schemeNamed(invocation.required(u"kind"_s).trimmed().toLower().toStdString()).kind};
    const QString prefix = invocation.required(u"out"_s);
    const QString stem = QFileInfo(prefix).fileName();
    if (stem.isEmpty()) {
        throw fileError(prefix, Tr::tr("This is a folder. Add the start of a file name to it."));
    }
    spec.bits = invocation.integer(u"bits"_s).value_or(spec.bits);
    spec.signatureBits = invocation.integer(u"signature-bits"_s).value_or(spec.signatureBits);
    spec.name = (invocation.has(u"name"_s) ? invocation.text(u"name"_s) : stem).toStdString();

    const QString secretPath = prefix + fileEnding(Format::SecretKey);
    const QString publicPath = prefix + fileEnding(Format::PublicKey);
    checkWritable(secretPath, invocation.ifExists(), Format::SecretKey);
    checkWritable(publicPath, invocation.ifExists(), Format::PublicKey);
    const SecretKey key = SecretKey::generate(spec);
    const PublicKey& publicKey = key.publicKey();
    // The secret first: the public key can be had from it, but not the reverse.
    writeKey(secretPath, key, invocation.ifExists());
    writeKey(publicPath, publicKey, invocation.ifExists());

    return {QStringList{Tr::tr("Made the key %1: %2.").arg(fingerprint(publicKey.id()), keySummary(publicKey)),
                        Tr::tr("Secret key, to keep:  %1").arg(secretPath),
                        Tr::tr("Public key, to share: %1").arg(publicPath)}
                << keyWarnings(publicKey),
            {{u"kind"_s, fromUtf8(publicKey.kind().id())},
             {u"keyId"_s, hex(publicKey.id().bytes)},
             {u"bits"_s, qint64{publicKey.bits()}},
             {u"secretKeyFile"_s, secretPath},
             {u"publicKeyFile"_s, publicPath}}};
}

} // namespace

Command keygenCommand()
{
    return {u"keygen"_s,
            u"--kind KIND [--bits N] [--signature-bits B] [--name TEXT] --out PREFIX [--force]"_s,
            Tr::tr("Make a key."),
            {{u"kind"_s, Tr::tr("One of %1.").arg(fromUtf8(listIds(schemes()))), u"KIND"_s},
             {u"bits"_s, Tr::tr("The exact length of n, up to 4096. Default: 2048."), u"N"_s},
             {u"signature-bits"_s, Tr::tr("The length of a signature, up to 128. Default: 20."), u"B"_s},
             {u"name"_s, Tr::tr("A label for the key. Default: the file's name."), u"TEXT"_s},
             {u"out"_s, Tr::tr("Write PREFIX.smova and PREFIX.pmova."), u"PREFIX"_s},
             {u"force"_s, Tr::tr("Replace files that exist.")}},
            runKeygen};
}

} // namespace movalab
