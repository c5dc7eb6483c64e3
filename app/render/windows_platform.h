#pragma once

#include "common/text.h"

#include <QFont>
#include <QGuiApplication>

// What both programs must tell Qt on Windows. Elsewhere these functions do nothing.

namespace movalab {

/// Call this before the application object is made.
inline void chooseWindowsOptions()
{
#ifdef Q_OS_WIN
    // Before version 6.5, Qt takes over a dark theme from Windows only when it is told to.
    // FreeType sets the text as on Linux. With Windows' own engine, wine shows some words in the maths font.
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "windows:darkmode=2:fontengine=freetype");
    }
#endif
}

/// Names substitutes for the system font. Wine reports a system font that it does not have, and Qt would then take the
/// first font by name, in which typed text is invisible.
inline void nameSpareFont()
{
#ifdef Q_OS_WIN
    QFont::insertSubstitutions(QGuiApplication::font().family(), {u"Segoe UI"_s, u"DejaVu Sans"_s});
#endif
}

} // namespace movalab
