#include "cli/commands.h"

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
    std::optional<Signature> there;
    if (sniffFormat(path) == Format::Signature && !invocation.has(u"force"_s)) {
        there = readSignature(path);
    }
    const bool isTheSame = there && there->keyId == signature.keyId && there->symbols == signature.symbols;
    writeObject(path, toJson(signature), isTheSame ? IfExists::Replace : invocation.ifExists());
    return {{Tr::tr("Signature file: %1").arg(path), conversionWarning()}, toJson(signature)};
}

Reply runVerify(const Invocation& invocation)
{
    const Document document = invocation.document();
    const bool isValid = verifyDocument(readKey(invocation.required(u"key"_s)), document,
                                        {ClaimedSignature::Source::File, invocation.required(u"signature"_s)});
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
            Tr::tr("Verify a converted signature, without the signer."),
            {{u"key"_s, Tr::tr("The public key's file."), u"PUBLIC"_s},
             {u"signature"_s, Tr::tr("The converted signature's file."), u"SIGNATURE"_s}},
            runVerify};
}

} // namespace movalab
