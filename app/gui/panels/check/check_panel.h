#pragma once

#include "gui/panels/check/check_scene.h"
#include "gui/panels/check/check_state.h"
#include "gui/panels/check/remembered_key.h"
#include "gui/panels/check/signed_example.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/pickers/key_list.h"
#include "gui/widgets/teaching_panel.h"
#include "storage/transcript_file.h"
#include "text/markup.h"
#include "text/warnings.h"
#include "workflow/run_setup.h"

namespace movalab {

class CheckForm;
class CheckStage;
class VerdictCard;

/// Checks a signature on a document and shows the verdict. It asks a signer on the network,
/// or plays both parties itself.
class CheckPanel : public TeachingPanel {
    Q_OBJECT

public:
    /// `home` holds the settings.
    CheckPanel(KeyList& keys, const QString& home);
    /// A panel for a lesson. It remembers nothing, stores nothing and offers no other computer.
    explicit CheckPanel(KeyList& keys);

    [[nodiscard]] CheckForm& form() const { return *m_form; }
    void setState(const CheckState& state);
    void showState(const PanelState& state) override;
    [[nodiscard]] PanelState panelState() const override;
    void joinLesson() override;
    /// Starts the check, as the main button does.
    void check();
    void showTranscript(const JudgedTranscript& transcript);
    void setPresenting(bool presenting) override;

signals:
    void walkthroughRequested(const movalab::RunSetup& setup);
    /// The user wants to see the steps of an ordinary scheme, which the Algorithms panel shows with small numbers.
    void stepsRequested(const std::string& kind);
    void remoteWalkthroughRequested(const movalab::Run& run, const movalab::Document& document);

private:
    void connectForm();
    /// Chooses the key of the last session as soon as it has loaded, unless the form has been touched by then.
    void restoreKeyFrom(const KeyList& keys, const RememberedKey& remembered);
    /// Fills the form with the example, which is not checked yet.
    void showExample(const CheckExample& example);
    /// The form and its result as a lesson would describe them; nothing if it could not.
    [[nodiscard]] std::optional<CheckExample> shownExample() const;
    /// The scene before a verdict, which shows who would take part.
    [[nodiscard]] CheckScene waitingScene() const;
    void clearResult();
    /// Clears the result, and explains what a check would do.
    void startOver();
    void startCheck();
    void offerToAskElsewhere();
    void offerCorrections(const QStringList& phrases);
    /// Returns hints on why a document that looks right may have been rejected.
    [[nodiscard]] Markup explainRejection();
    void showVerdict(Tone tone, const QString& title, const QStringList& sentences, const Warnings& warnings);
    void showRun(const Run& run);
    void showConversion(std::optional<bool> isValid);
    void showVerification(ordinary::Verification verification);
    void showWithoutSigner(const Stamp& stamp, const QString& sentence, const Warnings& warnings);
    void showDetails(const Markup& facts, const Markup& hints, bool offersWalkthrough);
    /// While presenting, the hints are left out until they are asked for, and then take the stage's room.
    void fitDetails();
    void walkThrough();
    void saveTranscript();

    Job m_job;
    std::optional<RememberedKey> m_rememberedKey;
    QMetaObject::Connection m_keyRestoring;
    QPushButton* m_check;
    CheckForm* m_form;
    CheckStage* m_stage;
    VerdictCard* m_card;
    QAction* m_showHints;
    Markup m_facts;
    Markup m_hints;
    bool m_isInLesson = false;
    SignedExample m_example;
    /// Whether to act as if only the public key were at hand.
    bool m_signerIsAway = false;
    bool m_hasVerdict = false;
    bool m_saysSignerIsNeeded = false;
    std::optional<Run> m_run;
};

} // namespace movalab
