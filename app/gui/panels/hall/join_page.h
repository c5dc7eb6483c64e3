#pragma once

#include "gui/panels/hall/hall_page.h"

namespace movalab {
class Notice;
}

namespace movalab::hall {

class WebServerBar;

/// The tab that shows students where to join, with help for a lecturer whose students cannot. The page owns the
/// picture. The other two arguments must outlive it, and the help appears in `notice`.
[[nodiscard]] HallPage* makeJoinPage(HallPicture* picture, const WebServerBar& webServer, Notice& notice);

} // namespace movalab::hall
