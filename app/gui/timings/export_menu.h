#pragma once

#include "report/presentation.h"

#include <QMenu>

namespace movalab {

class Notice;

/// Every way to take the shown timings out of the program, and the settings of a figure.
class ExportMenu : public QMenu {
public:
    /// `shown` gives what is on the screen at the moment. Dialogs open over `panel`, and outcomes go to `notice`.
    ExportMenu(QWidget* panel, std::function<Presentation()> shown, Notice& notice);

    void save(const QString& ending);

private:
    [[nodiscard]] Presentation presentation() const;
    void addCopyAction(const QString& text, const std::function<void(const Presentation&)>& copy);
    void editSettings();

    QWidget* m_panel;
    std::function<Presentation()> m_shown;
    Notice& m_notice;
    Presentation m_settings;
};

} // namespace movalab
