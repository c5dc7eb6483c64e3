#include "cli/commands.h"

#include "cli/passphrase.h"
#include "text/document_text.h"

#include "cli/event_loop_host.h"
#include "storage/message_json.h"
#include "storage/transcript_file.h"
#include "text/key_text.h"
#include "text/verdict_text.h"

namespace movalab {
namespace {

ClaimedSignature claimOf(const Invocation& invocation, const Document& document)
{
    const QString choice = Tr::tr("Give the signature either as --signature FILE or as --words \"TWO WORDS\".");
    if (!invocation.has(u"words"_s)) {
        return {ClaimedSignature::Source::File, signatureFileOf(invocation, document, choice)};
    }
    if (invocation.has(u"signature"_s)) {
        throw UserError(choice);
    }
    return {ClaimedSignature::Source::Words, invocation.text(u"words"_s)};
}

Remote remoteOf(const Invocation& invocation)
{
    Remote remote{Endpoint::parse(invocation.required(u"connect"_s))};
    if (const std::optional<double> seconds = invocation.seconds(u"timeout"_s)) {
        remote.timeout = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(*seconds));
    }
    return remote;
}

/// Runs a confirmation or denial with the remote signer, or with both parties in this process if there is none.
Reply runProof(const Invocation& invocation, const std::optional<Remote>& remote)
{
    const Document document = invocation.document();
    const ClaimedSignature claim = claimOf(invocation, document);
    const QString keyPath = invocation.inputPath(u"key"_s);
    const bool savesTranscript = invocation.has(u"transcript"_s);
    const QString transcriptPath = savesTranscript ? invocation.outputPath(u"transcript"_s) : QString();
    if (savesTranscript) {
        checkNotAnInput(transcriptPath,
                        {keyPath, document.content, invocation.has(u"words"_s) ? QString() : claim.content});
        checkWritable(transcriptPath, IfExists::Replace, Format::Transcript);
    }

    const Key key = remote ? readKey(keyPath) : readUnlockedKey(invocation);
    const std::optional<long> rounds = invocation.integer(u"rounds"_s);
    const Run run =
        remote ? askAboutDocument(*remote, key, document, claim, rounds) : checkDocument(key, document, claim, rounds);
    const mova::Verdict verdict = mova::verdictOf(run.outcome);
    Reply reply{{u"%1: %2"_s.arg(verdictId(verdict), outcomeText(run)), circumstancesText(key, run.signerAddress)},
                {{u"verdict"_s, verdictId(verdict)},
                 {u"keyId"_s, hex(key.id().bytes)},
                 {u"digest"_s, hex(run.inquiry.digest.bytes)},
                 {u"signer"_s, remote ? QJsonValue(remote->endpoint.text()) : QJsonValue()}},
                exitStatusOf(verdict),
                keyWarnings(key)};
    if (savesTranscript) {
        reply.attempt([&] { writeTranscript(transcriptPath, key.publicKey(), run.messages, verdict); });
        reply.noteDashAsName(transcriptPath);
    }
    if (verdict == mova::Verdict::Denied) {
        reply.lines << Tr::tr("The document's SHA-256 digest starts with %1.").arg(shortDigest(run.inquiry.digest))
                    << everyByteCountsText();
    }
    if (verdict == mova::Verdict::NoProof) {
        reply.json[u"reason"] = outcomeText(run);
    } else {
        reply.json[u"rounds"] = qint64{run.rounds()};
    }
    return reply;
}

Reply runAsk(const Invocation& invocation)
{
    const EventLoopHost host;
    return runProof(invocation, remoteOf(invocation));
}

Reply runGetKey(const Invocation& invocation)
{
    invocation.requireNoOperand();
    const QString path = invocation.outputPath(u"out"_s);
    checkWritable(path, invocation.ifExists(), Format::PublicKey);
    const EventLoopHost host;
    try {
        const Key key = fetchKey(remoteOf(invocation));
        if (invocation.has(u"fingerprint"_s) && !hasFingerprint(key.id(), invocation.text(u"fingerprint"_s))) {
            throw UserError(Tr::tr("The key that arrived has the fingerprint %1, not the one given. It was not saved.")
                                .arg(fingerprint(key.id())));
        }
        writeObject(path, toJson(key.publicKey()), invocation.ifExists());
        Reply reply{{Tr::tr("Key “%1”: %2.").arg(keyName(key), keySummary(key)),
                     Tr::tr("Fingerprint: %1. Use it only if the signer shows the same.").arg(fingerprint(key.id()))},
                    {{u"keyId"_s, hex(key.id().bytes)}, {u"publicKeyFile"_s, path}},
                    ExitStatus::Done,
                    keyWarnings(key)};
        reply.noteDashAsName(path);
        return reply;
    } catch (const ConnectionError& error) {
        return {{error.message()}, {{u"error"_s, error.message()}}, ExitStatus::NoProof, Warnings()};
    }
}

QList<QCommandLineOption> proofOptions()
{
    return {{u"signature"_s, Tr::tr("The signature's file. Default: DOCUMENT.movasig."), u"FILE"_s},
            {u"words"_s, Tr::tr("The signature's words, in quotes."), u"TEXT"_s},
            {u"rounds"_s, Tr::tr("From 1 to 256. Default: enough for odds of a million to one; rsa confirms in one."),
             u"I"_s},
            {u"transcript"_s, Tr::tr("Save the messages."), u"FILE"_s}};
}

QList<QCommandLineOption> remoteOptions()
{
    return {{u"connect"_s, Tr::tr("Where the signer answers."), u"HOST:PORT"_s},
            {u"timeout"_s, Tr::tr("How long he may be silent. Default: 30."), u"SECONDS"_s}};
}

} // namespace

