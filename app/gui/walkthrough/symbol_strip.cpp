#include "gui/walkthrough/symbol_strip.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/wrapping_layout.h"
#include "report/markup.h"

namespace movalab {

SymbolStrip::SymbolStrip()
{
    setLayout(new WrappingLayout(nullptr, 2));
}

void SymbolStrip::setSymbols(const Integers& shown, const Integers& original)
{
    // Buttons are kept from one run to the next, so that the one just pressed keeps the focus.
    while (m_buttons.size() < shown.size()) {
        QPushButton* made = button({});
        made->setToolTip(Tr::tr("Click to change this symbol"));
        connect(made, &QPushButton::clicked, this, [this, index = m_buttons.size()] { emit symbolClicked(index); });
        layout()->addWidget(made);
        setTabOrder(m_buttons.empty() ? static_cast<QWidget*>(this) : m_buttons.back(), made);
        m_buttons.push_back(made);
    }
    for (std::size_t k = 0; k < m_buttons.size(); ++k) {
        m_buttons[k]->setVisible(k < shown.size());
        if (k < shown.size()) {
            m_buttons[k]->setText(markup::shortDigits(shown[k]));
            m_buttons[k]->setAccessibleName(Tr::tr("Symbol %1").arg(k + 1));
            m_buttons[k]->setAccessibleDescription(m_buttons[k]->text());
            setRole(m_buttons[k], shown[k] == original[k] ? "symbol" : "alteredSymbol");
        }
    }
}

} // namespace movalab
