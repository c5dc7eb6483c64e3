#include "cli/commands.h"

#include "cli/passphrase.h"
#include "cli/timing_views.h"
#include "common/typed_path.h"

#include "storage/message_json.h"
#include "storage/signature_file.h"
#include "storage/transcript_file.h"
#include "teaching/homework/files/assignment_file.h"
#include "teaching/homework/files/task_file.h"
#include "text/key_text.h"
#include "text/ordinary_text.h"
#include "text/verdict_text.h"
#include "workflow/prepared_run.h"

namespace movalab {
namespace {

Reply inspectKey(const StoredFile& file, const Invocation& invocation)
{
    const bool showSecrets = invocation.has(u"show-secrets"_s);
    const bool opensLock = showSecrets || invocation.has(u"passphrase-file"_s);
    const Key key = opensLock ? unlockedAsAsked(invocation, readKey(file), file.path) : readKey(file);
    QList<QStringList> rows;
    for (const KeyPart& part : keyParts(key)) {
        rows.append({part.secret ? Tr::tr("secret") : Tr::tr("public"), part.symbol,
                     part.secret && !showSecrets ? Tr::tr("(hidden; add --show-secrets)") : part.plain});
    }
    QJsonObject json = toJson(key.withoutLock(), showSecrets ? file.format : Format::PublicKey);
    json.remove(u"proof");
    json[u"format"] = formatId(file.format);
    json[u"keyId"] = hex(key.id().bytes);
    json[u"bits"] = qint64{key.bits()};
    json[u"signatureBits"] = qint64{key.signatureBits()};
    if (!key.ordinary()) {
        json[u"proofRounds"] = static_cast<qint64>(key.publicKey().data().proof.size());
    }
    json[u"classroom"] = isClassroomSize(key);
    json[u"locked"] = key.lock() != nullptr;
    const QString heading = key.isOwn() ? Tr::tr("Secret key “%1”: %2.") : Tr::tr("Public key “%1”: %2.");
    Reply reply{{heading.arg(keyName(key), keySummary(key))}, json, ExitStatus::Done, keyWarnings(key)};
    reply.addStdoutWarnings();
    if (key.isLocked()) {
        reply.lines << Tr::tr("Its secret is locked with a passphrase, so only the public part was checked.");
    }
    reply.lines << alignedLines(rows);
    return reply;
}

Reply inspectSignature(const ordinary::Signature& signature)
{
    Reply reply{
        {Tr::tr("Signature of the kind %1. Anyone can check it, with verify.").arg(fromUtf8(signature.scheme->id))},
        toJson(signature),
        ExitStatus::Done,
        kindWarnings(*signature.scheme)};
    reply.addStdoutWarnings();
    reply.lines << signatureLines(signature);
    return reply;
}

Reply inspectSignature(const mova::Signature& signature)
{
    const QString heading = std::holds_alternative<std::monostate>(signature.proof)
                                ? Tr::tr("Signature of the kind %1. Only its signer can show whether it is true.")
                                : Tr::tr("Signature of the kind %1, with a conversion proof that verify can check.");
    QStringList symbols;
    std::ranges::transform(signature.symbols, std::back_inserter(symbols), decimal);
    return {QStringList{heading.arg(fromUtf8(signature.kind->id()))} << alignedLines(
                {{Tr::tr("key id"), hex(signature.keyId.bytes)}, {Tr::tr("symbols"), symbols.join(u' ')}}),
            toJson(signature), ExitStatus::Done, kindWarnings(*signature.kind)};
}

Reply inspectTranscript(const StoredFile& file)
{
    const JudgedTranscript transcript = readTranscript(file);
    const mova::Verdict verdict = mova::verdictOf(transcript.outcome);
    const Key& key = transcript.key;
    QJsonObject json = newObject(Format::Transcript);
    json[u"keyId"] = hex(key.id().bytes);
    json[u"verdict"] = verdictId(verdict);
    json[u"note"] = transcriptText(transcript.outcome);
    return {{Tr::tr("Transcript under the key %1: %2.").arg(fingerprint(key.id()), keySummary(key)),
             u"%1: %2"_s.arg(verdictId(verdict), transcriptText(transcript.outcome))},
            json,
            exitStatusOf(verdict),
            keyWarnings(key)};
}

Reply inspectPreparedRun(const StoredFile& file)
{
    const PreparedRun prepared = readPreparedRun(file);
    const RunResult played = play(prepared.setup);
    const mova::Verdict verdict = mova::verdictOf(played.run.outcome);
    QJsonObject json = toJson(prepared);
    json[u"messages"] = toJson(played.run.messages);
    json[u"verdict"] = verdictId(verdict);
    return {{Tr::tr("Prepared run under a throw-away key: %1. Open it with movalab.").arg(keySummary(played.run.key)),
             u"%1: %2"_s.arg(verdictId(verdict), conclusionText(played))},
            json,
            ExitStatus::Done,
            keyWarnings(played.run.key)};
}

Reply inspectStudentWork(const StoredFile& file)
{
    const homework::SheetOwner owner = homework::readStudentWork(file).sheet.owner;
    QJsonObject json = homework::ownerJson(owner);
    json[u"format"] = formatId(file.format);
    return {
        .lines = {Tr::tr("This is %1, for %2 (%3).").arg(formatNoun(file.format), owner.student.name, owner.label())},
        .json = json,
        .warnings = Warnings()};
}

Reply inspectAssignment(const StoredFile& file)
{
    const homework::Assignment assignment = homework::readAssignment(file);
    return {.lines = {Tr::tr("This is an assignment. Sheets: %1. Points: %2.")
                          .arg(assignment.sheets.size())
                          .arg(assignment.points())},
            .json = {{u"format"_s, formatId(file.format)},
                     {u"sheets"_s, assignment.sheets.size()},
                     {u"outOf"_s, qint64{assignment.points()}}},
            .warnings = Warnings()};
}

Reply runInspect(const Invocation& invocation)
{
    const StoredFile file = readStoredFile(typedInputPath(invocation.operand(u"FILE"_s)));
    switch (file.format) {
    case Format::PublicKey:
    case Format::SecretKey:
        return inspectKey(file, invocation);
    case Format::Signature:
        return std::visit([](const auto& signature) { return inspectSignature(signature); }, readSignature(file));
    case Format::PreparedRun:
        return inspectPreparedRun(file);
    case Format::Transcript:
        return inspectTranscript(file);
    case Format::Task:
    case Format::Answers:
        return inspectStudentWork(file);
    case Format::Assignment:
        return inspectAssignment(file);
    case Format::Results:
        break;
    }
    return timingsReply({{readResults(file)}});
}

} // namespace

QStringList signatureLines(const ordinary::Signature& signature)
{
    QList<QStringList> rows{{Tr::tr("key id"), hex(signature.keyId.bytes)}};
    for (const KeyPart& part : signatureParts(signature)) {
        rows.append({part.symbol, part.plain});
    }
    return alignedLines(rows);
}

Command inspectCommand()
{
    return {u"inspect"_s,
            u"[--show-secrets] FILE"_s,
            Tr::tr("Check and describe a key, signature, transcript, prepared run or results file."),
            {{u"show-secrets"_s, Tr::tr("Print a secret key's secret parts too.")}, passphraseOption()},
            runInspect};
}

} // namespace movalab
