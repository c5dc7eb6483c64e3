#pragma once

#include "gui/check/check_state.h"
#include "gui/key_list.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panel.h"
#include "store/transcript_file.h"
#include "workflow/scenario.h"

namespace movalab {

class DocumentPicker;
class KeyPicker;
class Notice;
class RemoteBar;
class RichView;
class SignaturePicker;

/// A key, a document and a signature give a verdict, from a signer on the network or with this program playing both
/// parties.
class CheckPanel : public Panel {
    Q_OBJECT

public:
    explicit CheckPanel(KeyList& keys);

    [[nodiscard]] CheckState state() const;
    void setState(const CheckState& state);
    void check();
    void showTranscript(const JudgedTranscript& transcript);

signals:
    void walkthroughRequested(const movalab::Scenario& scenario);
    /// For an ordinary scheme, whose steps are shown with small numbers.
    void stepsRequested(const std::string& kind);
    void remoteWalkRequested(const movalab::Run& run, const movalab::Document& document);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void clearResult();
    /// Offers only what the chosen key can use.
    void fitKey();
    void followSignatureFile();

    [[nodiscard]] bool offerCorrections(const CheckState& input);
    void showRun(const Run& run);
    void showVerification(Verification verification);
    void showDetails(const Key& key, QString details);
    void ask();
    void checkWithoutSigner(const Key& key, const CheckState& input);
    void walkThrough();
    void saveTranscript();

    KeyPicker* m_key;
    DocumentPicker* m_document;
    SignaturePicker* m_signature;
    RemoteBar* m_remote;
    QLabel* m_asking;
    Notice* m_verdict;
    QWidget* m_corrections;
    RichView* m_details;
    QPushButton* m_walkThrough;
    QPushButton* m_ask;
    QPushButton* m_save;
    Notice* m_notice;
    QWidget* m_resultCard = nullptr;
    bool m_signerIsAway = false;
    std::optional<Run> m_run;
    Job m_job;
};

} // namespace movalab
