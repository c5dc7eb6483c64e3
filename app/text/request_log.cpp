#include "text/request_log.h"

#include "common/enum_names.h"
#include "storage/fingerprint.h"
#include "storage/message_json.h"
#include "text/escaping.h"
#include "text/request_text.h"

namespace movalab {
namespace {

QString outcomeId(const RequestRecord& record)
{
    using enum RequestRecord::Status;
    static const EnumNames<RequestRecord::Status> names{
        {Confirmed, "confirmed"}, {Denied, "denied"},      {Fooled, "fooled"},        {Caught, "caught"},
        {KeySent, "key-sent"},    {Refused, "refused"},    {BrokenOff, "broken-off"}, {Silent, "silent"},
        {Stalled, "stalled"},     {Oversized, "oversized"}};
    return names.nameOf(record.status);
}

QString refusalId(const RequestRecord& record)
{
    return record.status == RequestRecord::Status::Refused
               ? toJson(mova::Message(mova::Refusal{record.refusal})).value(u"reason").toString()
               : QString();
}

} // namespace

void RequestLog::add(const RequestRecord& record, const QString& documentName)
{
    if (record.student && record.student->isSimulated) {
        return;
    }
    const mova::PublicKey& key = record.key->publicKey();
    m_rows.push_back({record.arrived.toString(Qt::ISODate), record.address,
                      record.student ? QString::number(record.student->number) : QString(), fingerprint(key.id()),
                      documentName, record.request ? hex(record.request->digest.bytes) : QString(),
                      record.request ? signatureText(key, record.request->symbols) : QString(), outcomeId(record),
                      refusalId(record)});
    if (m_rows.size() > mostRows) {
        m_rows.pop_front();
    }
    if (m_addresses.size() < static_cast<qsizetype>(mostRows)) {
        m_addresses << record.address;
    }
    ++m_counts[record.status];
    ++m_total;
}

QString RequestLog::tallyText() const
{
    using enum RequestRecord::Status;
    const auto count = [this](RequestRecord::Status status) {
        return m_counts.contains(status) ? m_counts.at(status) : 0;
    };
    const long liarRounds = count(Fooled) + count(Caught);
    const QString tally = Tr::tr("%1 confirmed, %2 denied, %3 refused, %4 other. Addresses: %5.")
                              .arg(count(Confirmed))
                              .arg(count(Denied))
                              .arg(count(Refused))
                              .arg(m_total - count(Confirmed) - count(Denied) - count(Refused) - liarRounds)
                              .arg(m_addresses.size());
    return liarRounds > 0 ? tally + u' ' + Tr::tr("Rounds against the liar: %1.").arg(liarRounds) : tally;
}

QByteArray RequestLog::csv() const
{
    QList<QStringList> rows{{u"time"_s, u"address"_s, u"student"_s, u"key"_s, u"document"_s, u"digest"_s,
                             u"signature"_s, u"outcome"_s, u"refusal"_s}};
    rows.append(QList<QStringList>(m_rows.begin(), m_rows.end()));
    return csvFile(rows);
}

} // namespace movalab
