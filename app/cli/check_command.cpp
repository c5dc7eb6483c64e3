#include "cli/commands.h"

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

Reply runCheck(const Invocation& invocation)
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

    const Run run = checkDocument(readKey(keyPath), document, claim, invocation.integer(u"rounds"_s));
    const Verdict verdict = verdictOf(run.outcome);
    if (savesTranscript) {
        writeTranscript(transcriptPath, run.key->publicKey(), run.messages, verdict);
    }
    return {{u"%1: %2"_s.arg(verdictId(verdict), outcomeText(run.outcome))},
            {{u"verdict"_s, verdictId(verdict)}, {u"rounds"_s, qint64{run.rounds()}}},
            exitStatusOf(verdict)};
}

} // namespace

Command checkCommand()
{
    return {u"check"_s,
            u"--key SECRET (--signature FILE | --words TEXT) [--rounds I] [--transcript FILE] DOCUMENT"_s,
            Tr::tr("Confirm or deny a signature, playing both the signer and the verifier."),
            {{u"key"_s, Tr::tr("The secret key's file."), u"SECRET"_s},
             {u"signature"_s, Tr::tr("The signature's file."), u"FILE"_s},
             {u"words"_s, Tr::tr("The signature's words, in quotes."), u"TEXT"_s},
             {u"rounds"_s, Tr::tr("From 1 to 256. Default: enough for odds of a million to one."), u"I"_s},
             {u"transcript"_s, Tr::tr("Save the messages."), u"FILE"_s}},
            runCheck};
}

} // namespace movalab
