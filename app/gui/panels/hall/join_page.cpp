#include "gui/panels/hall/join_page.h"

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

HallPage* makeJoinPage(HallPicture* picture, const WebServerBar& webServer, Notice& notice)
{
    QPushButton* browse = button(Tr::tr("Try it in this computer's &browser"));
    QPushButton* copy = button(Tr::tr("&Copy the address"));
    QPushButton* help = button(Tr::tr("&Nobody can connect?"));
    help->setCheckable(true);
    auto* page = new PicturePage(picture, {browse, copy, help});

    QObject::connect(browse, &QPushButton::clicked, page,
                     [&webServer] { QDesktopServices::openUrl(QUrl(webServer.address().url)); });
    QObject::connect(copy, &QPushButton::clicked, page,
                     [&webServer] { QGuiApplication::clipboard()->setText(webServer.address().url); });
    QObject::connect(help, &QPushButton::toggled, page, [&notice](bool isWanted) {
        isWanted ? notice.showMessage(Tone::Info, connectionHelp()) : notice.clear();
    });
    for (QPushButton* control : {browse, copy}) {
        control->setEnabled(false);
        QObject::connect(&webServer, &WebServerBar::addressChanged, control,
                         [&webServer, control] { control->setEnabled(webServer.isOpen()); });
    }
    return page;
}

} // namespace movalab::hall
