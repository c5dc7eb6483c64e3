#pragma once

#include "gui/widgets/pickers/key_list.h"

#include <QComboBox>

namespace movalab {

/// A drop-down list of the keyring's keys. A key is always chosen, since the example key cannot be deleted.
class KeyPicker : public QComboBox {
    Q_OBJECT

public:
    enum class Offer { AllKeys, SecretKeys, MovaSecretKeys };

    KeyPicker(KeyList& keys, Offer offer);

    [[nodiscard]] const Key& key() const { return m_key; }
    /// Chooses the key, and returns whether it is in the list. A missing key is chosen when it appears; until then the
    /// newest key is chosen.
    bool choose(KeyId id);

    /// Calls `proceed` at once, unless the chosen key is locked. Then it first asks for the passphrase, and calls
    /// either `proceed`, with key() now unlocked, or `cancelled`.
    void whenUnlocked(const std::function<void()>& proceed, const std::function<void()>& cancelled = {});

    /// Opens the list as wide as its entries, even where the box is narrow.
    void showPopup() override;

signals:
    void keyChanged();
    /// Follows keyChanged() if the chosen key was deleted. The message says so, and names the key that took its place.
    void keyDeleted(const QString& message);

protected:
    /// Ends a text that does not fit with an ellipsis, where Qt would cut through a letter.
    void initStyleOption(QStyleOptionComboBox* option) const override;

private:
    void followList(KeyList::Origin origin);
    /// Chooses the `preferred` key if it is offered, and otherwise the newest.
    void refill(std::optional<KeyId> preferred);

    KeyList& m_list;
    Offer m_offer;
    std::optional<KeyId> m_wanted;
    std::vector<Key> m_offered;
    Key m_key;
};

} // namespace movalab
