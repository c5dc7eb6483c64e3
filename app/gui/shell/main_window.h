#pragma once

#include "common/job.h"
#include "teaching/lessons/progress_store.h"

#include <QMainWindow>

class QBoxLayout;
class QPushButton;

namespace movalab {

class HeapTrimmer;
class LessonHost;
class Manual;
class Notice;
class PanelHeader;
class PanelStack;
class Presenter;
class PresenterStrip;
class Sidebar;
class ViewMenu;
enum class PanelId;

/// The main window. It arranges the menus, the sidebar, the panels, a lesson and the presenter's strip.
class MainWindow : public QMainWindow {
public:
    /// `home` holds the keyring and the settings.
    explicit MainWindow(const QString& home);

    /// Shows each file in the panel that its content calls for.
    void open(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addMenus();
    /// Adds the menu of panels, which the presenter's strip opens too.
    QMenu* addPanelMenu();
    /// The lessons' part of the window, which is built when it is first needed.
    [[nodiscard]] LessonHost& lessons();
    [[nodiscard]] bool isInLesson() const;
    /// Shows the open lesson in place of the sidebar and the panels.
    void showLesson();
    void startLesson();
    void addViewAsPage();

    /// Makes the sidebar, the header and the strip fit the panel that has come into view.
    void followPanel(PanelId id);
    /// Hides controls and enlarges the text as an open lesson or projector mode requires.
    void arrange();
    void fitProjectorZoom();
    void offerSteps();
    void step(bool forward);
    void showManual();

    QString m_home;
    lesson::ProgressStore m_progress;
    HeapTrimmer* m_heapTrimmer;
    /// This comes before the widgets, since it sets the look that they are built with.
    ViewMenu* m_viewMenu;
    Presenter* m_presenter;
    Sidebar* m_sidebar;
    QPushButton* m_backToLesson;
    PanelHeader* m_header;
    Notice* m_notice;
    PanelStack* m_panels;
    LessonHost* m_lessons = nullptr;
    PresenterStrip* m_strip;
    Manual* m_manual = nullptr;
    /// The column that holds the header, the panels and an open lesson.
    QBoxLayout* m_middle = nullptr;
    /// The zoom that fits the projector, in per cent; 0 outside projector mode.
    int m_projectorZoom = 0;
    Job m_opening;
};

} // namespace movalab
