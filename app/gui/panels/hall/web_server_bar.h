#pragma once

#include "gui/panels/hall/hall_picture.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/controls.h"
#include "hall/hall_site.h"
#include "net/web/http_server.h"

namespace movalab::hall {

/// Starts and stops the hall's web server, and knows the address to show. The students stay in the hall while the
/// server is stopped, and their phones carry on when it starts again.
class WebServerBar : public QWidget {
    Q_OBJECT

public:
    /// `keyPicker` stands first in the bar, and `moreOptions` in its drawer. The hall must outlive the bar's server,
    /// which stop() ends.
    WebServerBar(Hall& hall, QString home, QWidget* keyPicker, QWidget* moreOptions);

    [[nodiscard]] const JoinAddress& address() const { return m_address; }
    [[nodiscard]] bool isOpen() const { return m_server != nullptr; }
    [[nodiscard]] QPushButton* openButton() const { return m_open; }

    /// Starts the server, or starts it again with the present options. Throws UserError, and is then stopped.
    void start();
    void stop();

signals:
    void startWanted();
    void addressChanged();

private:
    enum class Audience { ThisComputer, LocalNetwork };

    /// Looks which addresses this computer has now, and shows the chosen one.
    void showAddress();

    QString m_home;
    HallSite m_site;
    std::unique_ptr<HttpServer> m_server;
    ChoiceBox<Audience>* m_audience;
    QSpinBox* m_port;
    QLineEdit* m_hostName;
    QComboBox* m_shownAddress;
    QPushButton* m_open;
    QPushButton* m_options;
    /// The host name with which the server was started.
    QString m_servedHostName;
    JoinAddress m_address;
    QTimer m_addressRefresh;
};

} // namespace movalab::hall
