#include "gui/panels/hall/student_table.h"

#include "gui/widgets/controls.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace movalab::hall {
namespace {

/// A phone that is awake asks for news at least every 20 s.
constexpr qint64 awayMilliseconds = 30'000;

long studentNumberOf(const QTreeWidgetItem* item)
{
    return static_cast<long>(item->data(0, Qt::UserRole).toLongLong());
}

QString liarScoreText(const LiarScore& score)
{
    if (score.hasCaught) {
        return Tr::tr("caught him in round %1").arg(score.played());
    }
    return score.passed > 0 ? Tr::tr("fooled up to round %1").arg(score.passed) : QString();
}

} // namespace

StudentTable::StudentTable(const Hall& hall) : m_hall(hall)
{
    setAccessibleName(Tr::tr("Student list"));
    setHeaderLabels({Tr::tr("Nickname"), Tr::tr("Number"), Tr::tr("Address"), Tr::tr("Joined"), Tr::tr("Phone"),
                     Tr::tr("Published, checked"), Tr::tr("Other checks"), Tr::tr("The liar"), Tr::tr("Vote")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setResizeContentsPrecision(0); // measures only the rows in view, which is quick in a full hall
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setStretchLastSection(false);
    connect(this, &QTreeWidget::itemDoubleClicked, this, &StudentTable::editChosenNickname);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!m_isRefreshing) {
            emit nicknameEdited(studentNumberOf(item), item->text(0));
        }
    });
}

QStringList StudentTable::cellsOf(const Student& student) const
{
    const QString presence = student.sinceSeen.hasExpired(awayMilliseconds) ? Tr::tr("away") : Tr::tr("connected");
    const auto proofs = std::ranges::count_if(
        student.checks, [](const CheckResult& each) { return each.verdict != mova::Verdict::NoProof; });
    // A vote stays secret until it is revealed, since this list may be on the projector.
    QString vote;
    if (student.vote) {
        vote = m_hall.vote()->isRevealed ? choiceLetter(*student.vote) : Tr::tr("has voted");
    }
    return {m_hall.shownName(student),
            QString::number(student.number),
            student.address,
            student.joined.time().toString(),
            student.isSimulated ? Tr::tr("simulated") : presence,
            QString::number(proofs),
            QString::number(student.ownDocumentCount),
            liarScoreText(student.liar),
            vote};
}

void StudentTable::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    std::map<long, QTreeWidgetItem*> gone = std::exchange(m_items, {});
    for (const Student* student : m_hall.attendance().present()) {
        QTreeWidgetItem* item = std::exchange(gone[student->number], nullptr);
        if (!item) {
            item = new QTreeWidgetItem(this);
            item->setData(0, Qt::UserRole, qint64{student->number});
            item->setSizeHint(0, {0, em(this, 2)}); // leaves room for the field that edits the nickname
            item->setFlags(item->flags() | Qt::ItemIsEditable);
        }
        m_items[student->number] = item;
        const QStringList cells = cellsOf(*student);
        for (int cell = 0; cell < cells.size(); ++cell) {
            item->setText(cell, cells[cell]);
        }
    }
    for (const auto& [number, item] : gone) {
        delete item;
    }
}

std::vector<long> StudentTable::chosen() const
{
    std::vector<long> numbers;
    std::ranges::transform(selectedItems(), std::back_inserter(numbers), studentNumberOf);
    return numbers;
}

void StudentTable::editChosenNickname()
{
    if (const QList<QTreeWidgetItem*> items = selectedItems(); !items.isEmpty()) {
        editItem(items.front(), 0);
    }
}

} // namespace movalab::hall
