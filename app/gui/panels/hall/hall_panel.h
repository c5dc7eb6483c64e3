#pragma once

#include "gui/widgets/controls.h"
#include "gui/widgets/panel.h"
#include "gui/widgets/pickers/key_list.h"
#include "hall/simulated_students.h"

namespace movalab {

class BudgetBar;
class KeyPicker;
class Notice;
class Tabs;

namespace hall {
class DocumentsPicture;
class HallPage;
class JoinPicture;
class QuestionMenu;
class WebServerBar;
} // namespace hall

/// The panel in which a whole room takes part from its phones. Turning to an activity's page puts it on the phones.
class HallPanel : public Panel {
    Q_OBJECT

public:
    /// The server is the one that also answers the requests of the panel Answer requests.
    HallPanel(KeyList& keys, QString home, std::shared_ptr<Server> server);
    ~HallPanel() override;

    /// Puts the question of an open lesson to the vote.
    void askFromLesson(const hall::Question& question);
    /// With a lesson open, every tab offers the way back to it.
    void setHasOpenLesson(bool hasOpenLesson) override;
    void setPresenting(bool presenting) override;

signals:
    /// The text was signed, or was given false words, to be published.
    void documentPublished(const movalab::Digest& digest, const QString& text);
    void lessonWanted();

private:
    /// Adds an action that has a button in the projector's strip. Its key works only on the projector, since a stray
    /// letter must not change what the phones show.
    QAction* addHallAction(const QString& text, Qt::Key key, const std::function<void()>& trigger);
    void addActions();
    [[nodiscard]] hall::HallPage* makeCheckPage();
    [[nodiscard]] hall::HallPage* makeLiarPage();
    [[nodiscard]] hall::HallPage* makeVotePage();
    [[nodiscard]] QWidget* makeFooter();

    void takeKey();
    /// Gets the signer ready and signs the documents, in the background.
    void publishDocuments();
    void openHall();
    void startLiarGame();
    void followPage();
    /// Brings the controls and the page in view up to date.
    void refresh();

    QString m_home;
    std::shared_ptr<Server> m_server;
    hall::Hall m_hall;
    hall::SimulatedStudents m_simulated;
    KeyPicker* m_key;
    BudgetBar* m_budget;
    hall::WebServerBar* m_webServer;
    Notice* m_notice;
    hall::QuestionMenu* m_questions;
    hall::JoinPicture* m_joinPicture;
    hall::DocumentsPicture* m_documentsPicture = nullptr;
    Tabs* m_tabs = nullptr;

    struct Pages {
        hall::HallPage* join = nullptr;
        hall::HallPage* check = nullptr;
        hall::HallPage* liar = nullptr;
        hall::HallPage* vote = nullptr;
    } m_pages;
    struct Actions {
        QAction* open = nullptr;
        QAction* hideVerdicts = nullptr;
        QAction* nextRound = nullptr;
        QAction* newLiar = nullptr;
        QAction* reveal = nullptr;
        QAction* nextQuestion = nullptr;
        QAction* backToLesson = nullptr;
        QAction* checkPage = nullptr;
        QAction* simulate = nullptr;
        QAction* hideNames = nullptr;
        QAction* closeDoor = nullptr;
        QAction* approveAll = nullptr;
    } m_actions;
    QHash<QAction*, Qt::Key> m_actionKeys;

    /// Whether the hall is to open as soon as the signer is ready.
    bool m_opensWhenReady = false;
    bool m_isQuestionFromLesson = false;
    bool m_hasOpenLesson = false;
    /// Many changes in a short time are shown together.
    QTimer m_refresh;
    Job m_publishing;
    Job m_makingLiar;
};

} // namespace movalab
