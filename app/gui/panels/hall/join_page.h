#pragma once

#include "gui/panels/hall/hall_page.h"

namespace movalab {
class Notice;
}

namespace movalab::hall {

class JoinPicture;
class WebServerBar;

/// The tab that shows students where to join, with help for a lecturer whose students cannot.
class JoinPage : public HallPage {
public:
    /// All three arguments must outlive the page. The help appears in `notice`.
    JoinPage(const Hall& hall, const WebServerBar& webServer, Notice& notice);

    void setKey(const Key& key);
    void refresh() override;

private:
    JoinPicture* m_picture;
};

} // namespace movalab::hall
