#include "gui/panels/keys/new_key_form.h"

#include "common/typed_numbers.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/key_list.h"
#include "mova/limits.h"
#include "registry/registry.h"
#include "text/key_text.h"
#include "text/kind_text.h"
#include "text/ordinary_text.h"
#include "text/warnings.h"

#include <QButtonGroup>

namespace movalab {
namespace {

/// The size of the built-in example key.
constexpr long classroomKeyBits = 32;
/// Far more digits than any prime may have, so that a number that is too long is refused and not silently cut.
constexpr int mostTypedDigits = 30'000;

void showLabelledField(QWidget* field, bool visible)
{
    field->parentWidget()->setVisible(visible);
}

} // namespace

NewKeyForm::NewKeyForm(const KeyList& keys)
    : m_sizingGroup(new QButtonGroup(this)),
      m_sizingRow(makeSizingButtons()),
      m_kind(kindBox()),
      m_moreOptions(new QCheckBox(Tr::tr("More options"))),
      m_generate(button(Tr::tr("&Generate key"), "primary")),
      m_name(lineField(9, 60)),
      m_p(lineField(6, mostTypedDigits)),
      m_q(lineField(6, mostTypedDigits)),
      m_order(lineField(7, mostTypedDigits)),
      m_curve(new QComboBox),
      // Any size may be typed, so that one that is too small gets an explanation and is not silently changed.
      m_bits(spinBox(1, mova::limits::modulusBits, mova::KeySpec().bits)),
      m_signatureBits(spinBox(1, mova::limits::signatureBits, mova::KeySpec().signatureBits)),
      m_summary(textLabel({}, "muted")),
      m_notice(new Notice(Tr::tr("New key problem")))
{
    m_kind->insertSeparator(m_kind->count());
    for (const ordinary::Scheme& scheme : registry::ordinarySchemes()) {
        m_kind->addItem(ordinaryText(scheme).title, fromUtf8(scheme.id));
    }
    for (const pairing::PairingCurve& curve : pairing::pairingCurves()) {
        m_curve->addItem(curveLabel(curve), fromUtf8(curve.id));
    }
    m_order->setPlaceholderText(Tr::tr("the largest"));
    m_summary->setAccessibleName(Tr::tr("About the new key"));
    QWidget* choices = wrappingRow({m_sizingRow, labelled(Tr::tr("Kind"), m_kind), m_moreOptions});
    QWidget* fields =
        wrappingRow({labelled(Tr::tr("Name"), m_name), labelled(u"p"_s, m_p), labelled(u"q"_s, m_q),
                     labelled(u"d"_s, m_order), labelled(Tr::tr("Curve"), m_curve),
                     labelled(Tr::tr("Bits of n"), m_bits), labelled(Tr::tr("Signature bits"), m_signatureBits)});
    QBoxLayout* rows = column(
        {row({{choices, 1}, m_generate}), columnsOrStack(60, {fields, {m_summary, 1}}), m_notice, new JobBar(m_job)});
    rows->setSpacing(6);
    setLayout(rows);
    setFirstStop(this, m_generate);

    watchFields();
    connect(m_generate, &QPushButton::clicked, this, &NewKeyForm::generate);
    connect(&m_job, &Job::runningChanged, this, [this](bool running) {
        // Disabling the button would pass its focus on to a field, where the next key press would be typed.
        if (running && m_generate->hasFocus()) {
            setFocus();
        }
        m_generate->setDisabled(running);
        if (!running && hasFocus()) {
            m_generate->setFocus();
        }
    });
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
    connect(&keys, &KeyList::changed, this, [this, &keys] { suggestName(keys); });
    suggestName(keys);
    takeKind();
}

QWidget* NewKeyForm::makeSizingButtons()
{
    QWidget* buttons = wrappingRow({});
    buttons->layout()->setSpacing(2);
    for (const auto& entry : {std::pair(Sizing::ByHand, Tr::tr("By hand")),
                              {Sizing::Classroom, Tr::tr("Classroom")},
                              {Sizing::Real, Tr::tr("Real")},
                              {Sizing::OwnPrimes, Tr::tr("Own primes")}}) {
        const Sizing sizing = entry.first;
        QPushButton* choice = button(entry.second, "tab");
        choice->setCheckable(true);
        buttons->layout()->addWidget(choice);
        m_sizingGroup->addButton(choice);
        m_sizingButtons[sizing] = choice;
        connect(choice, &QPushButton::clicked, this, [this, sizing] { setSizing(sizing); });
    }
    return buttons;
}

void NewKeyForm::watchFields()
{
    connect(m_kind, &QComboBox::currentIndexChanged, this, &NewKeyForm::takeKind);
    connect(m_moreOptions, &QCheckBox::toggled, this, &NewKeyForm::refresh);
    connect(m_bits, &QSpinBox::valueChanged, this, [this] { setSizing(Sizing::OwnSize); });
    connect(m_curve, &QComboBox::activated, this, [this] { setSizing(Sizing::OwnSize); });
    for (const QLineEdit* prime : {m_p, m_q}) {
        connect(prime, &QLineEdit::textEdited, this, [this] { setSizing(Sizing::OwnPrimes); });
    }
    connect(m_order, &QLineEdit::textEdited, m_notice, &Notice::clear);
    for (const QLineEdit* field : {m_name, m_p, m_q, m_order}) {
        connect(field, &QLineEdit::returnPressed, m_generate, &QPushButton::click);
    }
}

void NewKeyForm::suggestName(const KeyList& keys)
{
    if (m_name->isModified()) {
        return;
    }
    QStringList taken;
    std::ranges::transform(keys.keys(), std::back_inserter(taken), keyName);
    QString name = Tr::tr("My key");
    for (int number = 2; taken.contains(name); ++number) {
        name = Tr::tr("My key %1").arg(number);
    }
    m_name->setText(name);
}

bool NewKeyForm::takesPrimes() const
{
    return !m_ordinary && (m_sizing == Sizing::ByHand || m_sizing == Sizing::OwnPrimes);
}

bool NewKeyForm::takesOrder() const
{
    if (m_ordinary) {
        return false;
    }
    const mova::Kind& kind = *registry::kindNamed(chosenId(m_kind)).kind;
    return kind.acceptsOrder(ZZ(3)) && kind.acceptsOrder(ZZ(5));
}

void NewKeyForm::takeKind()
{
    const ordinary::Scheme* ordinary = registry::ordinarySchemeNamed(chosenId(m_kind));
    // A preset carries over to any kind, but the user's own numbers only among MOVA's kinds.
    const bool losesNumbers = std::exchange(m_ordinary, ordinary) != ordinary &&
                              (m_sizing == Sizing::OwnPrimes || m_sizing == Sizing::OwnSize);
    relabel(m_bits, Tr::tr("Bits of %1").arg(ordinary ? ordinaryText(*ordinary).sizeLetter : u"n"_s));
    m_sizingButtons.at(Sizing::OwnPrimes)->setVisible(ordinary == nullptr);
    setSizing(losesNumbers ? Sizing::Real : m_sizing);
}

void NewKeyForm::setSizing(Sizing sizing)
{
    m_sizing = sizing;
    m_sizingGroup->setExclusive(false); // an exclusive group would not let all its buttons be off
    for (const auto& [each, choice] : m_sizingButtons) {
        choice->setChecked(each == sizing);
    }
    m_sizingGroup->setExclusive(true);
    if (sizing != Sizing::OwnPrimes && sizing != Sizing::OwnSize) {
        fillInPreset();
    }
    m_notice->clear();
    refresh();
}

void NewKeyForm::fillInPreset()
{
    const auto bySizing = [this](long blackboard, long classroom, long real) {
        const long larger = m_sizing == Sizing::Classroom ? classroom : real;
        return m_sizing == Sizing::ByHand ? blackboard : larger;
    };
    const QSignalBlocker quiet(m_bits);
    if (hasCurves()) {
        // A scheme's curves go from the smallest to the largest.
        chooseId(m_curve, m_ordinary->curves[bySizing(0, 1, static_cast<long>(m_ordinary->curves.size()) - 1)].id);
    } else if (m_ordinary) {
        m_bits->setValue(
            static_cast<int>(bySizing(m_ordinary->leastBits, 2 * m_ordinary->leastBits, m_ordinary->defaultBits)));
    } else if (m_sizing == Sizing::ByHand) {
        const mova::Secret& example = registry::kindNamed(chosenId(m_kind)).byHand.trapdoor.secret;
        m_p->setText(decimal(example.p));
        m_q->setText(decimal(example.q));
        m_order->clear();
    } else {
        m_bits->setValue(static_cast<int>(m_sizing == Sizing::Classroom ? classroomKeyBits : mova::KeySpec().bits));
    }
}

void NewKeyForm::refresh()
{
    // A folded field stays in view while it holds a choice of the user's, so that nothing hidden shapes the key.
    const bool unfolded = m_moreOptions->isChecked();
    const bool showsSize = !takesPrimes() && (unfolded || m_sizing == Sizing::OwnSize);
    const bool hasSymbols = !m_ordinary && registry::hasShortSignatures(*registry::kindNamed(chosenId(m_kind)).kind);
    showLabelledField(m_p, takesPrimes());
    showLabelledField(m_q, takesPrimes());
    showLabelledField(m_order, takesOrder() && (unfolded || takesPrimes() || !m_order->text().isEmpty()));
    showLabelledField(m_curve, showsSize && hasCurves());
    showLabelledField(m_bits, showsSize && !hasCurves());
    showLabelledField(m_signatureBits,
                      hasSymbols && (unfolded || m_signatureBits->value() != mova::KeySpec().signatureBits));
    m_summary->setText(description());
}

QString NewKeyForm::description() const
{
    if (!m_ordinary) {
        const QString size = takesPrimes() ? Tr::tr("n is p · q.") : Tr::tr("n has %1 bits.").arg(m_bits->value());
        return size + u' ' + kindText(*registry::kindNamed(chosenId(m_kind)).kind).summary;
    }
    const OrdinaryText text = ordinaryText(*m_ordinary);
    const QString size = hasCurves() ? Tr::tr("The curve is %1.").arg(m_curve->currentText())
                                     : Tr::tr("%1 has %2 bits.").arg(text.sizeLetter, QString::number(m_bits->value()));
    return QStringList{size, text.summary, text.caveat}.join(u' ').trimmed();
}

KeyOptions NewKeyForm::options() const
{
    KeyOptions chosen{.kind = chosenId(m_kind), .name = m_name->text().trimmed().toStdString()};
    if (hasCurves()) {
        chosen.curve = chosenId(m_curve);
    } else if (takesPrimes()) {
        chosen.primes = {typedInteger(u"p"_s, m_p->text()), typedInteger(u"q"_s, m_q->text())};
    } else {
        chosen.bits = m_bits->value();
    }
    if (takesOrder() && !m_order->text().trimmed().isEmpty()) {
        chosen.order = typedInteger(u"d"_s, m_order->text());
    }
    if (!m_ordinary) {
        chosen.signatureBits = m_signatureBits->value();
    }
    return chosen;
}

void NewKeyForm::generate()
{
    m_bits->interpretText();
    m_signatureBits->interpretText();
    emit generationRequested();
    m_notice->clear();
    m_notice->attempt([this] {
        m_job.start([chosen = options()](Progress& progress) { return makeKey(chosen, progress); },
                    [this, hasOwnPrimes = takesPrimes()](const Key& key) {
                        // The fields would go on showing a secret that is worth keeping.
                        if (hasOwnPrimes && !isClassroomSize(key)) {
                            m_p->setText({}); // unlike clear(), this cannot be undone
                            m_q->setText({});
                        }
                        emit generated(key);
                    });
    });
}

} // namespace movalab
