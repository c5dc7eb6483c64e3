#include "cli/commands.h"

#include "report/key_text.h"
#include "report/ordinary_text.h"
#include "report/verdict_text.h"
#include "store/signature_file.h"

namespace movalab {
namespace {

Reply runConvert(const Invocation& invocation)
{
    const Document document = invocation.document();
    const QString keyPath = invocation.required(u"key"_s);
    const QString path = invocation.required(u"out"_s);
    checkNotAnInput(path, {keyPath, document.content});
    checkWritable(path, IfExists::Replace, Format::Signature);
    const Signature signature = convertDocument(readKey(keyPath), document);
    // The same signature may gain its proof in place, which loses nothing.
    AnySignature found;
    if (sniffFormat(path) == Format::Signature && !invocation.has(u"force"_s)) {
        found = readSignature(path);
    }
    const auto* there = std::get_if<Signature>(&found);
    const bool isTheSame = there && there->keyId == signature.keyId && there->symbols == signature.symbols;
    writeObject(path, toJson(signature), isTheSame ? IfExists::Replace : invocation.ifExists());
    return {{Tr::tr("Signature file: %1").arg(path), conversionWarning()}, toJson(signature)};
}

Reply ordinaryReply(const Key& key, Verification verification)
{
    const bool isValid = verification == Verification::Valid;
    const QString verdict = isValid ? u"valid"_s : u"invalid"_s;
    return {QStringList{u"%1: %2"_s.arg(verdict, verificationText(verification))} << keyWarnings(key),
            {{u"verdict"_s, verdict}},
            isValid ? ExitStatus::Done : ExitStatus::Denied};
}

Reply runVerify(const Invocation& invocation)
{
    const Document document = invocation.document();
    const Key key = readKey(invocation.required(u"key"_s));
    const ClaimedSignature signature{ClaimedSignature::Source::File, invocation.required(u"signature"_s)};
    if (key.ordinary()) {
        return ordinaryReply(key, verifyOrdinary(*key.ordinary(), document, signature));
    }
    const bool isValid = verifyDocument(key, document, signature);
    const QString verdict = isValid ? u"valid"_s : u"no-proof"_s;
    return {{u"%1: %2"_s.arg(verdict, conversionText(isValid))},
            {{u"verdict"_s, verdict}},
            isValid ? ExitStatus::Done : ExitStatus::NoProof};
}

} // namespace

Command convertCommand()
{
    return {u"convert"_s,
            u"--key SECRET --out SIGNATURE [--force] DOCUMENT"_s,
            Tr::tr("Sign a file with a proof that lets anyone verify this one signature."),
            {{u"key"_s, Tr::tr("The secret key's file."), u"SECRET"_s},
             {u"out"_s, Tr::tr("The converted signature's file."), u"SIGNATURE"_s},
             {u"force"_s, Tr::tr("Replace a file that holds something else.")}},
            runConvert};
}

Command verifyCommand()
{
    return {u"verify"_s,
            u"--key PUBLIC --signature SIGNATURE DOCUMENT"_s,
            Tr::tr("Verify an ordinary or a converted signature, without the signer."),
            {{u"key"_s, Tr::tr("The public key's file."), u"PUBLIC"_s},
             {u"signature"_s, Tr::tr("The signature's file."), u"SIGNATURE"_s}},
            runVerify};
}

} // namespace movalab
