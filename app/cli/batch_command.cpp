#include "cli/commands.h"

#include "cli/passphrase.h"
#include "mova/limits.h"
#include "mova/variants/batch_confirm.h"
#include "registry/registry.h"
#include "storage/message_json.h"
#include "text/verdict_text.h"

namespace movalab {
namespace {

Reply runBatch(const Invocation& invocation)
{
    const QStringList paths = invocation.documentPaths();
    if (paths.isEmpty() || paths.size() > mova::limits::batchItems) {
        throw UserError(Tr::tr("Name from 1 to %1 documents.").arg(mova::limits::batchItems));
    }
    const Key key = readUnlockedKey(invocation);
    if (!key.secret()) {
        throw UserError(signerNeededText());
    }
    const long rounds = invocation.integerIn(u"rounds"_s, 1, mova::limits::rounds)
                            .value_or(mova::defaultRounds(key.publicKey()).confirm);
    mova::checkBatchSize(key.publicKey(), static_cast<long>(paths.size()), rounds);
    mova::BatchItems batch;
    for (const QString& path : paths) {
        const ClaimedSignature signature{ClaimedSignature::Source::File, path + fileEnding(Format::Signature)};
        Integers symbols = signature.symbols(key.publicKey());
        batch.push_back({digestOf(Document::file(path)), std::move(symbols)});
    }
    const mova::BatchRun run = mova::confirmBatch(registry::makeSigner(key.secret()), batch, rounds, systemRandom());

    Reply reply;
    QJsonArray items;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const bool isListed = std::ranges::binary_search(run.listed, static_cast<std::size_t>(index));
        const mova::Verdict verdict = isListed ? mova::Verdict::NoProof : mova::verdictOf(run.outcome);
        reply.lines << (isListed ? Tr::tr("%1: %2 (the signer calls it false; check can prove that)") : u"%1: %2"_s)
                           .arg(verdictId(verdict), paths[index]);
        items.append(QJsonObject{{u"document"_s, paths[index]}, {u"verdict"_s, verdictId(verdict)}});
    }
    const mova::Verdict overall = run.listed.empty() ? mova::verdictOf(run.outcome) : mova::Verdict::NoProof;
    // This is a note, for standard error, because scripts expect exactly one line of output for each document.
    if (!invocation.has(u"json"_s)) {
        reply.notes << circumstancesText(key, std::nullopt);
    }
    reply.warnings = keyWarnings(key);
    reply.json = {{u"verdict"_s, verdictId(overall)}, {u"keyId"_s, hex(key.id().bytes)}, {u"items"_s, items}};
    reply.status = exitStatusOf(overall);
    return reply;
}

} // namespace

Command batchCommand()
{
    return {u"batch"_s,
            u"--key SECRET [--rounds I] DOCUMENT..."_s,
            Tr::tr("Confirm many files in one run, each with the DOCUMENT.movasig beside it."),
            {{u"key"_s, Tr::tr("The secret key's file."), u"SECRET"_s},
             passphraseOption(),
             {u"rounds"_s, Tr::tr("From 1 to 256. Default: enough for odds of a million to one; rsa confirms in one."),
              u"I"_s}},
            runBatch};
}

} // namespace movalab
