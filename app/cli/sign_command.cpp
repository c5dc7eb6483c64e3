#include "cli/commands.h"

#include "report/key_text.h"
#include "store/signature_file.h"
#include "workflow/signing.h"

#include <QFileInfo>

namespace movalab {
namespace {

/// Nothing for standard input without --out: the signature is then only printed.
std::optional<QString> signaturePath(const Invocation& invocation, const Document& document)
{
    if (invocation.has(u"out"_s)) {
        return invocation.required(u"out"_s);
    }
    return document.source == Document::Source::File ? std::optional(document.content + fileEnding(Format::Signature))
                                                     : std::nullopt;
}

Reply runSign(const Invocation& invocation)
{
    const Document document = invocation.document();
    const QString keyPath = invocation.required(u"key"_s);
    const Key key = readKey(keyPath);
    const std::optional<QString> path = signaturePath(invocation, document);
    // A public key or a missing document is the more useful complaint, and signing makes it.
    if (path && key.hasSecret() &&
        (document.source != Document::Source::File || QFileInfo(document.content).isFile())) {
        checkNotAnInput(*path, {keyPath, document.content});
        checkWritable(*path, invocation.ifExists(), Format::Signature);
    }
    const SignedDocument result = signDocument(key, document, invocation.text(u"algorithm"_s).trimmed().toLower());

    Reply reply{{}, toJson(result.signature)};
    if (const auto* ordinary = std::get_if<OrdinarySignature>(&result.signature)) {
        reply.lines << keyWarnings(key) << (path ? QStringList() : signatureLines(*ordinary));
    } else if (result.words || !path) {
        reply.lines << result.words.value_or(decimal(result.symbols().front()));
    }
    if (path) {
        writeObject(*path, reply.json, invocation.ifExists());
        reply.lines << Tr::tr("Signature file: %1").arg(*path);
    }
    reply.json[u"words"] = result.words ? QJsonValue(*result.words) : QJsonValue();
    return reply;
}

} // namespace

Command signCommand()
{
    return {u"sign"_s,
            u"--key SECRET [--algorithm NAME] [--out SIGNATURE] [--force] DOCUMENT"_s,
            Tr::tr("Sign a file, or standard input as “-”."),
            {{u"key"_s, Tr::tr("The secret key's file."), u"SECRET"_s},
             {u"algorithm"_s, Tr::tr("How Hom is computed; all give the same signature. See bench --list."), u"NAME"_s},
             {u"out"_s, Tr::tr("The signature's file. Default: DOCUMENT.movasig."), u"SIGNATURE"_s},
             {u"force"_s, Tr::tr("Replace a file that exists.")}},
            runSign};
}

} // namespace movalab
