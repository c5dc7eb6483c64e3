#pragma once

#include "gui/panels/check/check_state.h"
#include "gui/panels/sign/signing_picture.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/pickers/key_list.h"
#include "gui/widgets/teaching_panel.h"
#include "storage/signed_names.h"
#include "workflow/run_setup.h"

namespace movalab {

class DocumentPicker;
class KeyPicker;
class Notice;
class OrdinaryResult;

/// The inputs of the Sign panel.
struct SignState {
    KeyId keyId;
    Document document;
};

/// Signs a file or typed text, and shows how the signature came about. With a classroom key, typed text is signed
/// at every change.
class SignPanel : public TeachingPanel {
    Q_OBJECT

public:
    explicit SignPanel(KeyList& keys);

    [[nodiscard]] SignState state() const;
    /// Shows the key and the document, not yet signed.
    void setState(const SignState& state);
    void showState(const PanelState& state) override;
    [[nodiscard]] PanelState panelState() const override;
    void joinLesson() override;
    /// Chooses the key as the user would, so that a classroom key signs the typed text at once.
    void chooseKey(const KeyId& id);
    void sign();

signals:
    /// `name` is the file's name or the text. What is signed while it is typed is not worth storing.
    void documentSigned(const movalab::Digest& digest, const QString& name, movalab::SignedNames::Lifetime lifetime);
    void checkRequested(const movalab::CheckState& state);
    void walkthroughRequested(const movalab::RunSetup& setup);
    /// The user wants to see the steps of an ordinary scheme, which the Algorithms panel shows with small numbers.
    void stepsRequested(const std::string& kind);

private:
    [[nodiscard]] QWidget* makeActions();
    /// Whether the present inputs are signed without a press of the button.
    [[nodiscard]] bool signsAsTyped() const;
    [[nodiscard]] QString whenSignedText() const;
    void takeKey();
    /// Removes the old signature, or replaces it if the inputs are signed as typed.
    void takeInputs();
    void clearResult();
    void reportSigned(const SignedDocument& result, SignedNames::Lifetime lifetime);
    void showResult(const SignedDocument& result, SigningPicture::Entrance entrance);
    /// The document's path, from which the suggested path of a signature file is derived.
    [[nodiscard]] QString pathOfDocument() const;
    void saveSignature(const SignedDocument& result);
    void saveConverted(const SignedDocument& result);
    void saveText();
    /// Hands on the signature in view once its key has its secret, which may take asking for the passphrase.
    void withSecret(const std::function<void(const SignedDocument&)>& use);
    void offerWalkthrough(const SignedDocument& result);
    void offerCheck(const SignedDocument& result);

    const KeyList& m_keys;
    DocumentPicker* m_document;
    KeyPicker* m_key;
    QPushButton* m_sign;
    QLabel* m_whenSigned;
    SigningPicture* m_picture;
    OrdinaryResult* m_ordinary;
    Notice* m_notice;
    Notice* m_warnings;
    QLabel* m_words;
    QPushButton* m_saveText;
    QPushButton* m_convert;
    QWidget* m_actions;
    /// The path at which the typed text was saved; reset when the text changes.
    std::optional<QString> m_savedTextPath;
    std::optional<SignedDocument> m_result;
    bool m_isInLesson = false;
    Job m_job;
};

} // namespace movalab
