#pragma once

#include "hall/hall.h"

#include <QTreeWidget>

namespace movalab::hall {

/// The students in the hall, with what each has done. A nickname can be edited in place.
class StudentTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit StudentTable(const Hall& hall);

    /// Call this when the hall has changed. It keeps the selection, and a nickname that is being edited.
    void refresh();
    /// The numbers of the selected students.
    [[nodiscard]] std::vector<long> chosen() const;
    void editChosenNickname();

signals:
    void nicknameEdited(long number, const QString& nickname);

private:
    [[nodiscard]] QStringList cellsOf(const Student& student) const;

    const Hall& m_hall;
    std::map<long, QTreeWidgetItem*> m_items;
    bool m_isRefreshing = false;
};

} // namespace movalab::hall
