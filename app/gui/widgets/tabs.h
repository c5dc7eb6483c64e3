#pragma once

#include "gui/widgets/controls.h"

#include <QButtonGroup>

namespace movalab {

/// Pages under a row of buttons, which wraps where a tab bar would scroll. Only the page in view takes room.
class Tabs : public QWidget {
    Q_OBJECT

public:
    explicit Tabs(std::initializer_list<std::pair<QString, QWidget*>> pages);

    /// Shows the page, which must be one of those given to the constructor.
    void showPage(QWidget* page) { choose(static_cast<int>(m_pages.indexOf(page))); }
    [[nodiscard]] QWidget* currentPage() const { return m_pages.at(m_buttons.checkedId()); }

signals:
    void pageChanged();

protected:
    /// Handles the arrow keys. Qt's own handling goes by position on the screen, and skips tabs once the row wraps.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose(int index);

    QButtonGroup m_buttons;
    QList<QWidget*> m_pages;
};

} // namespace movalab
