#pragma once

#include "cli/event_loop_host.h"
#include "common/language.h"

#include <QApplication>

#include <optional>

namespace movalab {

/// Owns an application object that can draw as the window does, without needing a display.
class DrawingHost {
public:
    /// What is drawn is in English, unless `language` has the code of another.
    explicit DrawingHost(const QString& language = {});

private:
    std::optional<EventLoopHost<QApplication>> m_application;
    std::optional<Translation> m_translation;
};

} // namespace movalab
