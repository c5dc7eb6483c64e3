#pragma once

#include "net/request_record.h"

#include <QTreeWidget>

#include <map>

namespace movalab {

/// The latest requests that the server received, newest first.
class RequestList : public QTreeWidget {
public:
    /// How many requests keep their recorded proof. Few do, since a recorded proof takes more memory than its messages.
    static constexpr std::size_t mostRecords = 30;

    RequestList();

    /// Adds a row for the request, or brings its row up to date. `documentName` is empty if it is not known.
    void take(const RequestRecord& record, const QString& documentName);

    /// The list asks for a few rows, and takes whatever room is left.
    [[nodiscard]] QSize sizeHint() const override;

    [[nodiscard]] std::vector<RequestRecord> chosen() const;

private:
    /// A request with the item that displays it.
    struct Row {
        RequestRecord record;
        QTreeWidgetItem* item = nullptr;
    };

    void forgetOldOnes();
    /// The items of the requests that await approval, oldest first.
    [[nodiscard]] std::vector<QTreeWidgetItem*> waitingItems() const;
    /// Selects the oldest request that awaits approval, unless such a request is selected already.
    void chooseOneThatWaits();

    std::map<long, Row> m_rows;
};

} // namespace movalab
