#pragma once

#include "gui/widgets/controls.h"

#include <QButtonGroup>

namespace movalab {

/// Pages under a row of buttons, which wraps where a tab bar would scroll. Only the page in view takes room.
class Tabs : public QWidget {
public:
    explicit Tabs(std::initializer_list<std::pair<QString, QWidget*>> pages);

    void choose(int index);

private:
    QButtonGroup m_buttons;
    QList<QWidget*> m_pages;
};

} // namespace movalab
