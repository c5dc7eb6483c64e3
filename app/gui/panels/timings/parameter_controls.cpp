#include "gui/panels/timings/parameter_controls.h"

#include "mova/limits.h"
#include "workflow/timing/plan_errors.h"

#include <QRegularExpression>

namespace movalab {

QStringList typedWords(const QString& typed)
{
    static const QRegularExpression separators(uR"([\s,;]+)"_s);
    return typed.split(separators, Qt::SkipEmptyParts);
}

ParameterControls::ParameterControls(QObject* parent)
    : QObject(parent),
      m_orders(lineField(15)),
      m_roundRule(new ChoiceBox<RoundRule>({{RoundRule::Usual, Tr::tr("Usual rounds")},
                                            {RoundRule::Rounds, Tr::tr("Set the rounds")},
                                            {RoundRule::Error, Tr::tr("Set the error")}})),
      m_roundAmount(spinBox(1, mova::limits::rounds, mova::liveSecurityBits)),
      m_signatureBits(spinBox(1, mova::limits::signatureBits, bench::Parameters::usualSignatureBits))
{
    QPushButton* sweep = button(Tr::tr("Sweep d"));
    sweep->setToolTip(Tr::tr("Fill in a series of orders d, from 8 to 30 bits. Then press Run."));
    m_orders->setPlaceholderText(Tr::tr("about 2^20"));
    m_orders->setToolTip(Tr::tr("The number of values that the logarithm can have: one prime or several.\n2^24 stands "
                                "for the largest prime below that power; the most is 2^30."));
    m_orderGroup->setLayout(row({labelled(u"d"_s, m_orders), sweep}));
    m_roundRule->setAccessibleName(Tr::tr("How the rounds are chosen"));
    m_roundRule->setToolTip(
        Tr::tr("A proof's error is the chance that a lying signer passes it. More rounds make it smaller."));
    m_roundAmount->setAccessibleName(Tr::tr("Rounds or error"));
    m_roundGroup->setLayout(row({m_roundRule, m_roundAmount}));
    std::ignore = labelled(Tr::tr("Signature bits"), m_signatureBits);

    connect(sweep, &QPushButton::clicked, this, [this] { m_orders->setText(u"2^8, 2^12, 2^16, 2^20, 2^30"_s); });
    connect(m_orders, &QLineEdit::textChanged, this, &ParameterControls::changed);
    connect(m_roundRule, &QComboBox::currentIndexChanged, this, &ParameterControls::showRoundRule);
    connect(m_roundAmount, &QSpinBox::valueChanged, this, &ParameterControls::changed);
    connect(m_signatureBits, &QSpinBox::valueChanged, this, &ParameterControls::changed);
}

void ParameterControls::showRoundRule()
{
    const bool setsError = m_roundRule->value() == RoundRule::Error;
    m_roundAmount->setVisible(m_roundRule->value() != RoundRule::Usual);
    m_roundAmount->setPrefix(setsError ? Tr::tr("1 in 2^") : QString());
    m_roundAmount->setMaximum(static_cast<int>(setsError ? bench::Parameters::mostErrorBits : mova::limits::rounds));
    emit changed();
}

void ParameterControls::resetFor(const bench::Experiment& experiment)
{
    const QSignalBlocker quiet(this);
    m_orders->clear();
    m_roundRule->setValue(RoundRule::Usual);
    showRoundRule();
    m_signatureBits->setValue(bench::Parameters::usualSignatureBits);
    orders()->setVisible(experiment.usualOrder.has_value());
    rounds()->setVisible(experiment.takesRounds);
    signatureBits()->setVisible(experiment.takesSignatureBits);
}

void ParameterControls::showOrders(const QString& orders)
{
    const QSignalBlocker quiet(this);
    m_orders->setText(orders);
}

bool ParameterControls::hasUsualValues() const
{
    return m_orders->text().isEmpty() && m_roundRule->value() == RoundRule::Usual &&
           m_signatureBits->value() == bench::Parameters::usualSignatureBits;
}

void ParameterControls::applyTo(bench::Plan& plan) const
{
    std::ranges::transform(typedWords(m_orders->text()), std::back_inserter(plan.orders), orderChosen);
    const auto amountFor = [this](RoundRule rule) {
        return m_roundRule->value() == rule ? std::optional<long>(m_roundAmount->value()) : std::nullopt;
    };
    plan.parameters = {amountFor(RoundRule::Rounds), amountFor(RoundRule::Error), m_signatureBits->value()};
}

} // namespace movalab
