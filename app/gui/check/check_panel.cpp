#include "gui/check/check_panel.h"

#include "gui/check/signature_picker.h"
#include "gui/widgets/document_picker.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/form.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/key_picker.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/rich_view.h"
#include "report/key_text.h"
#include "report/markup.h"
#include "report/verdict_text.h"
#include "store/signature_file.h"
#include "store/words.h"

#include <QFileInfo>

namespace movalab {

CheckPanel::CheckPanel(const KeyList& keys)
    : m_key(new KeyPicker(keys, KeyPicker::Offer::AllKeys)),
      m_document(new DocumentPicker),
      m_signature(new SignaturePicker),
      m_verdict(new Notice(Tr::tr("Verdict"))),
      m_corrections(wrappingRow({})),
      m_details(new RichView(Tr::tr("About the proof"))),
      m_notice(new Notice(Tr::tr("Transcript message")))
{
    QPushButton* checkButton = button(Tr::tr("&Check"), "primary");
    QPushButton* walkThrough = button(Tr::tr("&Walk through it →"));
    QPushButton* save = button(Tr::tr("Save transcript…"));
    m_verdict->layout()->setContentsMargins(14, 14, 14, 14);
    m_resultCard = card(column({m_details, wrappingRow({walkThrough, save}), m_notice}));
    setContent(
        column(
            {textLabel(Tr::tr("Check a signature"), "heading"),
             formCard({{Tr::tr("Key"), m_key}, {Tr::tr("Document"), m_document}, {Tr::tr("Signature"), m_signature}}),
             row({checkButton, {new JobBar(m_job), 100}, {}}),
             m_verdict,
             m_corrections,
             m_resultCard,
             {}}),
        checkButton);

    connect(m_key, &KeyPicker::keyChanged, this, &CheckPanel::clearResult);
    connect(m_document, &DocumentPicker::changed, this, &CheckPanel::clearResult);
    connect(m_signature, &SignaturePicker::changed, this, &CheckPanel::clearResult);
    connect(m_signature, &SignaturePicker::changed, this, &CheckPanel::followSignatureFile);
    connect(m_signature, &SignaturePicker::entered, this, &CheckPanel::check);
    connect(checkButton, &QPushButton::clicked, this, &CheckPanel::check);
    connect(&m_job, &Job::failed, this,
            [this](const QString& message) { m_verdict->showMessage(Notice::Tone::Caution, message); });
    connect(save, &QPushButton::clicked, this, &CheckPanel::saveTranscript);
    connect(walkThrough, &QPushButton::clicked, this, [this] {
        emit walkthroughRequested({.preset = Preset::Real,
                                   .key = m_run.key,
                                   .document = m_document->document(),
                                   .givenSymbols = m_run.inquiry.symbols});
    });

    const SignedDocument example = signDocument(exampleKey(), exampleDocument());
    setState(
        {example.key.id(), exampleDocument(), {ClaimedSignature::Source::Words, example.words.value_or(QString())}});
}

CheckState CheckPanel::state() const
{
    return {m_key->key().id(), m_document->document(), m_signature->signature()};
}

void CheckPanel::setState(const CheckState& state)
{
    clearResult();
    m_key->choose(state.keyId);
    m_document->setDocument(state.document);
    m_signature->setSignature(state.signature);
}

void CheckPanel::clearResult()
{
    m_job.cancel();
    m_verdict->clear();
    m_notice->clear();
    m_corrections->hide();
    m_resultCard->hide();
}

// A signature file names its key, so the user need not.
void CheckPanel::followSignatureFile()
{
    const ClaimedSignature claimed = m_signature->signature();
    if (claimed.source != ClaimedSignature::Source::File || !QFileInfo(claimed.content).isFile()) {
        return;
    }
    m_job.start([path = claimed.content](Progress&) { return readSignature(path).keyId; },
                [this](const KeyId& id) {
                    if (!m_key->choose(id)) {
                        m_verdict->showMessage(Notice::Tone::Info,
                                               Tr::tr("This signature's key, %1, is not in your keyring. Import it "
                                                      "under Keys.")
                                                   .arg(fingerprint(id)));
                    }
                });
}

void CheckPanel::check()
{
    clearResult();
    reveal(m_verdict);
    const Key key = m_key->key();
    const CheckState input = state();
    if (offerCorrections(input)) {
        return;
    }
    if (!key.secret()) {
        checkAlone();
        return;
    }
    m_job.start(
        [key, input](Progress& progress) { return checkDocument(key, input.document, input.signature, {}, progress); },
        [this](const Run& run) { showRun(run); });
}

void CheckPanel::checkAlone()
{
    clearResult();
    m_verdict->showMessage(Notice::Tone::Info, signerNeededText(), Tr::tr("The signer is needed"));
}

bool CheckPanel::offerCorrections(const CheckState& input)
{
    if (input.signature.source != ClaimedSignature::Source::Words) {
        return false;
    }
    try {
        std::ignore = input.signature.symbols(m_key->key().publicKey());
        return false;
    } catch (const UnknownWord& error) {
        m_verdict->showMessage(Notice::Tone::Caution, error.message());
        for (QPushButton* old : m_corrections->findChildren<QPushButton*>()) {
            old->hide();
            old->deleteLater(); // one of them may be the caller
        }
        for (const QString& phrase : error.corrections()) {
            QPushButton* correction = button(printable(phrase, 40).replace(u'&', u"&&"_s));
            m_corrections->layout()->addWidget(correction);
            connect(correction, &QPushButton::clicked, this, [this, phrase] {
                m_signature->setSignature({ClaimedSignature::Source::Words, phrase});
                check();
            });
        }
        m_corrections->show();
    } catch (const std::exception& error) {
        m_verdict->showMessage(Notice::Tone::Caution, errorText(error));
    }
    return true;
}

void CheckPanel::showRun(const Run& run)
{
    m_run = run;
    m_verdict->showVerdict(verdictOf(run.outcome), outcomeText(run.outcome));
    QString details = markup::paragraph(Tr::tr("This program played both the signer and the verifier. Rounds: %1. %2")
                                            .arg(QString::number(run.rounds()), oddsMarkup(run)));
    for (const QString& warning : keyWarnings(run.key->publicKey())) {
        details += markup::paragraph(markup::muted(markup::escaped(warning)));
    }
    m_details->setMarkup(details);
    m_resultCard->show();
    reveal(m_verdict);
}

void CheckPanel::showTranscript(const JudgedTranscript& transcript)
{
    clearResult();
    const PublicKey& key = transcript.key.publicKey();
    m_verdict->showMessage(
        Notice::Tone::Info,
        Tr::tr("The opened transcript is a run under the key “%1” (%2); it is not about the fields above. %3")
            .arg(keyName(key), fingerprint(key.id()), transcriptText(transcript.outcome)),
        Tr::tr("Transcript: %1").arg(verdictTitle(verdictOf(transcript.outcome)).toLower()));
}

void CheckPanel::saveTranscript()
{
    chooseFileToSave(this, Tr::tr("Save the transcript"), u"run"_s + fileEnding(Format::Transcript),
                     [this](const QString& path) {
                         m_notice->attempt([&] {
                             checkNotAnInput(path, {state().document.content, state().signature.content});
                             writeTranscript(path, m_run.key->publicKey(), m_run.messages, verdictOf(m_run.outcome));
                             m_notice->showSaved(path);
                         });
                     });
}

} // namespace movalab
