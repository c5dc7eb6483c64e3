#include "gui/panels/keys/key_details.h"

#include "gui/panels/keys/key_cards.h"
#include "gui/widgets/notice.h"
#include "text/warnings.h"

namespace movalab {

KeyDetails::KeyDetails()
    : m_name(textLabel({}, "title")),
      m_summary(textLabel({}, "muted")),
      m_showSecrets(new QCheckBox(Tr::tr("Show secrets"))),
      m_listAllParts(new QCheckBox(Tr::tr("List all parts"))),
      m_cards(new KeyCards),
      m_warnings(new Notice(Tr::tr("Key warnings")))
{
    m_name->setAccessibleName(Tr::tr("Key name"));
    m_name->setMinimumWidth(1);
    QBoxLayout* heading = column({row({{m_name, 1}, m_showSecrets, m_listAllParts}), m_summary});
    heading->setSpacing(0);
    setLayout(column({heading, {m_cards, 1}, m_warnings}));
    connect(m_showSecrets, &QCheckBox::toggled, this, &KeyDetails::showCards);
    connect(m_showSecrets, &QCheckBox::clicked, this, [this] {
        if (m_key && m_key->isLocked()) {
            m_showSecrets->setChecked(false);
            emit unlockWanted();
        }
    });
    connect(m_listAllParts, &QCheckBox::toggled, this, &KeyDetails::showCards);
}

void KeyDetails::setKey(const Key& key)
{
    m_showSecrets->setChecked(false);
    m_key = key;
    m_name->setText(keyName(key));
    m_summary->setText(Tr::tr("%1. Fingerprint %2").arg(keyDescription(key), fingerprint(key.id())));
    m_warnings->showWarnings(keyWarnings(key));
    m_showSecrets->setVisible(key.isOwn());
    m_listAllParts->setVisible(key.ordinary() == nullptr);
    showCards();
}

void KeyDetails::showCards()
{
    if (m_key) {
        m_cards->setKey(*m_key, {m_showSecrets->isChecked(), m_listAllParts->isChecked()});
    }
}

} // namespace movalab
