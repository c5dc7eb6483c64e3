#pragma once

#include "app/gui/user.h"

// A tour of the whole window that works in any language.

namespace movalab::test {

/// Opens each panel and each of its tabs, presses each main button, and goes through all steps.
/// It calls `examine` on each view, with a name such as "panel3-tab1-step4".
void visitEveryView(const User& user, const std::function<void(const QString& view)>& examine);

/// Every text that can be seen or heard in the window as it stands, with the menus, lists and tooltips.
[[nodiscard]] QStringList textsInView(const User& user);
/// The texts that lack room, and a line if the window had to grow or to scroll sideways.
[[nodiscard]] QStringList cutOffTexts(const User& user);
/// The visible buttons and menus whose Alt key is taken by another.
[[nodiscard]] QStringList clashingAccessKeys(const User& user);

} // namespace movalab::test
