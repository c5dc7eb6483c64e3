#include "gui/panels/hall/join_page.h"

#include "gui/panels/hall/join_picture.h"
#include "gui/panels/hall/web_server_bar.h"
#include "gui/widgets/notice.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QUrl>

namespace movalab::hall {
namespace {

QString connectionHelp()
{
    return Tr::tr(
        "1. Open the hall to the local network, and put the phones on the same Wi-Fi as this computer, with no VPN.\n"
        "2. Type the address with http:// before it. If the browser warns that it is not secure, go on.\n"
        "3. Let MOVA Lab through this computer's firewall. If this computer has several addresses, try each under "
        "Options.\n"
        "4. Campus and guest Wi-Fi often keeps devices apart. Then use a phone's hotspot or a travel router, or tick "
        "Simulated students and show the activities without phones.");
}

} // namespace

JoinPage::JoinPage(const Hall& hall, const WebServerBar& webServer, Notice& notice)
    : m_picture(new JoinPicture(hall, webServer.address()))
{
    QPushButton* browse = button(Tr::tr("Try it in this computer's &browser"));
    QPushButton* copy = button(Tr::tr("&Copy the address"));
    QPushButton* help = button(Tr::tr("&Nobody can connect?"));
    help->setCheckable(true);
    layOut(m_picture, {browse, copy, help});

    connect(browse, &QPushButton::clicked, this,
            [&webServer] { QDesktopServices::openUrl(QUrl(webServer.address().url)); });
    connect(copy, &QPushButton::clicked, this,
            [&webServer] { QGuiApplication::clipboard()->setText(webServer.address().url); });
    connect(help, &QPushButton::toggled, this,
            [&notice](bool isWanted) { isWanted ? notice.showMessage(Tone::Info, connectionHelp()) : notice.clear(); });
    for (QPushButton* control : {browse, copy}) {
        control->setEnabled(false);
        connect(&webServer, &WebServerBar::addressChanged, control,
                [&webServer, control] { control->setEnabled(webServer.isOpen()); });
    }
}

void JoinPage::setKey(const Key& key)
{
    m_picture->setKey(key);
}

void JoinPage::refresh()
{
    m_picture->refresh();
}

} // namespace movalab::hall
