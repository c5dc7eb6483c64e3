#include "cli/commands.h"

#include "cli/passphrase.h"
#include "storage/signature_file.h"
#include "text/key_text.h"
#include "text/ordinary_text.h"
#include "text/verdict_text.h"

namespace movalab {
namespace {

Reply runConvert(const Invocation& invocation)
{
    const Document document = invocation.document();
    const QString keyPath = invocation.inputPath(u"key"_s);
    const QString path = invocation.outputPath(u"out"_s);
    checkNotAnInput(path, {keyPath, document.content});
    checkWritable(path, IfExists::Replace, Format::Signature);
    const Key key = readUnlockedKey(invocation);
    const mova::Signature signature = convertDocument(key, document);
    // A file that holds the same signature may be replaced without --force, since it only gains a proof.
    AnySignature found;
    if (sniffFormat(path) == Format::Signature && !invocation.has(u"force"_s)) {
        found = readSignature(path);
    }
    const auto* there = std::get_if<mova::Signature>(&found);
    const bool isTheSame = there && there->keyId == signature.keyId && there->symbols == signature.symbols;
    writeObject(path, toJson(signature), isTheSame ? IfExists::Replace : invocation.ifExists());
    Reply reply{{Tr::tr("Signature file: %1").arg(path), conversionWarning()},
                toJson(signature),
                ExitStatus::Done,
                keyWarnings(key)};
    reply.noteDashAsName(path);
    return reply;
}

Reply verificationReply(const Key& key, const QString& verdict, const QString& explanation, ExitStatus status)
{
    return {{u"%1: %2"_s.arg(verdict, explanation), circumstancesWithoutSigner(key)},
            {{u"verdict"_s, verdict}, {u"keyId"_s, hex(key.id().bytes)}},
            status,
            keyWarnings(key)};
}

Reply runVerify(const Invocation& invocation)
{
    const Document document = invocation.document();
    const Key key = readKey(invocation.inputPath(u"key"_s));
    const ClaimedSignature signature{
        ClaimedSignature::Source::File,
        signatureFileOf(invocation, document, Tr::tr("Name the signature's file with --signature."))};
    if (key.ordinary()) {
        const ordinary::Verification verification = verifyOrdinary(*key.ordinary(), document, signature);
        const bool isValid = verification == ordinary::Verification::Valid;
        Reply reply = verificationReply(key, isValid ? u"valid"_s : u"invalid"_s, verificationText(verification),
                                        isValid ? ExitStatus::Done : ExitStatus::Denied);
        reply.addStdoutWarnings();
        return reply;
    }
    if (!verifyDocument(key, document, signature)) {
        return verificationReply(key, u"no-proof"_s, conversionText(false), ExitStatus::NoProof);
    }
    Reply reply = verificationReply(key, u"valid"_s, conversionText(true), ExitStatus::Done);
    reply.warnings = acceptedConversionWarnings(key);
    return reply;
}

} // namespace

Command convertCommand()
{
    return {u"convert"_s,
            u"--key SECRET --out SIGNATURE [--force] DOCUMENT"_s,
            Tr::tr("Sign a file with a proof that lets anyone verify this one signature."),
            {{u"key"_s, Tr::tr("The secret key's file."), u"SECRET"_s},
             passphraseOption(),
             {u"out"_s, Tr::tr("The converted signature's file."), u"SIGNATURE"_s},
             {u"force"_s, Tr::tr("Replace a file that holds something else.")}},
            runConvert};
}

Command verifyCommand()
{
    return {u"verify"_s,
            u"--key PUBLIC [--signature SIGNATURE] DOCUMENT"_s,
            Tr::tr("Verify an ordinary or a converted signature, without the signer."),
            {{u"key"_s, Tr::tr("The public key's file."), u"PUBLIC"_s},
             {u"signature"_s, Tr::tr("The signature's file. Default: DOCUMENT.movasig."), u"SIGNATURE"_s}},
            runVerify};
}

} // namespace movalab
