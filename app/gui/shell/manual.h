#pragma once

#include "text/manual_search.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace movalab {

class ManualView;

/// The window that F1 opens. It shows the pages of docs/user, with their pictures, and searches them.
class Manual : public QDialog {
public:
    explicit Manual(QWidget* parent);

    /// Opens the manual at `place`, which is a link as the pages write it, such as "teaching.md#lessons".
    void showPlace(const QString& place);

private:
    [[nodiscard]] QStringList searchWords() const;
    /// Lists the pages, or the sections that have the words in the search box.
    void fillList();
    void showEntry(const QListWidgetItem* entry);

    std::vector<ManualSection> m_sections;
    QLineEdit* m_search;
    QLabel* m_count;
    QListWidget* m_pages;
    ManualView* m_view;
};

} // namespace movalab
