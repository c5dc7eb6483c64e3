#include "gui/panels/check/check_panel.h"

#include "gui/panels/check/check_form.h"
#include "gui/panels/check/check_stage.h"
#include "gui/panels/check/verdict_card.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "storage/words.h"
#include "teaching/panel_states/panel_state.h"
#include "teaching/panel_states/state_fields.h"
#include "text/key_text.h"
#include "text/markup_pieces.h"
#include "text/ordinary_text.h"
#include "text/verdict_text.h"

#include <QAccessible>

namespace movalab {

CheckPanel::CheckPanel(KeyList& keys, const QString& home) : CheckPanel(keys)
{
    m_form->offerOtherComputer(true);
    restoreKeyFrom(keys, m_rememberedKey.emplace(home));
}

CheckPanel::CheckPanel(KeyList& keys)
    : m_job(this),
      m_check(button({}, "primary")),
      m_form(new CheckForm(keys, row({m_check, {new JobBar(m_job), 100}, {}}))),
      m_stage(new CheckStage),
      m_card(new VerdictCard),
      m_showHints(addPresenterAction(Tr::tr("Hints"), Qt::Key_H, [this] { fitDetails(); }))
{
    m_showHints->setCheckable(true);
    setContent(column({m_form, {columnsOrStack(48, {{m_stage, 6}, {m_card, 5}}), 1}}), m_check);
    connectForm();
    connect(m_check, &QPushButton::clicked, this, &CheckPanel::check);
    connect(&m_job, &Job::failed, this, [this](const QString& message) { m_card->showRemark(Tone::Caution, message); });
    connect(&m_job, &Job::runningChanged, m_card, [this] { m_card->setWaitingForSigner(false); });
    connect(m_card, &VerdictCard::transcriptWanted, this, &CheckPanel::saveTranscript);
    connect(m_card, &VerdictCard::walkthroughWanted, this, &CheckPanel::walkThrough);

    showExample({exampleDocument().content, exampleDocument().content});
}

void CheckPanel::connectForm()
{
    connect(m_form, &CheckForm::changed, this, [this] {
        disconnect(m_keyRestoring);
        if (m_rememberedKey && !m_form->holdsSample()) {
            m_rememberedKey->remember(m_form->key().id());
        }
        startOver();
    });
    connect(m_form, &CheckForm::entered, this, &CheckPanel::check);
    connect(m_form, &CheckForm::remarked, this,
            [this](const QString& message) { m_card->showRemark(Tone::Info, message); });
    connect(m_form, &CheckForm::changedOnDisk, this, [this] {
        if (m_hasVerdict || m_job.isRunning()) {
            startOver();
            m_card->showRemark(Tone::Info,
                               Tr::tr("A file has changed on disk, so the verdict was removed. Check again."));
        }
    });
}

void CheckPanel::restoreKeyFrom(const KeyList& keys, const RememberedKey& remembered)
{
    const auto restore = [this, &keys, &remembered] {
        if (const std::optional<KeyId> id = remembered.findIn(keys)) {
            m_form->restoreKey(*id);
        }
    };
    m_keyRestoring = connect(&keys, &KeyList::changed, this, restore);
    restore();
}

void CheckPanel::setPresenting(bool presenting)
{
    Panel::setPresenting(presenting);
    fitDetails();
}

CheckScene CheckPanel::waitingScene() const
{
    using enum CheckScene::Signer;
    if (m_form->key().ordinary()) {
        return {NotNeeded};
    }
    CheckScene scene{Away, Tr::tr("is not here")};
    if (m_form->isSignerElsewhere()) {
        scene = {Elsewhere, Tr::tr("is at another computer")};
    } else if (m_form->key().isOwn() && !m_signerIsAway) {
        scene = {Here, Tr::tr("is played by this computer")};
    }
    return scene;
}

void CheckPanel::showExample(const CheckExample& example)
{
    m_example = SignedExample(example.signedDocument);
    m_signerIsAway = example.signerIsAway;
    m_form->setState(m_example.fieldsFor(example));
    startOver();
}

std::optional<CheckExample> CheckPanel::shownExample() const
{
    std::optional<CheckExample> example = m_example.exampleIn(*m_form);
    if (example) {
        example->signerIsAway = m_signerIsAway;
        example->checks = m_hasVerdict || m_saysSignerIsNeeded;
        example->verdict = m_run ? std::optional(mova::verdictOf(m_run->outcome)) : std::nullopt;
    }
    return example;
}

void CheckPanel::showState(const PanelState& state)
{
    const auto& example = std::get<CheckExample>(state.content);
    std::optional<CheckExample> shown = shownExample();
    const bool isChecked = shown && (std::exchange(shown->checks, example.checks) || m_job.isRunning());
    const bool hasSameInputs = shown && shown->toJson() == example.toJson();
    if (hasSameInputs && isChecked && example.checks) {
        return;
    }
    showExample(example);
    if (example.checks) {
        check();
    }
}

PanelState CheckPanel::panelState() const
{
    const std::optional<CheckExample> example = shownExample();
    if (!example) {
        throw UserError(
            Tr::tr("A lesson can check only words for a typed text, with the Example key, on this computer."));
    }
    if (!m_isInLesson) {
        state_fields::requireWithinLimits(*example);
    }
    return {*example};
}

void CheckPanel::joinLesson()
{
    m_isInLesson = true;
    m_form->offerOtherComputer(false);
    applyLessonOmissions(*this);
}

void CheckPanel::setState(const CheckState& state)
{
    m_signerIsAway = false;
    m_form->setState(state);
    startOver();
}

void CheckPanel::clearResult()
{
    m_job.cancel();
    m_check->setText(m_form->isSignerElsewhere() ? Tr::tr("&Ask the signer") : Tr::tr("&Check"));
    if (m_card->holdsFocus()) {
        m_check->setFocus();
    }
    m_card->clear();
    m_hasVerdict = false;
    m_saysSignerIsNeeded = false;
    m_run.reset();
    m_stage->setScene(waitingScene());
    m_showHints->setChecked(false);
    showDetails({}, {}, false);
}

void CheckPanel::startOver()
{
    clearResult();
    m_card->showIntroduction(
        m_form->key().ordinary()
            ? Tr::tr("This is an ordinary signature. Anyone who has the public key can check it, without the signer.")
            : Tr::tr("Only the signer can tell whether a MOVA signature is true, and he must prove what he says.\n\n"
                     "The verifier sends questions, and he seals his answers in an envelope. She then shows the coins "
                     "that she made the questions from, and he opens the envelope."));
}

void CheckPanel::check()
{
    disconnect(m_keyRestoring);
    clearResult();
    m_card->revealVerdict();
    try {
        m_form->requireInputs();
        startCheck();
    } catch (const UnknownWord& error) {
        m_card->showRemark(Tone::Caution, error.message());
        offerCorrections(error.corrections());
    } catch (const std::exception& error) {
        m_card->showRemark(Tone::Caution, errorText(error));
    }
}

void CheckPanel::startCheck()
{
    const Key key = m_form->key();
    const Document document = m_form->document();
    const ClaimedSignature signature = m_form->signature();
    if (key.ordinary()) {
        m_job.start([=](Progress& progress) { return verifyOrdinary(*key.ordinary(), document, signature, progress); },
                    std::bind_front(&CheckPanel::showVerification, this));
        return;
    }
    if (signature.source == ClaimedSignature::Source::Words) {
        // Parsing the words here throws for a mistyped one, so that corrections are suggested at once.
        std::ignore = signature.symbols(key.publicKey());
    }
    if (const std::optional<Remote> remote = m_form->remote()) {
        m_job.start(
            [=, signer = *remote](Progress& progress) {
                return askAboutDocument(signer, key, document, signature, {}, progress);
            },
            std::bind_front(&CheckPanel::showRun, this));
        m_card->setWaitingForSigner(true);
    } else if (key.isLocked() && std::holds_alternative<std::monostate>(signature.under(key.publicKey()).proof)) {
        // Without its passphrase the key is a public one, which needs the signer.
        m_form->offerToUnlock([this] { m_form->key().isLocked() ? showConversion(std::nullopt) : check(); });
    } else if (key.secret() && !m_signerIsAway) {
        m_job.start([=](Progress& progress) { return checkDocument(key, document, signature, {}, progress); },
                    std::bind_front(&CheckPanel::showRun, this));
    } else {
        m_job.start(
            [=](Progress& progress) -> std::optional<bool> {
                if (std::holds_alternative<std::monostate>(signature.under(key.publicKey()).proof)) {
                    return std::nullopt;
                }
                return verifyDocument(key, document, signature, progress);
            },
            std::bind_front(&CheckPanel::showConversion, this));
    }
}

void CheckPanel::offerToAskElsewhere()
{
    if (m_form->offersOtherComputer() && !m_form->isSignerElsewhere()) {
        m_card->offer(Tr::tr("Ask the signer on another computer"), [this] { m_form->setSignerElsewhere(true); });
    }
}

void CheckPanel::offerCorrections(const QStringList& phrases)
{
    for (const QString& phrase : phrases) {
        m_card->offer(printable(phrase, 40), [this, phrase] {
            m_form->setSignature({ClaimedSignature::Source::Words, phrase});
            check();
        });
    }
}

Markup CheckPanel::explainRejection()
{
    QString explanation = everyByteCountsText();
    if (m_form->hasTypedWords()) {
        explanation += u' ' + Tr::tr("Also check the order and spelling of the words, since some sound alike, and that "
                                     "the signer used this very key.");
    }
    if (const Document typed = m_form->document(); typed.source == Document::Source::Text &&
                                                   typed.content.trimmed() != typed.content &&
                                                   !typed.content.trimmed().isEmpty()) {
        m_card->offer(Tr::tr("Check it without the blanks around it"), [this, typed] {
            m_form->setDocument(Document::text(typed.content.trimmed()));
            check();
        });
    }
    if (const Document plain = withOrdinaryBlanks(m_form->document()); plain != m_form->document()) {
        explanation += u' ' + Tr::tr("MOVA Lab 0.1.0 signed pasted text with ordinary spaces and line ends, so the "
                                     "signature may be for that form.");
        m_card->offer(Tr::tr("Check it with ordinary spaces and line ends"), [this, plain] {
            m_form->setDocument(plain);
            check();
        });
    }
    return markup::paragraph(markup::escaped(explanation));
}

void CheckPanel::showVerdict(Tone tone, const QString& title, const QStringList& sentences, const Warnings& warnings)
{
    m_hasVerdict = true;
    m_card->showVerdict(tone, title, sentences.join(u'\n'), warnings);
    m_card->revealVerdict();
    // The verdict never takes the focus from outside this panel, such as from a lesson. It takes the focus from the
    // form only when a screen reader is running.
    if (QWidget* focus = window()->focusWidget();
        isAncestorOf(focus) && (QAccessible::isActive() || focus == m_check || !m_form->isAncestorOf(focus))) {
        m_card->announceVerdict();
    }
}

void CheckPanel::showRun(const Run& run)
{
    m_run = run;
    m_stage->setScene(sceneOfRun(run));
    const mova::Verdict verdict = mova::verdictOf(run.outcome);
    QStringList sentences{outcomeText(run), circumstancesText(run.key, run.signerAddress)};
    if (verdict == mova::Verdict::Denied && run.key == exampleKey() && m_form->hasTypedWords() && !m_isInLesson) {
        sentences.prepend(Tr::tr("This was checked with the built-in Example key. Words that someone else gave you "
                                 "need that signer's own key."));
        offerToAskElsewhere();
    }
    showVerdict(toneOf(verdict), verdictTitle(verdict), sentences,
                run.signersKeyId ? Warnings() : keyWarnings(run.key));
    if (run.messages.empty()) {
        return;
    }
    if (verdict == mova::Verdict::NoProof && run.outcome != mova::Outcome::WrongAnswer) {
        showDetails(markup::paragraph(Tr::tr("No proof is not a denial: it says nothing about the signature.")), {},
                    false);
        return;
    }
    showDetails(markup::paragraph(Markup(Tr::tr("Rounds: %1. %2")).arg(QString::number(run.rounds()), oddsMarkup(run))),
                verdict == mova::Verdict::Denied ? explainRejection() : Markup(), true);
}

void CheckPanel::showWithoutSigner(const Stamp& stamp, const QString& sentence, const Warnings& warnings)
{
    const Key& key = m_form->key();
    m_stage->setScene({.signer = CheckScene::Signer::NotNeeded, .isConverted = !key.ordinary(), .stamp = stamp});
    showVerdict(stamp.tone, stamp.title, {sentence, circumstancesWithoutSigner(key)}, warnings);
}

void CheckPanel::showConversion(std::optional<bool> isValid)
{
    const Key& key = m_form->key();
    if (!isValid) {
        m_saysSignerIsNeeded = true;
        CheckScene scene = waitingScene();
        scene.stamp = {Tone::Info, Tr::tr("The signer is needed")};
        QString text = m_signerIsAway ? whySignerIsNeededText() : signerNeededText();
        if (key.isLocked()) {
            text = Tr::tr("This key is locked, and its public part alone cannot tell a true signature from a false "
                          "one. To play the signer's part here, check again and give the passphrase.");
        }
        m_card->showVerdict(Tone::Info, scene.stamp->title, text);
        m_stage->setScene(scene);
    } else if (*isValid) {
        showWithoutSigner({Tone::Good, Tr::tr("Valid")}, conversionText(true), acceptedConversionWarnings(key));
    } else {
        showWithoutSigner({Tone::Caution, verdictTitle(mova::Verdict::NoProof)}, conversionText(false),
                          keyWarnings(key));
        showDetails({}, explainRejection(), false);
    }
    if (isValid != true && !m_signerIsAway) {
        offerToAskElsewhere();
    }
}

void CheckPanel::showVerification(ordinary::Verification verification)
{
    const Key& key = m_form->key();
    const Stamp stamp = verification == ordinary::Verification::Valid ? Stamp{Tone::Good, Tr::tr("Valid")}
                                                                      : Stamp{Tone::Bad, Tr::tr("Invalid")};
    showWithoutSigner(stamp, verificationText(verification), keyWarnings(key));
    showDetails(markup::paragraph(markup::escaped(ordinaryText(key.ordinary()->scheme()).check)),
                verification == ordinary::Verification::Mismatch ? explainRejection() : Markup(), true);
}

void CheckPanel::showDetails(const Markup& facts, const Markup& hints, bool offersWalkthrough)
{
    m_facts = facts;
    m_hints = hints;
    m_card->offerNextSteps(offersWalkthrough, m_run.has_value());
    fitDetails();
}

void CheckPanel::fitDetails()
{
    const bool canAskForHints = isPresenting() && !m_hints.isEmpty();
    const bool asksForHints = canAskForHints && m_showHints->isChecked();
    m_showHints->setVisible(canAskForHints);
    m_stage->setVisible(!asksForHints);
    m_card->showDetails(m_facts + (!isPresenting() || asksForHints ? m_hints : Markup()));
}

void CheckPanel::showTranscript(const JudgedTranscript& transcript)
{
    disconnect(m_keyRestoring);
    clearResult();
    m_card->showVerdict(Tone::Info, transcriptTitle(mova::verdictOf(transcript.outcome)),
                        Tr::tr("The opened transcript is a run under the key %1; it is not about the fields above. %2")
                            .arg(keyLabel(transcript.key), transcriptText(transcript.outcome)),
                        keyWarnings(transcript.key));
}

void CheckPanel::walkThrough()
{
    if (m_form->key().ordinary()) {
        emit stepsRequested(std::string(m_form->key().kindId()));
    } else if (m_run && m_run->key.secret()) {
        emit walkthroughRequested({.preset = Preset::Real,
                                   .key = m_run->key.secret(),
                                   .document = m_form->document(),
                                   .givenSymbols = m_run->inquiry.symbols});
    } else if (m_run) {
        emit remoteWalkthroughRequested(*m_run, m_form->document());
    }
}

void CheckPanel::saveTranscript()
{
    if (!m_run) {
        return;
    }
    chooseFileToSave(this, Tr::tr("Save the transcript"), u"run"_s + fileEnding(Format::Transcript),
                     [this, run = *m_run](const QString& path) {
                         m_card->savingNotice().attempt([&] {
                             checkNotAnInput(path, {m_form->document().content, m_form->signature().content});
                             writeTranscript(path, run.key.publicKey(), run.messages, mova::verdictOf(run.outcome));
                             m_card->savingNotice().showSaved(path);
                         });
                     });
}

} // namespace movalab
