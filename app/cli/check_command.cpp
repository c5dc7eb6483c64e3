#include "cli/commands.h"

#include "cli/event_loop_host.h"
#include "report/key_text.h"
#include "report/verdict_text.h"
#include "store/message_json.h"
#include "store/transcript_file.h"

namespace movalab {
namespace {

ClaimedSignature claimOf(const Invocation& invocation)
{
    if (invocation.has(u"signature"_s) == invocation.has(u"words"_s)) {
        throw UserError(Tr::tr("Give the signature either as --signature FILE or as --words \"TWO WORDS\"."));
    }
    if (invocation.has(u"words"_s)) {
        return {ClaimedSignature::Source::Words, invocation.text(u"words"_s)};
    }
    return {ClaimedSignature::Source::File, invocation.required(u"signature"_s)};
}

Remote remoteOf(const Invocation& invocation)
{
    Remote remote{Endpoint::parse(invocation.required(u"connect"_s))};
    if (const std::optional<double> seconds = invocation.seconds(u"timeout"_s)) {
        remote.patience = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(*seconds));
    }
    return remote;
}

/// With both parties here, unless the signer is remote.
Reply putOnTrial(const Invocation& invocation, const std::optional<Remote>& remote)
{
    const Document document = invocation.document();
    const ClaimedSignature claim = claimOf(invocation);
    const QString keyPath = invocation.required(u"key"_s);
    const bool savesTranscript = invocation.has(u"transcript"_s);
    const QString transcriptPath = savesTranscript ? invocation.required(u"transcript"_s) : QString();
    if (savesTranscript) {
        checkNotAnInput(transcriptPath, {keyPath, document.content, invocation.text(u"signature"_s)});
        checkWritable(transcriptPath, IfExists::Replace, Format::Transcript);
    }

    const Key key = readKey(keyPath);
    const std::optional<long> rounds = invocation.integer(u"rounds"_s);
    const Run run =
        remote ? askAboutDocument(*remote, key, document, claim, rounds) : checkDocument(key, document, claim, rounds);
    const Verdict verdict = verdictOf(run.outcome);
    if (savesTranscript) {
        writeTranscript(transcriptPath, key.publicKey(), run.messages, verdict);
    }
    Reply reply{{u"%1: %2"_s.arg(verdictId(verdict), outcomeText(run))},
                {{u"verdict"_s, verdictId(verdict)}},
                exitStatusOf(verdict)};
    if (verdict == Verdict::NoProof) {
        reply.json[u"reason"] = outcomeText(run);
    } else {
        reply.json[u"rounds"] = qint64{run.rounds()};
    }
    return reply;
}

Reply runAsk(const Invocation& invocation)
{
    const EventLoopHost host;
    return putOnTrial(invocation, remoteOf(invocation));
}

Reply runGetKey(const Invocation& invocation)
{
    invocation.requireNoOperand();
    const QString path = invocation.required(u"out"_s);
    checkWritable(path, invocation.ifExists(), Format::PublicKey);
    const EventLoopHost host;
    try {
        const Key key = fetchKey(remoteOf(invocation));
        if (invocation.has(u"fingerprint"_s) && !hasFingerprint(key.id(), invocation.text(u"fingerprint"_s))) {
            throw UserError(Tr::tr("The key that arrived has the fingerprint %1, not the one given. It was not saved.")
                                .arg(fingerprint(key.id())));
        }
        writeObject(path, toJson(key.publicKey()), invocation.ifExists());
        return {{Tr::tr("Key “%1”: %2.").arg(keyName(key), keySummary(key)),
                 Tr::tr("Fingerprint: %1. Use it only if the signer shows the same.").arg(fingerprint(key.id()))},
                {{u"keyId"_s, hex(key.id().bytes)}, {u"publicKeyFile"_s, path}}};
    } catch (const LineError& error) {
        return {{error.message()}, {{u"error"_s, error.message()}}, ExitStatus::NoProof};
    }
}

QList<QCommandLineOption> trialOptions()
{
    return {{u"signature"_s, Tr::tr("The signature's file."), u"FILE"_s},
            {u"words"_s, Tr::tr("The signature's words, in quotes."), u"TEXT"_s},
            {u"rounds"_s, Tr::tr("From 1 to 256. Default: enough for odds of a million to one."), u"I"_s},
            {u"transcript"_s, Tr::tr("Save the messages."), u"FILE"_s}};
}

QList<QCommandLineOption> remoteOptions()
{
    return {{u"connect"_s, Tr::tr("Where the signer answers."), u"HOST:PORT"_s},
            {u"timeout"_s, Tr::tr("How long he may be silent. Default: 30."), u"SECONDS"_s}};
}

} // namespace

Command checkCommand()
{
    return {u"check"_s, u"--key SECRET (--signature FILE | --words TEXT) [--rounds I] [--transcript FILE] DOCUMENT"_s,
            Tr::tr("Confirm or deny a signature, playing both the signer and the verifier."),
            QList<QCommandLineOption>{{u"key"_s, Tr::tr("The secret key's file."), u"SECRET"_s}} << trialOptions(),
            [](const Invocation& invocation) { return putOnTrial(invocation, std::nullopt); }};
}

Command askCommand()
{
    return {
        u"ask"_s,
        u"--key PUBLIC (--signature FILE | --words TEXT) --connect HOST:PORT [--rounds I] [--timeout SECONDS] [--transcript FILE] DOCUMENT"_s,
        Tr::tr("Ask a signer on the network to confirm or deny a signature."),
        QList<QCommandLineOption>{{u"key"_s, Tr::tr("The public key's file."), u"PUBLIC"_s}} << trialOptions()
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
