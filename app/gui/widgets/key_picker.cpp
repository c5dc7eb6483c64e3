#include "gui/widgets/key_picker.h"

#include "report/key_text.h"

#include <QStyleOptionComboBox>

namespace movalab {

KeyPicker::KeyPicker(const KeyList& keys, Offer offer) : m_list(keys), m_offer(offer), m_key(keys.keys().back())
{
    setAccessibleName(Tr::tr("Key"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(18);
    connect(&keys, &KeyList::changed, this, &KeyPicker::refill);
    connect(this, &QComboBox::activated, this, [this](int index) { choose(m_offered.at(index).id()); });
    refill();
}

bool KeyPicker::choose(KeyId id)
{
    m_wanted = id;
    refill();
    return m_key.id() == id;
}

void KeyPicker::initStyleOption(QStyleOptionComboBox* option) const
{
    QComboBox::initStyleOption(option);
    const QRect field = style()->subControlRect(QStyle::CC_ComboBox, option, QStyle::SC_ComboBoxEditField, this);
    option->currentText = fontMetrics().elidedText(option->currentText, Qt::ElideRight, field.width() - 2);
}

void KeyPicker::refill()
{
    clear();
    m_offered.clear();
    for (const Key& key : m_list.keys()) {
        if (m_offer == Offer::AllKeys || (key.hasSecret() && (m_offer == Offer::SecretKeys || !key.ordinary()))) {
            const QString text = key.hasSecret() ? u"%1  (%2)"_s : Tr::tr("%1  (public only; %2)");
            addItem(text.arg(keyName(key), keySummary(key)));
            m_offered.push_back(key);
        }
    }
    const auto wanted = std::ranges::find(m_offered, m_wanted, &Key::id);
    setCurrentIndex(wanted == m_offered.end() ? 0 : static_cast<int>(wanted - m_offered.begin()));
    const Key previous = std::exchange(m_key, m_offered.at(currentIndex()));
    if (previous != m_key) {
        emit keyChanged();
    }
}

} // namespace movalab
