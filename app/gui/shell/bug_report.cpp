#include "gui/shell/bug_report.h"

#include "common/language.h"
#include "common/text.h"
#include "workflow/timing/machine.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

namespace movalab {

QString bugReportDetails(const QWidget& window)
{
    QJsonObject program = describeProgram();
    program.remove(u"compilerFlags"); // They may name folders of whoever built the program.
    const auto pixels = [](const QSize& size) { return u"%1x%2"_s.arg(size.width()).arg(size.height()); };
    const QJsonObject display{{u"platform"_s, QGuiApplication::platformName()},
                              {u"screen"_s, pixels(window.screen()->size())},
                              {u"window"_s, pixels(window.size())},
                              {u"pixelRatio"_s, window.devicePixelRatio()},
                              {u"fontPixels"_s, window.fontInfo().pixelSize()},
                              {u"background"_s, window.palette().window().color().name()},
                              {u"language"_s, currentLanguage()},
                              {u"systemLocale"_s, QLocale::system().name()}};
    QStringList lines{u"MOVA Lab"_s};
    for (const QJsonObject& part : {program, describeMachine(), display}) {
        for (auto field = part.begin(); field != part.end(); ++field) {
            lines << u"%1: %2"_s.arg(field.key(), field.value().toVariant().toString());
        }
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace movalab
