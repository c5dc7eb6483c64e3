#include "text/request_text.h"

#include "storage/words.h"
#include "text/markup_pieces.h"
#include "text/verdict_text.h"

namespace movalab {

QString signatureText(const mova::PublicKey& key, const Integers& symbols)
{
    return toWords(key, symbols).value_or(markup::shortDigits(symbols.front()));
}

QString requestText(const RequestRecord& record, const QString& documentName)
{
    if (record.status == RequestRecord::Status::Refused && record.refusal == mova::Refusal::Reason::UnknownKey) {
        return Tr::tr("another key's signature");
    }
    if (!record.request) {
        return record.status == RequestRecord::Status::KeySent ? Tr::tr("the public key") : Tr::tr("nothing valid");
    }
    const QString signature = signatureText(record.key->publicKey(), record.request->symbols);
    return documentName.isEmpty()
               ? Tr::tr("%1 for digest %2…").arg(signature, hex(record.request->digest.bytes).left(8))
               : Tr::tr("%1 for “%2”").arg(signature, documentName);
}

QString askerText(const RequestRecord& record)
{
    if (!record.student) {
        return record.address;
    }
    const QString number = QString::number(record.student->number);
    return record.student->isSimulated ? Tr::tr("simulated student %1").arg(number)
                                       : Tr::tr("%1, student %2").arg(record.address, number);
}

QString statusText(const RequestRecord& record)
{
    switch (record.status) {
    case RequestRecord::Status::Connected:
    case RequestRecord::Status::Running:
        return Tr::tr("running");
    case RequestRecord::Status::AwaitsApproval:
        return Tr::tr("waits for you");
    case RequestRecord::Status::Queued:
        return Tr::tr("in the queue");
    case RequestRecord::Status::Confirmed:
        return Tr::tr("confirmed");
    case RequestRecord::Status::Denied:
        return Tr::tr("denied");
    case RequestRecord::Status::Fooled:
        return Tr::tr("the liar got through");
    case RequestRecord::Status::Caught:
        return Tr::tr("the liar was caught");
    case RequestRecord::Status::KeySent:
        return Tr::tr("sent");
    case RequestRecord::Status::Refused:
        return Tr::tr("refused: %1").arg(refusalText(record.refusal));
    case RequestRecord::Status::BrokenOff:
        return Tr::tr("broken off");
    case RequestRecord::Status::Silent:
        return Tr::tr("dropped: silent or too slow");
    case RequestRecord::Status::Stalled:
        return Tr::tr("dropped: stood still while others waited");
    case RequestRecord::Status::Oversized:
        break;
    }
    return Tr::tr("dropped: sent far more than a run needs");
}

QString budgetText(const Budget::State& state)
{
    if (!state.total) {
        return Tr::tr("%1 spent, with no limit for a classroom key.").arg(state.spent);
    }
    return (state.isSpent() ? Tr::tr("%1 of %2 spent. Every request is refused until the budget is renewed.")
                            : Tr::tr("%1 of %2 spent."))
        .arg(state.spent)
        .arg(*state.total);
}

} // namespace movalab
