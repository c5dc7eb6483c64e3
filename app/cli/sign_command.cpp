#include "cli/commands.h"

#include "cli/passphrase.h"
#include "storage/signature_file.h"
#include "text/key_text.h"
#include "workflow/signing.h"

#include <QFileInfo>
#include <QSet>

namespace movalab {
namespace {

/// Where to save the signature. Returns nothing for standard input without --out: the signature is then only printed.
std::optional<QString> signaturePath(const Invocation& invocation, const Document& document)
{
    if (invocation.has(u"out"_s)) {
        return invocation.outputPath(u"out"_s);
    }
    return document.source == Document::Source::File ? std::optional(document.content + fileEnding(Format::Signature))
                                                     : std::nullopt;
}

/// Throws if the signature could not be saved at `path`. Call it before reading the document, which can take minutes.
void checkSignaturePlace(const Invocation& invocation, const Document& document, const QString& path)
{
    // A missing document is the more useful error, so that case is left for the signing to report.
    if (document.source != Document::Source::File || QFileInfo(document.content).isFile()) {
        checkNotAnInput(path, {invocation.inputPath(u"key"_s), document.content});
        checkWritable(path, invocation.ifExists(), Format::Signature);
    }
}

SignedDocument signAsAsked(const Invocation& invocation, const Key& key, const Document& document)
{
    return signDocument(key, document, invocation.text(u"algorithm"_s).trimmed().toLower());
}

/// The signature file's fields, with the words and the document's digest.
QJsonObject printedFields(const SignedDocument& result)
{
    QJsonObject fields = toJson(result.signature);
    fields[u"words"] = result.words ? QJsonValue(*result.words) : QJsonValue();
    fields[u"digest"] = hex(result.digest.bytes);
    return fields;
}

Reply signOne(const Invocation& invocation, const Key& key)
{
    const Document document = invocation.document();
    const std::optional<QString> path = signaturePath(invocation, document);
    if (path) {
        checkSignaturePlace(invocation, document, *path);
    }
    const SignedDocument result = signAsAsked(invocation, key, document);
    Reply reply{{}, printedFields(result), ExitStatus::Done, keyWarnings(key)};
    if (const auto* ordinary = std::get_if<ordinary::Signature>(&result.signature)) {
        reply.addStdoutWarnings();
        reply.lines << (path ? QStringList() : signatureLines(*ordinary));
    } else if (result.words || !path) {
        reply.lines << result.words.value_or(decimal(result.symbols().front()));
    }
    if (path) {
        writeObject(*path, toJson(result.signature), invocation.ifExists());
        reply.lines << Tr::tr("Signature file: %1").arg(*path);
        reply.noteDashAsName(*path);
    }
    return reply;
}

/// The paths of a command's several documents, without duplicates. Throws if a signature could not be saved for one.
QStringList checkedDocuments(const Invocation& invocation)
{
    if (invocation.has(u"out"_s)) {
        throw UserError(Tr::tr("--out names one file, so it cannot go with several documents. Each gets its own "
                               "DOCUMENT.movasig. Put quotes around a name with spaces in it."));
    }
    if (invocation.operands().contains(u"-")) {
        throw UserError(Tr::tr("Standard input, “-”, can only be signed by itself."));
    }
    QStringList documents;
    QSet<QString> listed;
    for (const QString& path : invocation.documentPaths()) {
        if (const QString whole = QFileInfo(path).absoluteFilePath(); !listed.contains(whole)) {
            listed << whole;
            documents << path;
        }
    }
    for (const QString& document : std::as_const(documents)) {
        const QString path = document + fileEnding(Format::Signature);
        if (listed.contains(QFileInfo(path).absoluteFilePath())) {
            checkNotAnInput(path, {path});
        }
        checkSignaturePlace(invocation, Document::file(document), path);
    }
    return documents;
}

Reply signSeveral(const Invocation& invocation, const Key& key)
{
    const QStringList documents = checkedDocuments(invocation);
    // All are signed before any is saved, so that a document that cannot be read leaves nothing half done.
    std::vector<SignedDocument> results;
    for (const QString& document : documents) {
        results.push_back(signAsAsked(invocation, key, Document::file(document)));
    }
    Reply reply{{}, {}, ExitStatus::Done, keyWarnings(key)};
    QJsonArray items;
    for (qsizetype index = 0; index < documents.size(); ++index) {
        const SignedDocument& result = results[index];
        const QString path = documents[index] + fileEnding(Format::Signature);
        reply.attempt([&] {
            writeObject(path, toJson(result.signature), invocation.ifExists());
            QJsonObject item = printedFields(result);
            item[u"document"] = documents[index];
            item[u"signatureFile"] = path;
            items.append(item);
            reply.lines << (result.words ? u"%1: %2"_s.arg(*result.words, path)
                                         : Tr::tr("Signature file: %1").arg(path));
        });
    }
    reply.json[u"items"] = items;
    return reply;
}

Reply runSign(const Invocation& invocation)
{
    const Key key = readUnlockedKey(invocation);
    key.requireSecret();
    return invocation.operands().size() > 1 ? signSeveral(invocation, key) : signOne(invocation, key);
}

} // namespace

Command signCommand()
{
    return {u"sign"_s,
            u"--key SECRET [--algorithm NAME] [--out SIGNATURE] [--force] DOCUMENT..."_s,
            Tr::tr("Sign one or more files, or standard input as “-”."),
            {{u"key"_s, Tr::tr("The secret key's file."), u"SECRET"_s},
             passphraseOption(),
             {u"algorithm"_s, Tr::tr("How Hom is computed; all give the same signature. See bench --list."), u"NAME"_s},
             {u"out"_s, Tr::tr("The signature's file, for one document. Default: DOCUMENT.movasig."), u"SIGNATURE"_s},
             {u"force"_s, Tr::tr("Replace a file that exists.")}},
            runSign};
}

} // namespace movalab
