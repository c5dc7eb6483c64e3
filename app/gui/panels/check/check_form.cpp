#include "gui/panels/check/check_form.h"

#include "gui/panels/check/remote_bar.h"
#include "gui/panels/check/signature_picker.h"
#include "gui/widgets/pickers/document_picker.h"
#include "gui/widgets/pickers/key_picker.h"
#include "gui/widgets/spacing.h"
#include "registry/registry.h"
#include "storage/fingerprint.h"
#include "workflow/open_files.h"

#include <QFileInfo>
#include <QRadioButton>
#include <QScopedValueRollback>

namespace movalab {
namespace {

/// An input with its caption to the left. All captions take the same width, so that the inputs line up.
QWidget* captionedInput(const QString& caption, QWidget* input, Qt::Alignment alignment = Qt::AlignTop)
{
    auto* label = new QLabel(caption);
    setRole(label, "caption");
    label->setAlignment(alignment);
    followZoom(label, [label] { label->setMinimumWidth(zoomed(80)); });
    auto* whole = new QWidget;
    QBoxLayout* line = row({label});
    line->addWidget(input, 1, alignment);
    whole->setLayout(line);
    return whole;
}

/// Two inputs side by side, in columns whose widths do not depend on what they hold.
QWidget* inputPair(QWidget* left, QWidget* right)
{
    for (QWidget* input : {left, right}) {
        input->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QWidget* pair = columnsOrStack(48, {{left, 6}, {right, 5}});
    pair->layout()->setSpacing(16);
    return pair;
}

} // namespace

CheckForm::CheckForm(KeyList& keys, QLayout* mainButton)
    : m_here(new QRadioButton(Tr::tr("On this computer"))),
      m_elsewhere(new QRadioButton(Tr::tr("On another computer"))),
      m_places(wrappingRow({m_here, m_elsewhere})),
      m_remote(new RemoteBar(keys)),
      m_key(new KeyPicker(keys, KeyPicker::Offer::AllKeys)),
      m_document(new DocumentPicker),
      m_signature(new SignaturePicker)
{
    m_here->setToolTip(Tr::tr("You hold the secret key, or the signature needs no signer."));
    m_elsewhere->setToolTip(Tr::tr("Someone else signed, and answers requests over the network."));
    m_here->setChecked(true);
    auto* signatureAndButton = new QWidget;
    signatureAndButton->setLayout(column({m_signature, mainButton}));
    setLayout(column({card(column({inputPair(captionedInput(Tr::tr("Signer"), m_places, Qt::AlignVCenter),
                                             captionedInput(Tr::tr("Key"), m_key, Qt::AlignVCenter)),
                                   captionedInput(Tr::tr("Address"), m_remote, Qt::AlignVCenter),
                                   inputPair(captionedInput(Tr::tr("Document"), m_document),
                                             captionedInput(Tr::tr("Signature"), signatureAndButton))}))}));
    connectInputs();
    fitControls();
}

void CheckForm::connectInputs()
{
    connect(m_elsewhere, &QRadioButton::toggled, this, [this](bool isElsewhere) {
        m_remote->clear();
        if (isElsewhere) {
            removeSample();
        }
        fitControls();
        emit changed();
    });
    connect(m_remote, &RemoteBar::changed, this, &CheckForm::changed);
    connect(m_remote, &RemoteBar::entered, this, &CheckForm::entered);
    connect(m_remote, &RemoteBar::keyAccepted, m_key, &KeyPicker::choose);
    connect(m_key, &KeyPicker::keyChanged, this, &CheckForm::followKey);
    connect(m_key, &KeyPicker::keyDeleted, this, &CheckForm::remarked);
    connect(m_document, &DocumentPicker::changed, this, &CheckForm::followDocument);
    connect(m_document, &DocumentPicker::changedOnDisk, this, &CheckForm::changedOnDisk);
    connect(m_signature, &SignaturePicker::changed, this, &CheckForm::followSignature);
    connect(m_signature, &SignaturePicker::changedOnDisk, this, &CheckForm::changedOnDisk);
    connect(m_signature, &SignaturePicker::entered, this, &CheckForm::entered);
}

const Key& CheckForm::key() const
{
    return m_key->key();
}

void CheckForm::offerToUnlock(const std::function<void()>& proceed)
{
    m_key->whenUnlocked(proceed, proceed);
}

Document CheckForm::document() const
{
    return m_document->document();
}

ClaimedSignature CheckForm::signature() const
{
    return m_signature->signature();
}

bool CheckForm::hasTypedWords() const
{
    return signature().source == ClaimedSignature::Source::Words && m_signature->areWordsTyped();
}

bool CheckForm::isSignerElsewhere() const
{
    return m_elsewhere->isChecked() && !key().ordinary();
}

std::optional<Remote> CheckForm::remote() const
{
    return isSignerElsewhere() ? std::optional(m_remote->remote()) : std::nullopt;
}

void CheckForm::requireInputs() const
{
    if (remote() && m_remote->hasUnacceptedKey()) {
        throw UserError(Tr::tr("The signer's key is not chosen yet. Compare the fingerprint above with the one that he "
                               "shows, and press “It is the same: use this key”."));
    }
    m_document->requireDocument();
    if (const ClaimedSignature claimed = signature();
        claimed.source != ClaimedSignature::Source::JustMade && claimed.content.trimmed().isEmpty()) {
        throw UserError(claimed.source == ClaimedSignature::Source::Words
                            ? Tr::tr("The signature is missing. Type its words, or choose its file.")
                            : Tr::tr("The signature is missing. Choose its file."));
    }
}

void CheckForm::offerOtherComputer(bool offers)
{
    m_offersOtherComputer = offers;
    fitControls();
}

void CheckForm::setState(const CheckState& state)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_sampleWords = state.isSample ? state.signature.content : QString();
    m_here->setChecked(true);
    m_key->choose(state.keyId);
    m_document->setDocument(state.document);
    m_signature->setSignature(state.signature);
    m_documentOrigin = state.isSample ? DocumentOrigin::Sample : DocumentOrigin::WithSignature;
}

void CheckForm::setSignerElsewhere(bool isElsewhere)
{
    (isElsewhere && m_offersOtherComputer ? m_elsewhere : m_here)->setChecked(true);
}

void CheckForm::restoreKey(const KeyId& id)
{
    m_key->choose(id);
}

void CheckForm::chooseKey(const KeyId& id)
{
    m_key->choose(id);
    // Without the secret, only a signature file can hold a proof that needs no signer.
    if (!key().isOwn() && signature().source != ClaimedSignature::Source::File) {
        setSignerElsewhere(true);
    }
}

void CheckForm::setDocument(const Document& document)
{
    m_document->setDocument(document);
    followDocument();
}

void CheckForm::setSignature(const ClaimedSignature& signature)
{
    m_signature->setSignature(signature);
}

void CheckForm::openSignature(const QString& path)
{
    // Opening a signature file starts a new check, so a document beside it replaces one that was chosen earlier.
    removeSample();
    if (documentBeside(path)) {
        m_documentOrigin = DocumentOrigin::WithSignature;
    }
    setSignature({ClaimedSignature::Source::File, path});
}

void CheckForm::followKey()
{
    if (!m_isFilling) {
        removeSample();
    }
    fitControls();
    emit changed();
    askForMissingDocument(); // the signature's key may only now have loaded
}

void CheckForm::followDocument()
{
    // Switching to an empty field does not count as choosing a document, so the sample stays.
    if (const Document chosen = document();
        !m_isFilling && !chosen.content.isEmpty() &&
        (m_documentOrigin != DocumentOrigin::Sample || chosen != exampleDocument())) {
        // A class gets its first denial by editing the sample's text,
        // so only choosing a file removes the sample's words.
        if (chosen.source == Document::Source::File) {
            removeSample();
        }
        m_documentOrigin = DocumentOrigin::User;
    }
    emit changed();
}

void CheckForm::followSignature()
{
    emit changed();
    const ClaimedSignature claimed = signature();
    if (!m_isFilling && claimed.source == ClaimedSignature::Source::File && QFileInfo(claimed.content).isFile()) {
        followSignatureFile(claimed.content);
    }
}

void CheckForm::followSignatureFile(const QString& path)
{
    removeSample();
    const std::optional<QString> beside = documentBeside(path);
    if (m_documentOrigin != DocumentOrigin::User || document().content.isEmpty()) {
        const QScopedValueRollback filling(m_isFilling, true);
        m_document->setDocument(Document::file(beside.value_or(QString())));
        m_documentOrigin = DocumentOrigin::WithSignature;
    }
    try {
        if (const std::optional<QString> words = wordsInFile(path)) {
            setSignature({ClaimedSignature::Source::Words, *words});
            emit remarked(Tr::tr(
                "The file held only these words, which name no key. Choose the signer's key, and give the document."));
        } else if (const KeyId id = keyIdOf(readSignature(path)); !m_key->choose(id)) {
            emit remarked(Tr::tr("This signature's key, %1, is not in your keyring. Import it under Keys, or fetch it "
                                 "from the signer on another computer.")
                              .arg(fingerprint(id)));
        } else {
            askForMissingDocument();
        }
    } catch (const UserError& error) {
        emit remarked(error.message());
    }
}

void CheckForm::askForMissingDocument()
{
    if (m_documentOrigin == DocumentOrigin::WithSignature && document() == Document::file({})) {
        emit remarked(Tr::tr("Which document is this signature for? Choose its file, or type its text."));
    }
}

void CheckForm::removeSample()
{
    const QScopedValueRollback filling(m_isFilling, true);
    if (std::exchange(m_sampleWords, {}) == m_signature->words()) {
        m_signature->clearWords();
    }
    if (m_documentOrigin == DocumentOrigin::Sample) {
        m_documentOrigin = DocumentOrigin::User;
        m_document->clearText();
    }
}

void CheckForm::fitControls()
{
    const bool needsSigner = key().ordinary() == nullptr;
    m_places->parentWidget()->setVisible(needsSigner && m_offersOtherComputer);
    m_remote->parentWidget()->setVisible(isSignerElsewhere());
    m_signature->offerWords(needsSigner && registry::hasShortSignatures(key().publicKey().kind()));
}

} // namespace movalab
