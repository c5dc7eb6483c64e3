#pragma once

#include "gui/widgets/controls.h"
#include "gui/widgets/notice.h"
#include "text/markup.h"

namespace movalab {

class RichView;

/// The words beside the Check panel's stage. Before a check they explain what will happen. Afterwards they give the
/// verdict, the facts of its proof, and buttons for what to do next.
class VerdictCard : public QWidget {
    Q_OBJECT

public:
    VerdictCard();

    /// Removes all that is shown.
    void clear();
    /// Explains what a check would do, until a verdict takes the explanation's place.
    void showIntroduction(const QString& text);
    /// Says whether the program is waiting for a signer on another computer.
    void setWaitingForSigner(bool isWaiting);
    /// Shows a remark or an error below the introduction, if there is one.
    void showRemark(Tone tone, const QString& text);
    void showVerdict(Tone tone, const QString& title, const QString& text, const Warnings& warnings = {});
    /// Shows the text below the verdict, or hides it if it is empty.
    void showDetails(const Markup& details);
    /// Adds a button below the verdict.
    void offer(const QString& text, const std::function<void()>& action);
    void offerNextSteps(bool offersWalkthrough, bool offersTranscript);

    /// Scrolls the panel until the verdict's place is in sight.
    void revealVerdict();
    /// Moves the focus to the verdict, so that a screen reader speaks it.
    void announceVerdict() { m_verdict->announce(); }
    /// Whether the focus is on something that clear() would remove.
    [[nodiscard]] bool holdsFocus() const;
    /// The place that reports on saving a transcript.
    [[nodiscard]] Notice& savingNotice() const { return *m_savingNotice; }

signals:
    void walkthroughWanted();
    void transcriptWanted();

private:
    QLabel* m_introduction;
    QLabel* m_waiting;
    Notice* m_verdict;
    QWidget* m_offers;
    Notice* m_warnings;
    RichView* m_details;
    QPushButton* m_walkThrough;
    QPushButton* m_save;
    Notice* m_savingNotice;
    QWidget* m_nextSteps;
};

} // namespace movalab
