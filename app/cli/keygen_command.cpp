#include "cli/commands.h"

#include "base/lookup.h"
#include "cli/passphrase.h"
#include "common/typed_numbers.h"
#include "registry/registry.h"
#include "storage/key_lock.h"
#include "text/key_text.h"
#include "workflow/key_making.h"

#include <QFileInfo>

namespace movalab {
namespace {

std::optional<mova::Primes> ownPrimes(const Invocation& invocation)
{
    if (invocation.has(u"p"_s) != invocation.has(u"q"_s)) {
        throw UserError(Tr::tr("--p and --q go together. Give both primes, or neither."));
    }
    if (!invocation.has(u"p"_s)) {
        return std::nullopt;
    }
    return mova::Primes{typedInteger(u"--p"_s, invocation.text(u"p"_s)),
                        typedInteger(u"--q"_s, invocation.text(u"q"_s))};
}

Reply runKeygen(const Invocation& invocation)
{
    invocation.requireNoOperand();
    const std::string kind = invocation.required(u"kind"_s).trimmed().toLower().toStdString();
    const QString prefix = invocation.outputPath(u"out"_s);
    const QString stem = QFileInfo(prefix).fileName();
    if (stem.isEmpty()) {
        throw fileError(prefix, Tr::tr("This is a folder. Add the start of a file name to it."));
    }
    KeyOptions options{kind, invocation.integer(u"bits"_s), invocation.integer(u"signature-bits"_s),
                       (invocation.has(u"name"_s) ? invocation.text(u"name"_s) : stem).toStdString()};
    if (invocation.has(u"curve"_s)) {
        options.curve = invocation.text(u"curve"_s).trimmed().toLower().toStdString();
    }
    options.primes = ownPrimes(invocation);
    if (invocation.has(u"d"_s)) {
        options.order = typedInteger(u"--d"_s, invocation.text(u"d"_s));
    }

    const QString secretPath = prefix + fileEnding(Format::SecretKey);
    const QString publicPath = prefix + fileEnding(Format::PublicKey);
    checkWritable(secretPath, invocation.ifExists(), Format::SecretKey);
    checkWritable(publicPath, invocation.ifExists(), Format::PublicKey);
    const bool locks = invocation.has(u"passphrase-file"_s);
    const QString passphrase = locks ? passphraseInFile(invocation, u"passphrase-file"_s) : QString();
    const Key key = locks ? withPassphrase(makeKey(options), passphrase) : makeKey(options);
    writeKeyPair(key, secretPath, publicPath, invocation.ifExists());
    Reply reply{{Tr::tr("Made the key %1: %2.").arg(fingerprint(key.id()), keySummary(key)),
                 Tr::tr("Secret key, to keep:  %1").arg(secretPath),
                 Tr::tr("Public key, to share: %1").arg(publicPath)},
                {{u"kind"_s, fromUtf8(key.kindId())},
                 {u"keyId"_s, hex(key.id().bytes)},
                 {u"bits"_s, qint64{key.bits()}},
                 {u"secretKeyFile"_s, secretPath},
                 {u"publicKeyFile"_s, publicPath}},
                ExitStatus::Done,
                keyWarnings(key)};
    reply.addStdoutWarnings();
    if (passphrase != passphrase.trimmed()) {
        reply.notes << Tr::tr("The passphrase starts or ends with a space, which counts as a part of it.");
    }
    if (prefix == u"-" || prefix.endsWith(fileEnding(Format::SecretKey), Qt::CaseInsensitive) ||
        prefix.endsWith(fileEnding(Format::PublicKey), Qt::CaseInsensitive)) {
        reply.notes << Tr::tr("--out is the start of both file names, so the files are “%1” and “%2”. For alice.smova "
                              "and alice.pmova, write --out alice.")
                           .arg(secretPath, publicPath);
    }
    return reply;
}

} // namespace

Command keygenCommand()
{
    return {
        u"keygen"_s,
        u"--kind KIND [--bits N | --p P --q Q | --curve CURVE] [--d D] [--signature-bits B] [--name TEXT] [--passphrase-file FILE] --out PREFIX [--force]"_s,
        Tr::tr("Make a key."),
        {{u"kind"_s, Tr::tr("One of %1. nice is broken.").arg(fromUtf8(registry::allKindIds())), u"KIND"_s},
         {u"bits"_s,
          Tr::tr("The exact length of n, or for nice of D: up to 4096, by default 2048. For xtr, of p: up to 512, "
                 "by default 342."),
          u"N"_s},
         {u"p"_s, Tr::tr("For a MOVA key, your own first prime, in decimal."), u"P"_s},
         {u"q"_s, Tr::tr("Your own second prime. Then n is their product."), u"Q"_s},
         {u"d"_s, Tr::tr("For dlog, the number of values of Hom: an odd prime, at most the default for that n."),
          u"D"_s},
         {u"curve"_s,
          Tr::tr("For zss, one of %1. The last is the default, and the others are for teaching only.")
              .arg(fromUtf8(listIds(pairing::pairingCurves()))),
          u"CURVE"_s},
         {u"signature-bits"_s, Tr::tr("The length of a MOVA signature, up to 128. Default: 20."), u"B"_s},
         {u"name"_s, Tr::tr("A label for the key. Default: the file's name."), u"TEXT"_s},
         {u"passphrase-file"_s, Tr::tr("Lock the secret key with the passphrase on its first line."), u"FILE"_s},
         {u"out"_s, Tr::tr("Write PREFIX.smova and PREFIX.pmova."), u"PREFIX"_s},
         {u"force"_s, Tr::tr("Replace files that exist.")}},
        runKeygen};
}

} // namespace movalab
