#include "gui/panels/walkthrough/options_drawer.h"

#include "gui/panels/walkthrough/own_numbers_dialog.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "gui/widgets/stage/viewpoint_box.h"
#include "mova/limits.h"
#include "registry/registry.h"
#include "teaching/walkthrough/variants/variants.h"

#include <QFileInfo>

namespace movalab {
namespace {

/// A description of a document that cannot be edited in place, or nothing for one line of text, which can.
std::optional<QString> describedDocument(const Document& document)
{
    if (document.source == Document::Source::File) {
        const QString name = printable(QFileInfo(document.content).fileName());
        return document.appended.isEmpty()
                   ? name
                   : Tr::tr("%1, with “%2” added").arg(name, QString::fromUtf8(document.appended));
    }
    const QString line = printable(document.content.simplified());
    return line == document.content.simplified() && !document.content.contains(u'\n') ? std::nullopt
                                                                                      : std::optional(line);
}

} // namespace

QCheckBox* showSecretsBox(RunChoices& choices)
{
    auto* box = new QCheckBox(Tr::tr("Show secrets"));
    QObject::connect(box, &QCheckBox::clicked, &choices, &RunChoices::setShowsSecrets);
    QObject::connect(&choices, &RunChoices::changed, box, [box, &choices] { box->setChecked(choices.showsSecrets()); });
    return box;
}

OptionsDrawer::OptionsDrawer(RunChoices& choices)
    : m_choices(choices),
      m_playing(new ChoiceBox<std::optional<mova::Role>>({{std::nullopt, Tr::tr("nobody")},
                                                          {mova::Role::Signer, Tr::tr("signer")},
                                                          {mova::Role::Verifier, Tr::tr("verifier")}})),
      m_viewpoint(viewpointBox()),
      m_variant(new ChoiceBox<ProtocolVariant>),
      m_showSecrets(showSecretsBox(choices)),
      m_rounds(spinBox(1, mova::limits::rounds, 1)),
      m_signatureBits(spinBox(1, mova::limits::signatureBits, 1)),
      m_document(lineField(18)),
      m_newCoins(button(Tr::tr("New &coins"))),
      m_ownNumbers(button(Tr::tr("Own numbers…"))),
      m_chooseFile(button(Tr::tr("File…"))),
      m_alterDocument(button(Tr::tr("Alter &document"))),
      m_undo(button(Tr::tr("&Undo")))
{
    using enum ProtocolVariant;
    for (const ProtocolVariant variant :
         {None, Conversion, Batch, TwoMoves, DesignatedVerifier, LiveSimulator, KeyProof}) {
        m_variant->addChoice(variant, variantTitle(variant));
    }
    m_chooseFile->setAccessibleName(Tr::tr("Choose a file to sign"));
    m_undo->setToolTip(Tr::tr("Put the document and the signature back as they were"));
    setLayout(column(
        {wrappingRow({labelled(Tr::tr("You play"), m_playing), labelled(Tr::tr("See as"), m_viewpoint), m_showSecrets,
                      labelled(Tr::tr("Protocol"), m_variant), labelled(Tr::tr("Rounds"), m_rounds), m_newCoins,
                      m_ownNumbers, labelled(Tr::tr("Signature bits"), m_signatureBits),
                      labelled(Tr::tr("Document"), m_document), m_chooseFile, m_alterDocument, m_undo})}));
    connectRoles();
    connectRun();
    connect(&choices, &RunChoices::changed, this, [this] {
        showRoles();
        showRun();
        showDocument();
    });
}

void OptionsDrawer::connectRoles()
{
    connect(m_playing, &QComboBox::activated, this, [this] { m_choices.play(m_playing->value()); });
    connect(m_viewpoint, &QComboBox::activated, this,
            [this] { m_choices.setRoles(m_viewpoint->value(), m_choices.playing()); });
    connect(m_variant, &QComboBox::activated, this, [this] {
        RunSetup setup = m_choices.setup();
        setup.variant = m_variant->value();
        setup.cheat.clear();
        m_choices.setSetup(setup);
    });
}

void OptionsDrawer::connectRun()
{
    connect(m_rounds, &QSpinBox::valueChanged, this,
            [this](int rounds) { m_choices.adjust([rounds](RunSetup& setup) { setup.rounds = rounds; }); });
    connect(m_signatureBits, &QSpinBox::valueChanged, this,
            [this](int bits) { m_choices.chooseExample([bits](RunSetup& setup) { setup.signatureBits = bits; }); });
    connect(m_newCoins, &QPushButton::clicked, &m_choices, &RunChoices::drawNewCoins);
    connect(m_ownNumbers, &QPushButton::clicked, this, [this] {
        askForOwnNumbers(this, m_choices.setupForOwnNumbers(), std::bind_front(&RunChoices::setSetup, &m_choices));
    });
    connect(m_chooseFile, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(this, Tr::tr("Choose a file to sign"), {}, [this](const QString& path) {
            m_choices.chooseExample([&path](RunSetup& setup) { setup.document = Document::file(path); });
        });
    });
    connect(m_document, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_choices.adjust([&text](RunSetup& setup) { setup.alteredDocument = Document::text(text); });
    });
    connect(m_alterDocument, &QPushButton::clicked, &m_choices, &RunChoices::alterDocument);
    connect(m_undo, &QPushButton::clicked, &m_choices, &RunChoices::undoAlterations);
}

void OptionsDrawer::showRoles()
{
    const RunSetup& setup = m_choices.setup();
    m_playing->setValue(m_choices.playing());
    m_viewpoint->setValue(m_choices.viewpoint());
    m_variant->setValue(setup.variant);
    m_playing->setEnabled(setup.variant == ProtocolVariant::None);
    m_viewpoint->setEnabled(setup.variant == ProtocolVariant::None);
    m_showSecrets->setVisible(setup.preset == Preset::Real && !setup.key->isThrowAway());
}

void OptionsDrawer::showRun()
{
    const RunSetup& setup = m_choices.setup();
    const QSignalBlocker quietRounds(m_rounds);
    const QSignalBlocker quietBits(m_signatureBits);
    // The default number of rounds is known only after a run.
    if (const std::shared_ptr<const RunResult>& played = m_choices.played()) {
        m_rounds->setMaximum(static_cast<int>(mova::mostRounds(played->run.key.publicKey())));
        m_rounds->setValue(static_cast<int>(played->run.rounds()));
    }
    m_rounds->setEnabled(setup.attack() == nullptr); // an attack decides the number of rounds
    m_signatureBits->setValue(static_cast<int>(setup.signatureBits));
    // A labelled control's parent holds its label too.
    m_signatureBits->parentWidget()->setVisible(setup.preset == Preset::Classroom &&
                                                registry::hasShortSignatures(*registry::kindNamed(setup.kind).kind));
    m_ownNumbers->setVisible(setup.preset == Preset::ByHand);
}

void OptionsDrawer::showDocument()
{
    const RunSetup& setup = m_choices.setup();
    const Document shown = setup.shownDocument();
    const std::optional<QString> description = describedDocument(shown);
    if (const QString text = description.value_or(shown.content); text != m_document->text()) {
        m_document->setText(text);
    }
    m_document->setReadOnly(description.has_value());
    setRole(m_document, shown == setup.document ? "" : "altered");
    for (QWidget* control : QWidgetList{m_document->parentWidget(), m_alterDocument, m_undo}) {
        control->setVisible(setup.preset != Preset::ByHand);
    }
    m_chooseFile->setVisible(setup.preset == Preset::Real);
    m_undo->setEnabled(m_choices.isAltered());
}

} // namespace movalab
