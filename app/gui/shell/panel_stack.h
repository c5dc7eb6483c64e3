#pragma once

#include "gui/shell/lazy_panel.h"
#include "gui/shell/panel_table.h"

#include <QMap>
#include <QStackedWidget>

namespace movalab {

class AlgorithmsPanel;
class AnswerPanel;
class CheckPanel;
class GridPanel;
class HallPanel;
class HomeworkPanel;
class KeyList;
class KeysPanel;
class LabPanel;
class Server;
class SignedNames;
class SignPanel;
class CoursePanel;
class TimingsPanel;
class WalkthroughPanel;
struct AlgorithmState;
struct OpenedFiles;
struct PanelState;
struct PreparedRun;

namespace hall {
struct Question;
}
namespace lesson {
class ProgressStore;
}

/// All the panels, of which one is in view. Panels know nothing of each other: a panel emits a signal with the state
/// that it wants shown next, and the stack passes that state to the right panel.
class PanelStack : public QStackedWidget {
    Q_OBJECT

public:
    /// `home` holds the keyring and the settings.
    PanelStack(const QString& home, lesson::ProgressStore& progress);
    ~PanelStack() override;

    [[nodiscard]] PanelId currentId() const;
    /// The type needs its namespace here, since QFrame has an enumerator of the same name.
    [[nodiscard]] movalab::Panel& currentPanel() const;
    /// Brings the panel into view, and leaves the keyboard focus where it is.
    void turnTo(PanelId id);
    /// Brings the panel into view, and gives it the keyboard focus.
    void goTo(PanelId id);
    void setPresenting(bool presenting);

    /// Shows the state in the panel that it is meant for.
    void showPanelState(const PanelState& panelState);
    /// Puts a lesson's question to the vote in the lecture hall.
    void askTheRoom(const hall::Question& question);
    /// Shows each file in the panel that its content calls for.
    void showOpened(const OpenedFiles& files);
    /// Offers dropped files to the panel in view, and returns whether it has a use of its own for them.
    [[nodiscard]] bool offerDropped(const QStringList& paths);

signals:
    void turned(movalab::PanelId id);
    void lessonRequested(const QString& path);
    void newLessonRequested();
    void openLessonWanted();
    void waitingChanged(long requests);

private:
    /// Adds a panel. When it is first needed, it is built from `arguments` and connected by wire().
    template <class Kind, class... Arguments>
    LazyPanel<Kind> addPanel(PanelId id, const Arguments&... arguments);
    void wire(CoursePanel* panel);
    void wire(KeysPanel* panel);
    void wire(SignPanel* panel);
    void wire(CheckPanel* panel);
    void wire(AnswerPanel* panel);
    void wire(HallPanel* panel);
    void wire(LabPanel* panel);
    void wire(WalkthroughPanel* panel);
    void wire(movalab::Panel* /*offersNoNextStep*/) {}
    /// Connects the two signals that the Sign and Check panels share, which open the walkthrough or an algorithm.
    template <class Kind>
    void wireWalkthroughs(Kind* panel);

    void showPreparedRun(const PreparedRun& prepared);
    void showAlgorithm(const AlgorithmState& state);
    void showDocument(const QString& path);

    KeyList* m_keys;
    /// It answers the requests of both the network and the lecture hall. The panels share it, since they outlive this.
    std::shared_ptr<Server> m_server;
    std::shared_ptr<SignedNames> m_signedNames;
    QMap<PanelId, LazyPanelHolder*> m_holders;
    LazyPanel<KeysPanel> m_keysPanel;
    LazyPanel<SignPanel> m_signPanel;
    LazyPanel<CheckPanel> m_checkPanel;
    LazyPanel<WalkthroughPanel> m_walkthroughPanel;
    LazyPanel<TimingsPanel> m_timingsPanel;
    LazyPanel<AnswerPanel> m_answerPanel;
    LazyPanel<HallPanel> m_hallPanel;
    LazyPanel<AlgorithmsPanel> m_algorithmsPanel;
    LazyPanel<GridPanel> m_gridPanel;
    LazyPanel<HomeworkPanel> m_homeworkPanel;
};

/// Focuses the panel's first stop, or nothing if that is disabled or hidden: a presenter's Space must not stop the
/// server, or show secrets.
void focusFirstStop(QWidget* panel);

} // namespace movalab
