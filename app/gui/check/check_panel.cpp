#include "gui/check/check_panel.h"

#include "gui/check/remote_bar.h"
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
#include "report/ordinary_text.h"
#include "report/verdict_text.h"
#include "schemes/schemes.h"
#include "store/signature_file.h"
#include "store/words.h"

#include <QFileInfo>
#include <QHideEvent>

namespace movalab {

CheckPanel::CheckPanel(KeyList& keys)
    : m_key(new KeyPicker(keys, KeyPicker::Offer::AllKeys)),
      m_document(new DocumentPicker),
      m_signature(new SignaturePicker),
      m_remote(new RemoteBar(keys)),
      m_asking(
          textLabel(Tr::tr("Asking the signer. If he approves each request by hand, this waits for him."), "muted")),
      m_verdict(new Notice(Tr::tr("Verdict"))),
      m_corrections(wrappingRow({})),
      m_details(new RichView(Tr::tr("About the proof"))),
      m_walkThrough(button(Tr::tr("&Walk through it →"))),
      m_ask(button(Tr::tr("&Ask the signer"))),
      m_save(button(Tr::tr("Save transcript…"))),
      m_notice(new Notice(Tr::tr("Transcript message")))
{
    QPushButton* checkButton = button(Tr::tr("&Check"), "primary");
    m_asking->setAccessibleName(Tr::tr("State of the request"));
    m_asking->hide();
    m_verdict->layout()->setContentsMargins(14, 14, 14, 14);
    m_resultCard = card(column({m_details, wrappingRow({m_walkThrough, m_save}), m_notice}));
    setContent(column({textLabel(Tr::tr("Check a signature"), "heading"),
                       formCard({{Tr::tr("Key"), m_key},
                                 {Tr::tr("Document"), m_document},
                                 {Tr::tr("Signature"), m_signature},
                                 {Tr::tr("Signer at"), m_remote}}),
                       row({checkButton, m_ask, {new JobBar(m_job), 100}, {}}),
                       m_asking,
                       m_verdict,
                       m_corrections,
                       m_resultCard,
                       {}}),
               checkButton);

    connect(m_key, &KeyPicker::keyChanged, this, &CheckPanel::fitKey);
    connect(m_document, &DocumentPicker::changed, this, &CheckPanel::clearResult);
    connect(m_signature, &SignaturePicker::changed, this, &CheckPanel::clearResult);
    connect(m_signature, &SignaturePicker::changed, this, &CheckPanel::followSignatureFile);
    connect(m_signature, &SignaturePicker::entered, this, &CheckPanel::check);
    connect(checkButton, &QPushButton::clicked, this, &CheckPanel::check);
    connect(&m_job, &Job::failed, this,
            [this](const QString& message) { m_verdict->showMessage(Notice::Tone::Caution, message); });
    connect(&m_job, &Job::runningChanged, m_asking, &QWidget::hide);
    connect(m_save, &QPushButton::clicked, this, &CheckPanel::saveTranscript);
    connect(m_walkThrough, &QPushButton::clicked, this, &CheckPanel::walkThrough);
    connect(m_ask, &QPushButton::clicked, this, &CheckPanel::ask);
    connect(m_remote, &RemoteBar::entered, this, &CheckPanel::ask);
    connect(m_remote, &RemoteBar::changed, this, &CheckPanel::clearResult);
    connect(m_remote, &RemoteBar::keyAccepted, m_key, &KeyPicker::choose);

    const SignedDocument example = signDocument(exampleKey(), exampleDocument());
    setState(
        {example.key.id(), exampleDocument(), {ClaimedSignature::Source::Words, example.words.value_or(QString())}});
    fitKey();
}

CheckState CheckPanel::state() const
{
    return {m_key->key().id(), m_document->document(), m_signature->signature()};
}

void CheckPanel::setState(const CheckState& state)
{
    clearResult();
    m_signerIsAway = state.signerIsAway;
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
    m_run.reset();
}

void CheckPanel::fitKey()
{
    clearResult();
    const Key key = m_key->key();
    const bool needsSigner = key.ordinary() == nullptr;
    m_ask->setVisible(needsSigner);
    setFormRowVisible(m_remote, needsSigner);
    m_signature->offerWords(needsSigner && hasShortSignatures(key.publicKey().kind()));
}

// A signature file names its key, so the user need not.
void CheckPanel::followSignatureFile()
{
    const ClaimedSignature claimed = m_signature->signature();
    if (claimed.source != ClaimedSignature::Source::File || !QFileInfo(claimed.content).isFile()) {
        return;
    }
    m_job.start([path = claimed.content](Progress&) { return keyIdOf(readSignature(path)); },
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
    if (key.ordinary()) {
        m_job.start(
            [key, input](Progress& progress) {
                return verifyOrdinary(*key.ordinary(), input.document, input.signature, progress);
            },
            std::bind_front(&CheckPanel::showVerification, this));
        return;
    }
    if (offerCorrections(input)) {
        return;
    }
    if (!key.secret() || m_signerIsAway) {
        checkWithoutSigner(key, input);
        return;
    }
    m_job.start(
        [key, input](Progress& progress) { return checkDocument(key, input.document, input.signature, {}, progress); },
        [this](const Run& run) { showRun(run); });
}

void CheckPanel::ask()
{
    clearResult();
    reveal(m_verdict);
    const CheckState input = state();
    if (offerCorrections(input)) {
        return;
    }
    m_verdict->attempt([&] {
        m_job.start(
            [remote = m_remote->remote(), key = m_key->key(), input](Progress& progress) {
                return askAboutDocument(remote, key, input.document, input.signature, {}, progress);
            },
            [this](const Run& run) { showRun(run); });
        m_asking->show();
    });
}

void CheckPanel::checkWithoutSigner(const Key& key, const CheckState& input)
{
    m_job.start(
        [key, input](Progress& progress) -> std::optional<bool> {
            if (std::holds_alternative<std::monostate>(input.signature.under(key.publicKey()).proof)) {
                return std::nullopt;
            }
            return verifyDocument(key, input.document, input.signature, progress);
        },
        [this](std::optional<bool> isValid) {
            if (!isValid) {
                m_verdict->showMessage(Notice::Tone::Info, signerNeededText(), Tr::tr("The signer is needed"));
            } else if (*isValid) {
                m_verdict->showMessage(Notice::Tone::Good, conversionText(true), Tr::tr("Valid"));
            } else {
                m_verdict->showVerdict(Verdict::NoProof, conversionText(false));
            }
        });
}

void CheckPanel::walkThrough()
{
    if (m_key->key().ordinary()) {
        emit stepsRequested(std::string(m_key->key().kindId()));
    } else if (m_run && m_run->key.secret()) {
        emit walkthroughRequested({.preset = Preset::Real,
                                   .key = m_run->key.secret(),
                                   .document = m_document->document(),
                                   .givenSymbols = m_run->inquiry.symbols});
    } else if (m_run) {
        emit remoteWalkRequested(*m_run, m_document->document());
    }
}

void CheckPanel::hideEvent(QHideEvent* event)
{
    m_signerIsAway = m_signerIsAway && event->spontaneous(); // the pretence must not outlast its lesson
    Panel::hideEvent(event);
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
    m_verdict->showVerdict(verdictOf(run.outcome), outcomeText(run));
    reveal(m_verdict);
    if (run.messages.empty()) {
        return;
    }
    const bool isWhole = verdictOf(run.outcome) != Verdict::NoProof || run.outcome == Outcome::WrongAnswer;
    m_walkThrough->setEnabled(isWhole);
    const QString who = run.key.secret() ? Tr::tr("This program played both the signer and the verifier.")
                                         : Tr::tr("The signer answered over the network.");
    showDetails(run.key,
                markup::paragraph(
                    isWhole ? who + u' ' + Tr::tr("Rounds: %1. %2").arg(QString::number(run.rounds()), oddsMarkup(run))
                            : Tr::tr("No proof is not a denial: it says nothing about the signature.")));
}

void CheckPanel::showVerification(Verification verification)
{
    const bool isValid = verification == Verification::Valid;
    m_verdict->showMessage(isValid ? Notice::Tone::Good : Notice::Tone::Bad, verificationText(verification),
                           isValid ? Tr::tr("Valid") : Tr::tr("Invalid"));
    m_walkThrough->setEnabled(true);
    showDetails(m_key->key(),
                markup::paragraph(markup::escaped(ordinaryText(m_key->key().ordinary()->scheme()).check)));
}

void CheckPanel::showDetails(const Key& key, QString details)
{
    for (const QString& warning : keyWarnings(key)) {
        details += markup::paragraph(markup::muted(markup::escaped(warning)));
    }
    m_details->setMarkup(details);
    m_save->setVisible(m_run.has_value());
    m_resultCard->show();
}

void CheckPanel::showTranscript(const JudgedTranscript& transcript)
{
    clearResult();
    const Key& key = transcript.key;
    m_verdict->showMessage(
        Notice::Tone::Info,
        Tr::tr("The opened transcript is a run under the key “%1” (%2); it is not about the fields above. %3")
            .arg(keyName(key), fingerprint(key.id()), transcriptText(transcript.outcome)),
        Tr::tr("Transcript: %1").arg(verdictTitle(verdictOf(transcript.outcome)).toLower()));
}

void CheckPanel::saveTranscript()
{
    if (!m_run) {
        return;
    }
    chooseFileToSave(this, Tr::tr("Save the transcript"), u"run"_s + fileEnding(Format::Transcript),
                     [this, run = *m_run](const QString& path) {
                         m_notice->attempt([&] {
                             checkNotAnInput(path, {state().document.content, state().signature.content});
                             writeTranscript(path, run.key.publicKey(), run.messages, verdictOf(run.outcome));
                             m_notice->showSaved(path);
                         });
                     });
}

} // namespace movalab
