#include "gui/panels/answer/request_list.h"

#include "text/request_text.h"

#include <QHeaderView>

#include <ranges>

namespace movalab {
namespace {

constexpr std::size_t mostRequestRows = 1000;
constexpr std::size_t mostRecordedQuestions = 1000;

} // namespace

RequestList::RequestList()
{
    setAccessibleName(Tr::tr("Requests"));
    setHeaderLabels({Tr::tr("Time"), Tr::tr("From"), Tr::tr("Asks about"), Tr::tr("Outcome")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    header()->moveSection(3, 2); // a narrow window then cuts off the digest, and not the status
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setResizeContentsPrecision(0); // measures only the rows in view, which is quick under load
}

QSize RequestList::sizeHint() const
{
    return {0, 6 * fontMetrics().height()};
}

void RequestList::take(const RequestRecord& record, const QString& documentName)
{
    Row& row = m_rows[record.number];
    row.record = record;
    if (record.proof && mova::findMessage<mova::Challenge>(record.proof->messages)->u.size() > mostRecordedQuestions) {
        row.record.proof.reset();
    }
    if (!row.item) {
        row.item = new QTreeWidgetItem({record.arrived.time().toString(), askerText(record)});
        insertTopLevelItem(0, row.item);
    }
    row.item->setText(2, requestText(record, documentName));
    row.item->setText(3, statusText(record));
    QFont lettering;
    lettering.setBold(record.status == RequestRecord::Status::AwaitsApproval);
    row.item->setFont(3, lettering);
    forgetOldOnes();
    chooseOneThatWaits();
}

std::vector<QTreeWidgetItem*> RequestList::waitingItems() const
{
    std::vector<QTreeWidgetItem*> waiting;
    for (const auto& [number, row] : m_rows) {
        if (row.record.status == RequestRecord::Status::AwaitsApproval) {
            waiting.push_back(row.item);
        }
    }
    return waiting;
}

void RequestList::chooseOneThatWaits()
{
    const std::vector<QTreeWidgetItem*> waiting = waitingItems();
    if (!waiting.empty() && std::ranges::none_of(waiting, &QTreeWidgetItem::isSelected)) {
        setCurrentItem(waiting.front(), 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void RequestList::forgetOldOnes()
{
    std::size_t records = 0;
    for (auto& [number, row] : m_rows | std::views::reverse) {
        if (row.record.proof && ++records > mostRecords) {
            row.record.proof.reset();
        }
    }
    const auto oldest = std::ranges::find_if(m_rows, [](const auto& row) { return row.second.record.isOver(); });
    if (m_rows.size() > mostRequestRows && oldest != m_rows.end()) {
        delete oldest->second.item;
        m_rows.erase(oldest);
    }
}

std::vector<RequestRecord> RequestList::chosen() const
{
    std::vector<RequestRecord> records;
    for (const auto& [number, row] : m_rows) {
        if (row.item && row.item->isSelected()) {
            records.push_back(row.record);
        }
    }
    return records;
}

} // namespace movalab
