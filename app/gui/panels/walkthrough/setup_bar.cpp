#include "gui/panels/walkthrough/setup_bar.h"

#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/pickers/key_picker.h"
#include "text/lab/cheat_text.h"
#include "workflow/signing.h"

#include <QAbstractItemView>
#include <QStandardItemModel>
#include <QToolTip>

namespace movalab {

QString presetTitle(Preset preset)
{
    switch (preset) {
    case Preset::ByHand:
        return Tr::tr("By hand");
    case Preset::Classroom:
        return Tr::tr("Classroom");
    case Preset::Real:
        break;
    }
    return Tr::tr("Real");
}

SetupBar::SetupBar(RunChoices& choices, KeyList& keys, const QWidgetList& last)
    : m_choices(choices),
      m_kind(kindBox()),
      m_key(new KeyPicker(keys, KeyPicker::Offer::MovaSecretKeys)),
      m_tampering(new ChoiceBox<Tampering>({{Tampering::None, {}},
                                            {Tampering::Signature, Tr::tr("Altered signature")},
                                            {Tampering::Document, Tr::tr("Altered document")}})),
      m_cheat(new QComboBox),
      m_careless(new QCheckBox(Tr::tr("Careless")))
{
    auto* presets = new QWidget;
    presets->setLayout(row({}));
    presets->layout()->setSpacing(2);
    for (const auto& [preset, tip] :
         {std::pair(Preset::ByHand, Tr::tr("One symbol and one round, for the blackboard")),
          {Preset::Classroom, Tr::tr("A whole signature of a short text, with a small key")},
          {Preset::Real, Tr::tr("A key from your keyring")}}) {
        QPushButton* made = m_presets[preset] = button(presetTitle(preset), "tab");
        made->setCheckable(true);
        made->setToolTip(tip);
        presets->layout()->addWidget(made);
        connect(made, &QPushButton::clicked, this, [this, chosen = preset] { choosePreset(chosen); });
    }
    omitInLesson(m_presets.at(Preset::Real));
    for (const auto& [id, title] : cheatChoices()) {
        m_cheat->addItem(title, fromUtf8(id));
    }
    m_kind->setAccessibleName(Tr::tr("Kind"));
    m_key->setAccessibleName(Tr::tr("Key"));
    m_tampering->setAccessibleName(Tr::tr("Signature"));
    m_cheat->setAccessibleName(Tr::tr("Cheater"));
    for (QComboBox* box : std::initializer_list<QComboBox*>{m_key, m_cheat}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    m_key->setMinimumContentsLength(10);

    QBoxLayout* whole = row({{wrappingRow({presets, m_kind, m_key, m_tampering, m_cheat, m_careless}), 1}});
    for (QWidget* widget : last) {
        whole->addWidget(widget, 0, Qt::AlignTop);
    }
    setLayout(whole);
    connectControls();
}

void SetupBar::connectControls()
{
    connect(m_kind, &QComboBox::activated, this,
            [this] { m_choices.chooseExample([this](RunSetup& setup) { setup.kind = chosenId(m_kind); }); });
    connect(m_key, &KeyPicker::keyChanged, this, [this] {
        if (m_choices.setup().preset == Preset::Real) {
            withSecretKey([this](const mova::SecretKeyPtr& key) {
                m_choices.chooseExample([&key](RunSetup& setup) { setup.key = key; });
            });
        }
    });
    connect(m_tampering, &QComboBox::activated, this, &SetupBar::tamper);
    connect(m_cheat, &QComboBox::activated, this, [this] { m_choices.chooseCheat(chosenId(m_cheat)); });
    connect(m_careless, &QCheckBox::clicked, this,
            [this](bool careless) { m_choices.adjust([careless](RunSetup& setup) { setup.careless = careless; }); });
    connect(&m_choices, &RunChoices::changed, this, [this] {
        showExample();
        showCheating();
    });
}

void SetupBar::choosePreset(Preset preset)
{
    const auto choose = [this, preset](const mova::SecretKeyPtr& key) {
        m_choices.chooseExample([&key, preset](RunSetup& setup) {
            setup.preset = preset;
            setup.key = key;
            setup.document = exampleDocument();
        });
    };
    preset == Preset::Real ? withSecretKey(choose) : choose(m_key->key().secret());
}

void SetupBar::withSecretKey(const std::function<void(const mova::SecretKeyPtr&)>& use)
{
    const auto useExample = [use] { use(exampleKey().secret()); };
    if (m_key->key().isLocked() && !isVisible()) {
        useExample(); // A panel that is out of sight must not open a dialog.
    } else {
        m_key->whenUnlocked([this, use] { use(m_key->key().secret()); },
                            [this, useExample] {
                                useExample();
                                QToolTip::showText(m_key->mapToGlobal(m_key->rect().bottomLeft()),
                                                   Tr::tr("Your key stays locked, so this run uses the example key."),
                                                   m_key);
                            });
    }
}

void SetupBar::tamper()
{
    switch (m_tampering->value()) {
    case Tampering::None:
        m_choices.undoAlterations();
        break;
    case Tampering::Signature:
        m_choices.alterSignature();
        break;
    case Tampering::Document:
        m_choices.alterDocument();
        break;
    }
}

void SetupBar::showExample()
{
    const RunSetup& setup = m_choices.setup();
    for (const auto& [preset, presetButton] : m_presets) {
        presetButton->setChecked(preset == setup.preset);
    }
    chooseId(m_kind, setup.kind);
    m_kind->setVisible(setup.preset != Preset::Real);
    m_key->setVisible(setup.preset == Preset::Real);
    if (setup.preset == Preset::Real) {
        const QSignalBlocker quiet(m_key);
        m_key->choose(setup.key->publicKey().id());
    }
}

void SetupBar::showCheating()
{
    const RunSetup& setup = m_choices.setup();
    m_tampering->setItemText(m_tampering->indexOf(Tampering::None),
                             setup.givenSymbols ? Tr::tr("Signature as given") : Tr::tr("True signature"));
    qobject_cast<QStandardItemModel*>(m_tampering->model())
        ->item(m_tampering->indexOf(Tampering::Document))
        ->setEnabled(setup.preset != Preset::ByHand);
    const Tampering ofSignature = setup.alteredSymbols ? Tampering::Signature : Tampering::None;
    m_tampering->setValue(setup.alteredDocument ? Tampering::Document : ofSignature);
    // A cheat decides which signature is used. Its long title takes the room of that choice.
    m_tampering->setVisible(setup.cheat.empty());
    chooseId(m_cheat, setup.cheat);
    m_cheat->setVisible(setup.variant == ProtocolVariant::None);
    m_cheat->setMinimumContentsLength(setup.cheat.empty() ? 11 : 27);
    m_cheat->updateGeometry();
    m_cheat->setToolTip(m_cheat->currentText());
    m_cheat->view()->setMinimumWidth(m_cheat->view()->sizeHintForColumn(0) + em(this));
    m_careless->setChecked(setup.careless);
    m_careless->setVisible(setup.attack() != nullptr);
    if (setup.attack()) {
        m_careless->setToolTip(
            Tr::tr("The signer leaves out this safeguard: %1.").arg(cheatText(setup.cheat).safeguard));
    }
}

} // namespace movalab
