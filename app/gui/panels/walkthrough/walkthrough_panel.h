#pragma once

#include "common/file_watcher.h"
#include "gui/panels/walkthrough/run_choices.h"
#include "gui/panels/walkthrough/run_export_menu.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/pickers/key_list.h"
#include "gui/widgets/teaching_panel.h"
#include "teaching/panel_states/walkthrough_state.h"

#include <set>

namespace movalab {

class SetupBar;
class SignersTurn;
class Stage;
class StepBar;
class VerifiersTurn;

/// Steps through a confirmation or a denial. The whole run is computed first, so Back only moves an index.
class WalkthroughPanel : public TeachingPanel {
    Q_OBJECT

public:
    explicit WalkthroughPanel(KeyList& keys);

    void setState(const PreparedRun& prepared);
    void showState(const PanelState& state) override;
    [[nodiscard]] PanelState panelState() const override;
    void joinLesson() override;
    /// Shows a finished run with another computer, as `side` saw it. The signer's side has no document.
    void showRemote(const Run& run, mova::Role side, const std::optional<Document>& document);
    void setPresenting(bool presenting) override;

signals:
    /// A run with the user's own numbers has been played under this key.
    void ownKeyChosen(const movalab::mova::SecretKeyPtr& key);

private:
    [[nodiscard]] QWidget* makeLocalBars(KeyList& keys);
    [[nodiscard]] QWidget* makeRemoteBar();
    [[nodiscard]] QPushButton* makeExportButton();
    void addPresenterActions();
    void connectRun();

    [[nodiscard]] PreparedRun state() const;
    [[nodiscard]] WalkthroughState::Observed observed() const;
    /// Whether the run of this setup is the one that is shown, or being computed.
    [[nodiscard]] bool isPlaying(const RunSetup& setup) const;
    [[nodiscard]] std::optional<ShownRun> shownRun() const;
    /// The focus with the viewpoint and the secrets that the user has chosen.
    [[nodiscard]] Focus shownFocus() const;

    void replay();
    void takePlayed(const std::shared_ptr<const RunResult>& played, const std::vector<stage::StepView>& variantSteps);
    void setRemoteSide(std::optional<mova::Role> side);
    void handle(const stage::Request& request);
    void seeAs(Viewpoint viewpoint);
    /// Goes to the step that the user asks for, unless coins that were typed at this one do not fit.
    void leaveFor(std::size_t step);
    void goTo(std::size_t step);
    /// With `moves`, what is new in the step travels into place.
    void showFocus(bool moves = false);
    void showRunStep(const RunView& view, bool moves);
    void endTask(bool solved);

    RunChoices m_choices;
    Notice* m_notice;
    RunExportMenu* m_exportMenu;
    SetupBar* m_setupBar = nullptr;
    QWidget* m_localBars = nullptr;
    QLabel* m_remoteNote = nullptr;
    QCheckBox* m_remoteSecrets = nullptr;
    QWidget* m_remoteBar = nullptr;
    Stage* m_stage;
    SignersTurn* m_signersTurn;
    VerifiersTurn* m_verifiersTurn;
    StepBar* m_stepBar;
    StepControls* m_stepControls;

    std::shared_ptr<const RunResult> m_played;
    /// A view of m_played, from which the others are copied.
    std::unique_ptr<const RunView> m_view;
    Focus m_focus;
    /// The steps of a protocol variant. If there are any, they are shown in place of the main protocol's.
    std::vector<stage::StepView> m_variantSteps;
    std::optional<mova::Role> m_remoteSide;
    /// The signer's steps that the user has worked out, or given up on, in this run.
    std::set<std::size_t> m_tasksDone;
    bool m_isInLesson = false;
    FileWatcher m_documentWatcher;
    Job m_job;
};

} // namespace movalab
