#include "gui/widgets/pickers/key_picker.h"

#include "gui/widgets/pickers/passphrase_dialog.h"
#include "text/key_text.h"

#include <QAbstractItemView>
#include <QStyleOptionComboBox>

namespace movalab {

KeyPicker::KeyPicker(KeyList& keys, Offer offer) : m_list(keys), m_offer(offer), m_key(keys.keys().back())
{
    setAccessibleName(Tr::tr("Key"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(18);
    connect(&keys, &KeyList::changed, this, &KeyPicker::followList);
    connect(this, &QComboBox::activated, this, [this](int index) { choose(m_offered.at(index).id()); });
    refill(m_wanted);
}

bool KeyPicker::choose(KeyId id)
{
    m_wanted = id;
    refill(m_wanted);
    return m_key.id() == id;
}

void KeyPicker::whenUnlocked(const std::function<void()>& proceed, const std::function<void()>& cancelled)
{
    if (!m_key.isLocked()) {
        proceed();
        return;
    }
    m_wanted = m_key.id();
    const auto takeUnlocked = [this, proceed](const Key& key) {
        m_list.keepInMemory(key);
        // Another window may have deleted the key while the dialog was open.
        if (m_key.id() == key.id()) {
            proceed();
        }
    };
    askToUnlock(this, m_key, takeUnlocked, cancelled);
}

void KeyPicker::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0));
    QComboBox::showPopup();
}

void KeyPicker::initStyleOption(QStyleOptionComboBox* option) const
{
    QComboBox::initStyleOption(option);
    const QRect field = style()->subControlRect(QStyle::CC_ComboBox, option, QStyle::SC_ComboBoxEditField, this);
    option->currentText = fontMetrics().elidedText(option->currentText, Qt::ElideRight, field.width() - 2);
}

void KeyPicker::followList(KeyList::Origin origin)
{
    const Key before = m_key;
    const auto isListed = [this](const std::optional<KeyId>& id) {
        return std::ranges::count(m_list.keys(), id, &Key::id) > 0;
    };
    // A key that another window adds must not take the place of the one that the user is looking at.
    refill(origin == KeyList::Origin::Elsewhere && !isListed(m_wanted) ? before.id() : m_wanted);
    if (!isListed(before.id())) {
        emit keyDeleted(Tr::tr("The key %1 was deleted from the keyring. The key chosen now is %2.")
                            .arg(keyLabel(before), keyLabel(m_key)));
    }
}

void KeyPicker::refill(std::optional<KeyId> preferred)
{
    clear();
    m_offered.clear();
    for (const Key& key : m_list.keys()) {
        if (m_offer == Offer::AllKeys || (key.isOwn() && (m_offer == Offer::SecretKeys || !key.ordinary()))) {
            // A long name must not push the fingerprint out of sight, since that tells keys of one name apart.
            //: %1 is a key's name, %2 its fingerprint, and %3 its kind and size.
            QString text = key.isOwn() ? Tr::tr("%1 · %2  (locked; %3)") : Tr::tr("%1 · %2  (public only; %3)");
            if (key.hasSecret()) {
                text = u"%1 · %2  (%3)"_s;
            }
            addItem(text.arg(printable(keyName(key), 36), fingerprint(key.id()), keyDescription(key)));
            m_offered.push_back(key);
        }
    }
    const auto wanted = std::ranges::find(m_offered, preferred, &Key::id);
    setCurrentIndex(wanted == m_offered.end() ? 0 : static_cast<int>(wanted - m_offered.begin()));
    const Key previous = std::exchange(m_key, m_offered.at(currentIndex()));
    if (previous != m_key) {
        emit keyChanged();
    }
}

} // namespace movalab
