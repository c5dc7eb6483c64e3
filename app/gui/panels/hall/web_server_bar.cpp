#include "gui/panels/hall/web_server_bar.h"

#include "gui/widgets/settings_file.h"
#include "net/local_addresses.h"
#include "net/web/own_site.h"

#include <QSettings>

namespace movalab::hall {

WebServerBar::WebServerBar(Hall& hall, QString home, QWidget* keyPicker, QWidget* moreOptions)
    : m_home(std::move(home)),
      m_site(hall),
      m_audience(new ChoiceBox<Audience>({{Audience::ThisComputer, Tr::tr("this computer only")},
                                          {Audience::LocalNetwork, Tr::tr("the local network")}})),
      m_port(spinBox(0, 65535, usualWebPort)),
      m_hostName(lineField(14)),
      m_shownAddress(new QComboBox),
      m_open(button({}, "primary")),
      m_options(button(Tr::tr("&Options")))
{
    const QSettings settings(settingsPath(m_home), QSettings::IniFormat);
    m_port->setValue(settings.value("hall/port", usualWebPort).toInt());
    m_port->setSpecialValueText(Tr::tr("any"));
    m_port->setKeyboardTracking(false);
    m_hostName->setText(settings.value("hall/hostName").toString());
    m_hostName->setPlaceholderText(Tr::tr("none", "host name"));
    m_hostName->setToolTip(
        Tr::tr("A name that your network has for this computer. It is shown in place of the address."));
    m_shownAddress->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_options->setCheckable(true);
    QWidget* drawer =
        card(column({wrappingRow({labelled(Tr::tr("Port"), m_port), labelled(Tr::tr("Host name"), m_hostName),
                                  labelled(Tr::tr("Address to show"), m_shownAddress)}),
                     moreOptions}));
    drawer->hide();
    setLayout(column({wrappingRow({keyPicker, labelled(Tr::tr("Open to"), m_audience), m_open, m_options}), drawer}));

    const auto restartIfOpen = [this] {
        if (isOpen()) {
            emit startWanted();
        }
    };
    connect(m_options, &QPushButton::toggled, drawer, &QWidget::setVisible);
    connect(m_open, &QPushButton::clicked, this, [this] { isOpen() ? stop() : emit startWanted(); });
    connect(m_audience, &QComboBox::currentIndexChanged, this, restartIfOpen);
    connect(m_port, &QSpinBox::valueChanged, this, restartIfOpen);
    connect(m_hostName, &QLineEdit::editingFinished, this, restartIfOpen);
    connect(m_shownAddress, &QComboBox::activated, this, &WebServerBar::showAddress);
    // A cable may be plugged in, or the Wi-Fi change, while the address is on the projector.
    m_addressRefresh.setInterval(std::chrono::seconds(3));
    connect(&m_addressRefresh, &QTimer::timeout, this, &WebServerBar::showAddress);
    showAddress();
}

void WebServerBar::start()
{
    // The port "any" stays the one that the phones know.
    const quint16 port =
        m_port->value() == 0 && m_server ? m_server->endpoint().port : static_cast<quint16>(m_port->value());
    stop();
    m_servedHostName = m_hostName->text().trimmed().isEmpty() ? QString() : checkedHostName(m_hostName->text());
    const QString host = m_audience->value() == Audience::ThisComputer ? Endpoint().host : u"0.0.0.0"_s;
    try {
        m_server = std::make_unique<HttpServer>(m_site, Endpoint{host, port}, m_servedHostName);
    } catch (const UserError&) {
        m_options->setChecked(true); // The message asks for another port, whose field is among the options.
        throw;
    }
    QSettings settings(settingsPath(m_home), QSettings::IniFormat);
    settings.setValue("hall/port", m_port->value());
    settings.setValue("hall/hostName", m_hostName->text().trimmed());
    m_addressRefresh.start();
    showAddress();
}

void WebServerBar::stop()
{
    m_addressRefresh.stop();
    m_server.reset();
    showAddress();
}

void WebServerBar::showAddress()
{
    m_open->setText(isOpen() ? Tr::tr("Close the ha&ll") : Tr::tr("Open the ha&ll"));
    QStringList hosts =
        isOpen() && m_audience->value() == Audience::LocalNetwork ? localNetworkAddresses() : QStringList();
    const bool isOnNetwork = !hosts.isEmpty();
    if (isOpen() && !m_servedHostName.isEmpty()) {
        hosts.prepend(m_servedHostName);
    }
    if (hosts.isEmpty()) {
        hosts << Endpoint().host;
    }
    QStringList offered;
    for (int index = 0; index < m_shownAddress->count(); ++index) {
        offered << m_shownAddress->itemText(index);
    }
    if (offered != hosts) {
        m_shownAddress->clear();
        m_shownAddress->addItems(hosts);
    }
    m_shownAddress->setEnabled(hosts.size() > 1);
    const QString url =
        isOpen() ? u"http://%1/"_s.arg(Endpoint{m_shownAddress->currentText(), m_server->endpoint().port}.text())
                 : QString();
    if (url != m_address.url || isOnNetwork != m_address.isOnNetwork) {
        m_address = {url, isOnNetwork};
        emit addressChanged();
    }
}

} // namespace movalab::hall
