#pragma once

#include "workflow/job.h"

#include <QMainWindow>

class QListWidget;
class QStackedWidget;

namespace movalab {

class AlgorithmsPanel;
class CheckPanel;
class GridPanel;
class KeyList;
class KeysPanel;
class LabPanel;
class LessonPane;
class Manual;
class Notice;
class Panel;
class Presenter;
class SignPanel;
class TimingsPanel;
class ViewMenu;
class WalkthroughPanel;
struct AlgorithmState;
struct OpenedFiles;
struct Scene;
struct Walk;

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
    void addPanels(const QString& home);
    void addPanel(const QString& title, const QString& manualPlace, Panel* panel);
    void connectLessons();
    void connectNextSteps();
    void showPanel(QWidget* panel);
    void showWalk(const Walk& walk);
    void showAlgorithm(const AlgorithmState& state);
    void showScene(const Scene& scene);
    /// Hides and enlarges what a lesson or the projector calls for.
    void arrange();
    void step(bool forward);
    void showManual();
    void showOpened(const OpenedFiles& files);
    void showDocument(const QString& path);
    void showAbout();

    KeyList* m_keys;
    QListWidget* m_sidebar;
    QStackedWidget* m_panels;
    Notice* m_notice;
    LessonPane* m_lesson;
    Presenter* m_presenter;
    ViewMenu* m_viewMenu = nullptr;
    Manual* m_manual = nullptr;
    bool m_sceneHasControls = false;
    KeysPanel* m_keysPanel = nullptr;
    SignPanel* m_signPanel = nullptr;
    CheckPanel* m_checkPanel = nullptr;
    WalkthroughPanel* m_walkthroughPanel = nullptr;
    TimingsPanel* m_timingsPanel = nullptr;
    LabPanel* m_labPanel = nullptr;
    AlgorithmsPanel* m_algorithmsPanel = nullptr;
    GridPanel* m_gridPanel = nullptr;
    Job m_opening;
};

} // namespace movalab
