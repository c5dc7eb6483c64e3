#pragma once

#include "gui/panels/check/check_state.h"
#include "gui/widgets/pickers/key_list.h"

#include <QWidget>

class QRadioButton;

namespace movalab {

class DocumentPicker;
class KeyPicker;
class RemoteBar;
class SignaturePicker;

/// The inputs of a check: where the signer is, the key, the document and the signature.
///
/// The form opens with a sample, so that the first verdict is one click away. That sample never stands in for a missing
/// input: as soon as a real key, signer or file is chosen, whatever is left of it is removed.
class CheckForm : public QWidget {
    Q_OBJECT

public:
    /// `mainButton` is placed after the last input.
    CheckForm(KeyList& keys, QLayout* mainButton);

    [[nodiscard]] const Key& key() const;
    [[nodiscard]] Document document() const;
    [[nodiscard]] ClaimedSignature signature() const;
    /// Whether the signature is words that the user typed, and not ones that the program filled in.
    [[nodiscard]] bool hasTypedWords() const;
    [[nodiscard]] bool holdsSample() const { return !m_sampleWords.isEmpty(); }
    [[nodiscard]] bool isSignerElsewhere() const;
    /// The signer to ask, or nothing if this computer is the signer. Throws UserError for a missing or bad address.
    [[nodiscard]] std::optional<Remote> remote() const;
    /// Throws a UserError that names the first input that is still missing.
    void requireInputs() const;

    [[nodiscard]] bool offersOtherComputer() const { return m_offersOtherComputer; }
    /// Whether the signer may be on another computer. At first he may not.
    void offerOtherComputer(bool offers);
    /// Replaces all inputs. The signer is then this computer.
    void setState(const CheckState& state);
    void setSignerElsewhere(bool isElsewhere);
    /// Chooses the key. If it has no secret, the signer is then taken to be on another computer.
    void chooseKey(const KeyId& id);
    /// Asks for the passphrase if the key is locked, and then goes on whether it was given or not.
    void offerToUnlock(const std::function<void()>& proceed);
    /// Chooses the key, and leaves the signer where he is.
    void restoreKey(const KeyId& id);
    void setDocument(const Document& document);
    void setSignature(const ClaimedSignature& signature);
    /// Chooses a signature file, together with its key and any document that lies beside it.
    void openSignature(const QString& path);

signals:
    void changed();
    /// A message for the user about an outside change, such as the deletion of the key, or about an input to supply.
    void remarked(const QString& message);
    void changedOnDisk();
    /// Enter was pressed in a field.
    void entered();

private:
    /// Where the document came from. One that came with a signature must not be kept for the next signature.
    enum class DocumentOrigin { Sample, WithSignature, User };

    void connectInputs();
    void followKey();
    void followDocument();
    void followSignature();
    void followSignatureFile(const QString& path);
    void askForMissingDocument();
    void removeSample();
    /// Offers only what the chosen key and signer can use.
    void fitControls();

    QRadioButton* m_here;
    QRadioButton* m_elsewhere;
    QWidget* m_places;
    RemoteBar* m_remote;
    KeyPicker* m_key;
    DocumentPicker* m_document;
    SignaturePicker* m_signature;
    DocumentOrigin m_documentOrigin = DocumentOrigin::User;
    /// The words of the sample signature; empty once the sample has been removed.
    QString m_sampleWords;
    /// True while the form fills itself in, so that a change of a control is not taken for the user's choice.
    bool m_isFilling = false;
    bool m_offersOtherComputer = false;
};

} // namespace movalab
