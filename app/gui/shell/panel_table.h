#pragma once

#include "render/drawing/fonts.h"

#include <QKeySequence>

#include <vector>

namespace movalab {

enum class PanelId {
    Lessons,
    SecretMap,
    Walkthrough,
    Chaum,
    Games,
    Lab,
    Keys,
    Sign,
    Check,
    Answer,
    Algorithms,
    Timings,
    Hall,
    Homework
};

/// What the sidebar, the header, the menu and the manual say of a panel.
struct PanelEntry {
    PanelId id;
    /// The sidebar's heading above the panel.
    QString group;
    Icon icon;
    QString title;
    /// One line on what the panel is for.
    QString purpose;
    /// The link that F1 opens.
    QString manualPlace;
    QKeySequence shortcut;
};

/// Every panel, in the sidebar's order.
[[nodiscard]] const std::vector<PanelEntry>& panelTable();
[[nodiscard]] const PanelEntry& panelEntry(PanelId id);

} // namespace movalab
