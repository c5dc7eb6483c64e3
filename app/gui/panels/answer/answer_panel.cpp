#include "gui/panels/answer/answer_panel.h"

#include "gui/panels/answer/budget_bar.h"
#include "gui/panels/answer/request_list.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "gui/widgets/pickers/key_picker.h"
#include "net/local_addresses.h"
#include "storage/safe_write.h"
#include "text/key_text.h"

namespace movalab {

AnswerPanel::AnswerPanel(KeyList& keys, QString home, std::shared_ptr<Server> server,
                         std::shared_ptr<SignedNames> names)
    : m_keys(keys),
      m_home(std::move(home)),
      m_server(std::move(server)),
      m_names(std::move(names)),
      m_key(new KeyPicker(keys, KeyPicker::Offer::MovaSecretKeys)),
      m_audience(new ChoiceBox<Audience>({{Audience::ThisComputer, Tr::tr("this computer only")},
                                          {Audience::LocalNetwork, Tr::tr("the local network")}})),
      m_port(spinBox(0, 65535, Endpoint::usualPort)),
      m_start(button({}, "primary")),
      m_asksFirst(new QCheckBox(Tr::tr("Ask me first"))),
      m_notice(new Notice(Tr::tr("Serving message"))),
      m_warnings(new Notice(Tr::tr("Key warnings"))),
      m_address(textLabel({}, "hall")),
      m_fingerprint(textLabel({}, "hall")),
      m_reach(textLabel({}, "muted")),
      m_banner(card(column({m_address, m_fingerprint, m_reach}))),
      m_budget(new BudgetBar),
      m_requests(new RequestList),
      m_tally(textLabel(m_log.tallyText())),
      m_export(button(Tr::tr("&Export…"))),
      m_approve(button(Tr::tr("&Approve"))),
      m_decline(button(Tr::tr("&Decline"))),
      m_approveAll(button({})),
      m_walkThrough(button(Tr::tr("&Walk through it →"))),
      m_startOrStop(addPresenterAction({}, Qt::Key_S, [this] { m_start->click(); }))
{
    m_port->setSpecialValueText(Tr::tr("any"));
    m_address->setAccessibleName(Tr::tr("Address"));
    m_fingerprint->setAccessibleName(Tr::tr("Fingerprint"));
    for (QLabel* label : {m_address, m_fingerprint, m_reach}) {
        label->setAlignment(Qt::AlignCenter);
    }
    m_banner->layout()->setSpacing(0);
    setContent(
        column({hideWhenPresenting(wrappingRow({labelled(Tr::tr("Key"), m_key), labelled(Tr::tr("Open to"), m_audience),
                                                labelled(Tr::tr("Port"), m_port), m_start})),
                m_notice,
                new JobBar(m_job),
                m_banner,
                m_warnings,
                hideWhenPresenting(m_budget),
                makeTally(),
                {m_requests, 1}}),
        m_start);
    setFooter(makeButtons());

    connect(m_key, &KeyPicker::keyChanged, this, &AnswerPanel::takeKey);
    connect(m_key, &KeyPicker::keyDeleted, this,
            [this](const QString& message) { m_notice->showMessage(Tone::Caution, message); });
    // A cable may be plugged in, or the Wi-Fi change, while the address is on the projector.
    m_addressRefresh.setInterval(std::chrono::seconds(3));
    connect(&m_addressRefresh, &QTimer::timeout, this, &AnswerPanel::showServer);
    connect(m_start, &QPushButton::clicked, this, [this] { m_server->isListening() ? stop() : start(); });
    connect(m_server.get(), &Server::failed, m_notice, &Notice::showError);
    connect(m_server.get(), &Server::requestChanged, this, &AnswerPanel::takeRequest);
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
    connect(m_requests, &RequestList::itemSelectionChanged, this, &AnswerPanel::offerButtons);
    takeKey();
}

void AnswerPanel::setPresenting(bool presenting)
{
    Panel::setPresenting(presenting);
    m_startOrStop->setEnabled(presenting); // elsewhere a stray letter must not stop the server
}

void AnswerPanel::showEvent(QShowEvent* event)
{
    showServer(); // the lecture hall may have opened or closed
    Panel::showEvent(event);
}

QWidget* AnswerPanel::makeButtons()
{
    m_approveAll->setAccessibleName(Tr::tr("Approve all"));
    connect(m_asksFirst, &QCheckBox::toggled, m_server.get(), &Server::setAsksFirst);
    connect(m_server.get(), &Server::asksFirstChanged, m_asksFirst, &QCheckBox::setChecked);
    connect(m_approve, &QPushButton::clicked, this, [this] { decideChosen(true); });
    connect(m_decline, &QPushButton::clicked, this, [this] { decideChosen(false); });
    connect(m_approveAll, &QPushButton::clicked, this, [this] { m_server->decideAll(true); });
    connect(m_walkThrough, &QPushButton::clicked, this, &AnswerPanel::walkThroughChosen);
    auto* footer = new QWidget;
    footer->setLayout(column({wrappingRow({m_asksFirst, m_approve, m_decline, m_approveAll, m_walkThrough})}));
    return footer;
}

QWidget* AnswerPanel::makeTally()
{
    m_tally->setAccessibleName(Tr::tr("Tally"));
    m_export->setEnabled(false);
    QPushButton* forget = button(Tr::tr("Forget names"));
    forget->setToolTip(Tr::tr("This computer remembers the names of the documents that you sign, to show them here."));
    connect(m_export, &QPushButton::clicked, this, &AnswerPanel::exportRequests);
    connect(forget, &QPushButton::clicked, this, [this] {
        m_notice->attempt([this] {
            m_names->forgetAll();
            m_notice->showMessage(Tone::Info, Tr::tr("The names of the documents signed so far are forgotten. New "
                                                     "requests for them will show only a digest."));
        });
    });
    return columnsOrStack(36, {{m_tally, 1}, hideWhenPresenting(columnsOrStack(0, {m_export, forget}))});
}

void AnswerPanel::takeRequest(const RequestRecord& record)
{
    const QString name = record.request ? m_names->nameOf(record.request->digest) : QString();
    m_requests->take(record, name);
    if (record.isOver()) {
        m_log.add(record, name);
        m_tally->setText(m_log.tallyText());
        m_export->setEnabled(!m_log.isEmpty());
    }
    offerButtons();
}

void AnswerPanel::exportRequests()
{
    chooseFileToSave(this, Tr::tr("Export the requests"), u"requests.csv"_s, [this](const QString& path) {
        m_notice->attempt([&] {
            writeFile(path, m_log.csv(), IfExists::Replace);
            m_notice->showSaved(path);
        });
    });
}

// While the server runs, the chosen key changes only if it is deleted.
void AnswerPanel::takeKey()
{
    if (m_server->isListening() && m_server->service().signer.publicKey().id() == m_key->key().id()) {
        return;
    }
    stop();
    m_warnings->showWarnings(keyWarnings(m_key->key()));
    m_budget->setBudget(std::make_shared<Budget>(m_home, m_key->key().publicKey()));
}

void AnswerPanel::start()
{
    if (m_key->key().isLocked()) {
        m_key->whenUnlocked([this] { start(); });
        return;
    }
    m_notice->clear();
    m_key->choose(m_key->key().id()); // pins the choice, or a newer key would take its place
    m_job.start(
        [key = m_key->key().secret(), home = m_home](Progress& progress) {
            return prepareService(key, home, progress);
        },
        [this](const std::shared_ptr<const SignerService>& service) { m_notice->attempt([&] { listen(service); }); });
}

void AnswerPanel::listen(const std::shared_ptr<const SignerService>& service)
{
    const QString host = m_audience->value() == Audience::ThisComputer ? Endpoint().host : u"0.0.0.0"_s;
    m_server->listen(service, {host, static_cast<quint16>(m_port->value())});
    m_addressRefresh.start();
    showServer();
}

void AnswerPanel::stop()
{
    m_addressRefresh.stop();
    m_job.cancel();
    m_server->stopListening();
    showServer();
}

void AnswerPanel::showServer()
{
    const bool isListening = m_server->isListening();
    for (QWidget* choice : std::initializer_list<QWidget*>{m_key, m_audience, m_port}) {
        choice->setEnabled(!isListening);
    }
    m_keys.setServedKey(isListening ? std::optional(Key(m_server->service().signer.key())) : std::nullopt);
    m_start->setText(isListening ? Tr::tr("&Stop") : Tr::tr("&Start answering"));
    m_startOrStop->setText(isListening ? Tr::tr("Stop answering") : Tr::tr("Start answering"));
    m_fingerprint->setText(fingerprint(m_key->key().id()));
    if (!isListening && m_keys.servedKey()) {
        m_address->setText(Tr::tr("Answering only in the lecture hall"));
        m_reach->setText(Tr::tr("The phones' requests are listed below. Start answering if people who have MOVA Lab "
                                "on their own computers should ask too."));
    } else if (!isListening) {
        m_address->setText(Tr::tr("Not answering"));
        m_reach->setText(Tr::tr("Verifiers compare this fingerprint with that of the key they fetch."));
    } else {
        const bool isOpen = m_audience->value() == Audience::LocalNetwork;
        QStringList addresses;
        for (const QString& host : isOpen ? localNetworkAddresses() : QStringList()) {
            addresses << Endpoint{host, m_server->endpoint().port}.text();
        }
        m_address->setText(addresses.value(0, Endpoint{.port = m_server->endpoint().port}.text()));
        QString reach = isOpen ? Tr::tr("The address and the key's fingerprint. The line is not encrypted.")
                               : Tr::tr("The address and the key's fingerprint. Only this computer can ask.");
        if (isOpen && addresses.size() != 1) {
            reach += u' ' + (addresses.isEmpty() ? Tr::tr("This computer is on no network, so only it can ask.")
                                                 : Tr::tr("Also at %1.").arg(addresses.mid(1).join(u", ")));
        }
        m_reach->setText(reach);
    }
    offerButtons();
}

void AnswerPanel::offerButtons()
{
    const std::vector<RequestRecord> chosen = m_requests->chosen();
    const bool choseWaiting =
        std::ranges::count(chosen, RequestRecord::Status::AwaitsApproval, &RequestRecord::status) > 0;
    const long waiting = m_server->waitingCount();
    if (!choseWaiting && (m_approve->hasFocus() || m_decline->hasFocus() || m_approveAll->hasFocus())) {
        m_requests->setFocus();
    }
    m_approve->setEnabled(choseWaiting);
    m_decline->setEnabled(choseWaiting);
    m_approveAll->setEnabled(waiting > 0);
    m_approveAll->setText(waiting > 0 ? Tr::tr("Approve a&ll %1").arg(waiting) : Tr::tr("Approve a&ll"));
    m_walkThrough->setEnabled(chosen.size() == 1 && chosen.front().proof);
    emit waitingChanged(waiting);
}

void AnswerPanel::decideChosen(bool approved)
{
    for (const RequestRecord& record : m_requests->chosen()) {
        m_server->decide(record.number, approved);
    }
}

void AnswerPanel::walkThroughChosen()
{
    const RequestRecord record = m_requests->chosen().front();
    if (record.request) {
        emit walkthroughRequested(
            {Key(record.key),
             {record.request->digest, record.request->symbols, record.request->rounds},
             record.proof->messages,
             record.proof->log,
             record.status == RequestRecord::Status::Confirmed ? mova::Outcome::Confirmed : mova::Outcome::Denied});
    }
}

} // namespace movalab
