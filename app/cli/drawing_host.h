#pragma once

#include "cli/event_loop_host.h"

#include <QApplication>

#include <optional>

namespace movalab {

/// Owns an application object that can draw as the window does, without needing a display.
class DrawingHost {
public:
    DrawingHost();

private:
    std::optional<EventLoopHost<QApplication>> m_application;
};

} // namespace movalab