QString signatureFileOf(const Invocation& invocation, const Document& document, const QString& howToGiveIt)
{
    if (invocation.has(u"signature"_s)) {
        return invocation.inputPath(u"signature"_s);
    }
    if (document.source != Document::Source::File) {
        throw UserError(howToGiveIt);
    }
    QString beside = document.content + fileEnding(Format::Signature);
    if (!QFileInfo::exists(beside)) {
        // If the document is missing too, that is the more useful error, so it is checked first.
        QFile file(document.content);
        openToRead(file);
        throw fileError(beside, Tr::tr("There is no such signature beside the document. %1").arg(howToGiveIt));
    }
    return beside;
}

Command checkCommand()
{
    return {u"check"_s, u"--key SECRET [--signature FILE | --words TEXT] [--rounds I] [--transcript FILE] DOCUMENT"_s,
            Tr::tr("Confirm or deny a signature, playing both the signer and the verifier."),
            QList<QCommandLineOption>{{u"key"_s, Tr::tr("The secret key's file."), u"SECRET"_s}, passphraseOption()}
                << proofOptions(),
            [](const Invocation& invocation) { return runProof(invocation, std::nullopt); }};
}

Command askCommand()
{
    return {
        u"ask"_s,
        u"--key PUBLIC [--signature FILE | --words TEXT] --connect HOST:PORT [--rounds I] [--timeout SECONDS] [--transcript FILE] DOCUMENT"_s,
        Tr::tr("Ask a signer on the network to confirm or deny a signature."),
        QList<QCommandLineOption>{{u"key"_s, Tr::tr("The public key's file."), u"PUBLIC"_s}} << proofOptions()
                                                                                             << remoteOptions(),
        runAsk};
}

Command getKeyCommand()
{
    return {u"get-key"_s, u"--connect HOST:PORT [--fingerprint TEXT] [--timeout SECONDS] --out FILE [--force]"_s,
            Tr::tr("Fetch the public key from a signer on the network."),
            remoteOptions() << QCommandLineOption(u"fingerprint"_s, Tr::tr("Refuse a key with any other."), u"TEXT"_s)
                            << QCommandLineOption(u"out"_s, Tr::tr("The public key's file."), u"FILE"_s)
                            << QCommandLineOption(u"force"_s, Tr::tr("Replace a file that exists.")),
            runGetKey};
}

} // namespace movalab
