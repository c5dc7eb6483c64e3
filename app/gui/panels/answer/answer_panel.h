#pragma once

#include "gui/widgets/choice_box.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panel.h"
#include "gui/widgets/pickers/key_list.h"
#include "net/server.h"
#include "storage/signed_names.h"
#include "text/request_log.h"
#include "workflow/checking.h"

namespace movalab {

class BudgetBar;
class KeyPicker;
class Notice;
class RequestList;

/// The panel in which the signer runs a server and answers verifiers' requests over the network.
class AnswerPanel : public Panel {
    Q_OBJECT

public:
    /// The panel lists all the server's requests, those from the lecture hall too.
    AnswerPanel(KeyList& keys, QString home, std::shared_ptr<Server> server, std::shared_ptr<SignedNames> names);

    void setPresenting(bool presenting) override;

signals:
    /// The user wants to step through this run, as the signer saw it.
    void walkthroughRequested(const movalab::Run& run);
    void waitingChanged(long requests);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Audience { ThisComputer, LocalNetwork };

    [[nodiscard]] QWidget* makeButtons();
    [[nodiscard]] QWidget* makeTally();
    void takeKey();
    void takeRequest(const RequestRecord& record);
    void exportRequests();
    void start();
    void listen(const std::shared_ptr<const SignerService>& service);
    void stop();
    void showServer();
    void offerButtons();
    void decideChosen(bool approved);
    void walkThroughChosen();

    KeyList& m_keys;
    QString m_home;
    std::shared_ptr<Server> m_server;
    std::shared_ptr<SignedNames> m_names;
    RequestLog m_log;
    KeyPicker* m_key;
    ChoiceBox<Audience>* m_audience;
    QSpinBox* m_port;
    QPushButton* m_start;
    QCheckBox* m_asksFirst;
    Notice* m_notice;
    Notice* m_warnings;
    QLabel* m_address;
    QLabel* m_fingerprint;
    QLabel* m_reach;
    QWidget* m_banner;
    BudgetBar* m_budget;
    RequestList* m_requests;
    QLabel* m_tally;
    QPushButton* m_export;
    QPushButton* m_approve;
    QPushButton* m_decline;
    QPushButton* m_approveAll;
    QPushButton* m_walkThrough;
    QAction* m_startOrStop;
    QTimer m_addressRefresh;
    Job m_job;
};

} // namespace movalab
