#include "gui/panels/check/remote_bar.h"

#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "text/key_text.h"

namespace movalab {

RemoteBar::RemoteBar(KeyList& keys)
    : m_keys(keys),
      m_address(lineField(14)),
      m_notice(new Notice(Tr::tr("Fetched key"))),
      m_accept(button(Tr::tr("It is the same: &use this key"))),
      m_job(this)
{
    m_address->setAccessibleName(Tr::tr("Signer's address"));
    m_address->setPlaceholderText(Tr::tr("The address that the signer shows, such as 192.168.1.20:7420"));
    QPushButton* fetchButton = button(Tr::tr("Fetch his &key"));
    setLayout(column({columnsOrStack(36, {{m_address, 1}, fetchButton, m_accept}), new JobBar(m_job), m_notice}));
    clear();

    connect(m_address, &QLineEdit::textEdited, this, [this] {
        clear();
        emit changed();
    });
    connect(m_address, &QLineEdit::returnPressed, this, &RemoteBar::entered);
    connect(fetchButton, &QPushButton::clicked, this, &RemoteBar::fetch);
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
    connect(m_accept, &QPushButton::clicked, this, [this] {
        if (const std::optional<Key> key = m_fetched; key && m_notice->attempt([&] { m_keys.add(*key); })) {
            clear();
            emit changed();
            emit keyAccepted(key->id());
        }
    });
}

void RemoteBar::clear()
{
    m_job.cancel();
    m_fetched.reset();
    m_notice->clear();
    m_accept->hide();
}

Remote RemoteBar::remote() const
{
    if (m_address->text().trimmed().isEmpty()) {
        throw UserError(Tr::tr("The signer's address is missing. His Answer requests panel shows it."));
    }
    return {Endpoint::parse(m_address->text())};
}

void RemoteBar::fetch()
{
    clear();
    emit changed();
    m_notice->attempt([this] {
        m_job.start([from = remote()](Progress& progress) { return fetchKey(from, progress); },
                    std::bind_front(&RemoteBar::offer, this));
    });
}

void RemoteBar::offer(const Key& key)
{
    if (std::ranges::count(m_keys.keys(), key.id(), &Key::id) > 0) {
        m_notice->showMessage(Tone::Good, Tr::tr("His key is one that you have already. It is now chosen."),
                              fingerprint(key.id()));
        emit keyAccepted(key.id());
        return;
    }
    m_fetched = key;
    m_notice->showMessage(Tone::Caution,
                          Tr::tr("Compare this fingerprint with the one that the signer shows: anyone on the network "
                                 "could have sent a key. It calls itself “%1”. If the two differ, or you have not seen "
                                 "his, ask him before you use it.")
                                  .arg(keyName(key)) +
                              (QStringList{QString()} << textsOf(keyWarnings(key))).join(u'\n'),
                          fingerprint(key.id()));
    m_accept->show();
}

} // namespace movalab
