#include "gui/widgets/tabs.h"

#include "gui/widgets/panel.h"

namespace movalab {

Tabs::Tabs(std::initializer_list<std::pair<QString, QWidget*>> pages)
{
    QWidget* bar = wrappingRow({});
    bar->layout()->setSpacing(3);
    QBoxLayout* content = column({hideWhenPresenting(bar)});
    setLayout(content);
    for (const auto& [title, page] : pages) {
        QPushButton* tab = button(title, "tab");
        tab->setCheckable(true);
        tab->installEventFilter(this);
        bar->layout()->addWidget(tab);
        m_buttons.addButton(tab, static_cast<int>(m_pages.size()));
        content->addWidget(page, 1);
        m_pages << page;
    }
    connect(&m_buttons, &QButtonGroup::idClicked, this, &Tabs::choose);
    setFirstStop(this, m_buttons.button(0));
    choose(0);
}

bool Tabs::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int step = arrowStep(*event);
    if (step == 0) {
        return false;
    }
    if (QAbstractButton* neighbour = m_buttons.button(m_buttons.checkedId() + step)) {
        neighbour->click();
        neighbour->setFocus();
    }
    return true;
}

void Tabs::choose(int index)
{
    m_buttons.button(index)->setChecked(true);
    for (QWidget* page : std::as_const(m_pages)) {
        page->setVisible(page == m_pages.at(index));
    }
    emit pageChanged();
}

} // namespace movalab
