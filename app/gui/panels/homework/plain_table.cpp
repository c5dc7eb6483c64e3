#include "gui/panels/homework/plain_table.h"

#include "gui/widgets/controls.h"

#include <QHeaderView>

namespace movalab::homework {

QTreeWidget* plainTable(const QString& accessibleName, const QStringList& headers)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(accessibleName);
    table->setHeaderLabels(headers);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    table->setMinimumHeight(em(table, 4));
    return table;
}

} // namespace movalab::homework
