#pragma once

#include "net/request_record.h"

#include <QSet>

#include <deque>

namespace movalab {

/// The requests that are over, for a tally and an export.
class RequestLog {
public:
    /// The export has this many of the latest requests. The tally counts them all.
    static constexpr std::size_t mostRows = 50'000;

    /// `documentName` is empty for a document that was not signed here. A simulated student's request is left out.
    void add(const RequestRecord& record, const QString& documentName);

    [[nodiscard]] bool isEmpty() const { return m_rows.empty(); }
    /// For example "12 confirmed, 3 denied, 0 refused, 1 other. Addresses: 9."
    [[nodiscard]] QString tallyText() const;
    [[nodiscard]] QByteArray csv() const;

private:
    std::deque<QStringList> m_rows;
    QSet<QString> m_addresses;
    std::map<RequestRecord::Status, long> m_counts;
    long m_total = 0;
};

} // namespace movalab
