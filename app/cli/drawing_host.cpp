#include "cli/drawing_host.h"

#include "render/drawing/fonts.h"
#include "render/windows_platform.h"

namespace movalab {

DrawingHost::DrawingHost()
{
#ifndef Q_OS_WIN // On Windows the usual platform needs no display, and only it finds the fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme would want its display
#endif
    chooseWindowsOptions();
    m_application.emplace();
    nameSpareFont();
    QApplication::setFont(textFont(15)); // as in the window, so that both export the same figure
}

} // namespace movalab
