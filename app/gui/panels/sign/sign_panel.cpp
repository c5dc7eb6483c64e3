#include "gui/panels/sign/sign_panel.h"

#include "gui/panels/sign/ordinary_result.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/document_picker.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "gui/widgets/pickers/key_picker.h"
#include "mova/conversion.h"
#include "storage/signature_file.h"
#include "teaching/panel_states/panel_state.h"
#include "teaching/panel_states/state_fields.h"
#include "text/key_text.h"
#include "text/verdict_text.h"

#include <QAccessible>

namespace movalab {

SignPanel::SignPanel(KeyList& keys)
    : m_keys(keys),
      m_document(new DocumentPicker),
      m_key(new KeyPicker(keys, KeyPicker::Offer::SecretKeys)),
      m_sign(button(Tr::tr("&Sign"), "primary")),
      m_whenSigned(textLabel({}, "muted")),
      m_picture(new SigningPicture),
      m_ordinary(new OrdinaryResult),
      m_notice(new Notice(Tr::tr("Signing message"))),
      m_warnings(new Notice(Tr::tr("Key warnings"))),
      m_words(textLabel({}, "title")),
      m_saveText(button(Tr::tr("Save text…"))),
      m_convert(button(Tr::tr("Convert…"))),
      m_actions(makeActions()),
      m_job(this)
{
    m_document->useLargeText();
    m_document->setDocument(exampleDocument());
    m_whenSigned->setAccessibleName(Tr::tr("When it is signed"));
    QBoxLayout* signer = column({labelled(Tr::tr("Key"), m_key), row({m_sign, {m_whenSigned, 1}}), m_warnings, {}});
    setContent(column({card(column({columnsOrStack(44, {{column({m_document, {}}), 1}, {signer, 1}})})),
                       {m_picture, 1},
                       {m_ordinary, 1},
                       m_notice,
                       new JobBar(m_job),
                       m_actions}),
               m_sign);
    takeKey();

    connect(m_key, &KeyPicker::keyChanged, this, &SignPanel::takeKey);
    connect(m_document, &DocumentPicker::changed, this, &SignPanel::takeInputs);
    connect(m_document, &DocumentPicker::changed, this, [this] { m_savedTextPath.reset(); });
    connect(m_key, &KeyPicker::keyDeleted, this, [this](const QString& message) {
        clearResult(); // the user did not choose the key that has taken its place
        m_notice->showMessage(Tone::Caution, message);
    });
    connect(m_document, &DocumentPicker::changedOnDisk, this, [this] {
        if (m_result || m_job.isRunning()) {
            clearResult();
            m_notice->showMessage(
                Tone::Caution,
                Tr::tr("The file has changed on disk, so its signature was removed from view. Sign it again."));
        }
    });
    connect(m_sign, &QPushButton::clicked, this, [this] { m_key->whenUnlocked([this] { sign(); }); });
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
}

QWidget* SignPanel::makeActions()
{
    m_words->setAccessibleName(Tr::tr("Signature words"));
    m_words->setWordWrap(false);
    m_words->setMinimumWidth(1); // many words must not widen the window
    m_words->setIndent(12);
    m_words->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    const auto action = [this](QPushButton* trigger, std::function<void(const SignedDocument&)> act) {
        connect(trigger, &QPushButton::clicked, this, [this, act = std::move(act)] {
            if (m_result) {
                act(*m_result);
            }
        });
        return trigger;
    };
    const auto convert = [this](const SignedDocument& /*result*/) {
        withSecret(std::bind_front(&SignPanel::saveConverted, this));
    };
    connect(m_saveText, &QPushButton::clicked, this, &SignPanel::saveText);
    QWidget* saving =
        wrappingRow({action(button(Tr::tr("Save signature…")), std::bind_front(&SignPanel::saveSignature, this)),
                     m_saveText, action(m_convert, convert)});
    QWidget* actions = wrappingRow(
        {omitInLesson(action(button(Tr::tr("&Check this signature →")), std::bind_front(&SignPanel::offerCheck, this))),
         omitInLesson(
             action(button(Tr::tr("&Walk through it →")), std::bind_front(&SignPanel::offerWalkthrough, this))),
         omitInLesson(hideWhenPresenting(saving)), m_words});
    // The row keeps its room while nothing is signed, so that the picture does not jump.
    QSizePolicy policy = actions->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    actions->setSizePolicy(policy);
    return actions;
}

SignState SignPanel::state() const
{
    return {m_key->key().id(), m_document->document()};
}

void SignPanel::showState(const PanelState& state)
{
    const auto& example = std::get<SignExample>(state.content);
    const Document shown = m_document->document();
    const bool isSameText = m_key->key() == exampleKey() && shown.source == Document::Source::Text &&
                            (shown.content == example.document || shown.content.trimmed() == example.document);
    if (!isSameText) {
        setState({exampleKey().id(), Document::text(example.document)});
    }
    if (!example.signs) {
        clearResult();
    } else if (!m_result && !m_job.isRunning()) {
        sign();
    }
}

PanelState SignPanel::panelState() const
{
    const Document document = m_document->document();
    if (m_key->key() != exampleKey() || document.source != Document::Source::Text) {
        throw UserError(Tr::tr("A lesson can sign only typed text, and only with the Example key."));
    }
    const SignExample example{document.content.trimmed(), m_result.has_value()};
    if (!m_isInLesson) {
        state_fields::requireWithinLimits(example);
    }
    return {example};
}

void SignPanel::joinLesson()
{
    m_isInLesson = true;
    applyLessonOmissions(*this);
}

void SignPanel::setState(const SignState& state)
{
    m_key->choose(state.keyId);
    m_document->setDocument(state.document);
    clearResult();
}

void SignPanel::chooseKey(const KeyId& id)
{
    m_key->choose(id);
    if (!m_result) {
        takeInputs();
    }
}

bool SignPanel::signsAsTyped() const
{
    return m_key->key().hasSecret() && isClassroomSize(m_key->key()) &&
           m_document->document().source == Document::Source::Text;
}

void SignPanel::takeKey()
{
    const Key& key = m_key->key();
    m_picture->setVisible(key.ordinary() == nullptr);
    m_ordinary->setVisible(key.ordinary() != nullptr);
    m_warnings->showWarnings(keyWarnings(key));
    if (m_result && m_result->key.id() == key.id()) {
        // The key was only locked or unlocked. Its signature still holds, but must not keep a secret that was locked.
        m_result->key = key;
        m_whenSigned->setText(whenSignedText());
    } else {
        takeInputs();
    }
}

QString SignPanel::whenSignedText() const
{
    if (m_key->key().isLocked()) {
        return Tr::tr("This key is locked. Sign will ask for its passphrase.");
    }
    if (signsAsTyped()) {
        return Tr::tr("A classroom key signs as you type. Try it.");
    }
    return isClassroomSize(m_key->key()) ? Tr::tr("A file is signed when you press Sign.")
                                         : Tr::tr("This key signs only when you press Sign.");
}

void SignPanel::takeInputs()
{
    const Key& key = m_key->key();
    const Document document = m_document->document();
    m_whenSigned->setText(whenSignedText());
    if (!signsAsTyped() || document.content.isEmpty()) {
        clearResult();
        return;
    }
    // A key this small signs at once, so no job is needed, and the picture is never empty between two key presses.
    m_job.cancel();
    m_notice->clear();
    try {
        showResult(signDocument(key, document), SigningPicture::Entrance::Flipping);
    } catch (const std::exception& error) {
        clearResult();
        m_notice->showError(errorText(error));
    }
}

void SignPanel::clearResult()
{
    m_job.cancel();
    m_result.reset();
    m_notice->clear();
    m_picture->clear();
    m_ordinary->clear();
    m_actions->hide();
}

void SignPanel::sign()
{
    clearResult();
    if (!m_notice->attempt([this] { m_document->requireDocument(); })) {
        return;
    }
    m_job.start([key = m_key->key(), document = m_document->document()](
                    Progress& progress) { return signDocument(key, document, {}, progress); },
                [this](const SignedDocument& result) {
                    showResult(result, SigningPicture::Entrance::Falling);
                    reportSigned(result, SignedNames::Lifetime::Stored);
                    reveal(m_actions);
                    if (QAccessible::isActive() && m_words->isVisible() && isAncestorOf(window()->focusWidget())) {
                        m_words->setFocus(); // so that a screen reader speaks the words
                    }
                });
}

void SignPanel::showResult(const SignedDocument& result, SigningPicture::Entrance entrance)
{
    m_result = result;
    reportSigned(result, SignedNames::Lifetime::ThisWindow);
    const auto* ordinary = std::get_if<ordinary::Signature>(&result.signature);
    m_words->setVisible(ordinary == nullptr);
    m_convert->setVisible(ordinary == nullptr);
    m_saveText->setVisible(m_document->document().source == Document::Source::Text);
    if (ordinary) {
        m_ordinary->setSigned(result.key, *ordinary);
    } else {
        m_picture->setSigned(result, entrance);
        m_words->setText(result.words.value_or(Tr::tr("%1 bits").arg(result.key.signatureBits())));
        m_words->setAccessibleDescription(m_words->text());
    }
    if (const std::optional<Key>& served = m_keys.servedKey(); served && !ordinary && served->id() != result.key.id()) {
        m_notice->showMessage(
            Tone::Caution,
            Tr::tr("You are answering requests with another key, %1. Under that key, these words would be denied.")
                .arg(keyLabel(*served)));
    }
    m_actions->show();
}

void SignPanel::reportSigned(const SignedDocument& result, SignedNames::Lifetime lifetime)
{
    if (const Document document = m_document->document(); !result.key.ordinary()) {
        const bool isFile = document.source == Document::Source::File;
        emit documentSigned(result.digest, isFile ? QFileInfo(document.content).fileName() : document.content,
                            lifetime);
    }
}

QString SignPanel::pathOfDocument() const
{
    const Document document = m_document->document();
    return document.source == Document::Source::File ? document.content : m_savedTextPath.value_or(u"message.txt"_s);
}

void SignPanel::saveSignature(const SignedDocument& result)
{
    reportSigned(result, SignedNames::Lifetime::Stored);
    const QString documentPath = pathOfDocument();
    chooseFileToSave(this, Tr::tr("Save the signature"), documentPath + fileEnding(Format::Signature),
                     [this, result, documentPath](const QString& path) {
                         m_notice->attempt([&] {
                             checkNotAnInput(path, {documentPath});
                             writeObject(path, toJson(result.signature), IfExists::Replace);
                             m_notice->showSaved(path);
                         });
                     });
}

void SignPanel::saveConverted(const SignedDocument& result)
{
    m_notice->showMessage(Tone::Caution, conversionWarning());
    const QString documentPath = pathOfDocument();
    chooseFileToSave(
        this, Tr::tr("Save a signature that anyone can verify"),
        documentPath + u".converted"_s + fileEnding(Format::Signature),
        [this, result, documentPath](const QString& path) {
            m_job.start(
                [result, documentPath, path](Progress& progress) {
                    checkNotAnInput(path, {documentPath});
                    writeObject(
                        path,
                        toJson(mova::convert(registry::makeSigner(result.key.secret(), {}, progress), result.digest)),
                        IfExists::Replace);
                    return path;
                },
                std::bind_front(&Notice::showSaved, m_notice));
        });
}

// Retyping would risk a changed byte, so typed text can be saved exactly as it was signed.
void SignPanel::saveText()
{
    chooseFileToSave(this, Tr::tr("Save the signed text"), pathOfDocument(), [this](const QString& path) {
        m_notice->attempt([&] {
            writeFile(path, m_document->document().content.toUtf8(), IfExists::Replace);
            m_savedTextPath = path;
            m_notice->showSaved(path);
        });
    });
}

void SignPanel::withSecret(const std::function<void(const SignedDocument&)>& use)
{
    m_key->whenUnlocked([this, use] {
        if (m_result) {
            use(*m_result);
        }
    });
}

void SignPanel::offerWalkthrough(const SignedDocument& result)
{
    if (result.key.ordinary()) {
        emit stepsRequested(std::string(result.key.kindId()));
        return;
    }
    withSecret([this](const SignedDocument& unlocked) {
        emit walkthroughRequested({.preset = Preset::Real,
                                   .key = unlocked.key.secret(),
                                   .document = m_document->document(),
                                   .givenSymbols = unlocked.symbols()});
    });
}

void SignPanel::offerCheck(const SignedDocument& result)
{
    using Source = ClaimedSignature::Source;
    emit checkRequested({result.key.id(), m_document->document(),
                         result.words ? ClaimedSignature{Source::Words, *result.words}
                                      : ClaimedSignature{Source::JustMade, {}, result.signature}});
}

} // namespace movalab
