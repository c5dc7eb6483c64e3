#pragma once

#include "workflow/job.h"

#include <QMainWindow>

class QListWidget;
class QStackedWidget;

namespace movalab {

class CheckPanel;
class KeyList;
class KeysPanel;
class Notice;
class SignPanel;
class TimingsPanel;
class WalkthroughPanel;
struct OpenedFiles;

/// The sidebar and its panels. Panels know nothing of each other: each offers a next step as a state, and the window
/// hands that state to the panel it is for.
class MainWindow : public QMainWindow {
public:
    /// `home` holds the keyring and the settings.
    explicit MainWindow(const QString& home);

    /// Shows each file in the panel that its content calls for.
    void open(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus(const QString& home);
    void addPanels();
    void addPanel(const QString& title, QWidget* panel);
    void connectNextSteps();
    void showPanel(QWidget* panel);
    void showOpened(const OpenedFiles& files);
    void showDocument(const QString& path);
    void showAbout();

    KeyList* m_keys;
    QListWidget* m_sidebar;
    QStackedWidget* m_panels;
    Notice* m_notice;
    KeysPanel* m_keysPanel = nullptr;
    SignPanel* m_signPanel = nullptr;
    CheckPanel* m_checkPanel = nullptr;
    WalkthroughPanel* m_walkthroughPanel = nullptr;
    TimingsPanel* m_timingsPanel = nullptr;
    Job m_opening;
};

} // namespace movalab
