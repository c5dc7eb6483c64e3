#include "gui/panels/chaum/chaum_number_fields.h"

#include "common/typed_numbers.h"
#include "teaching/chaum/chaum_run.h"

namespace movalab {

ChaumNumberFields::ChaumNumberFields() : m_labelledGuess(labelled(Tr::tr("His guess k"), m_guess))
{
    const auto coin = [this](std::size_t index) { return labelled(chaumCoinNames().at(index), m_coins.at(index)); };
    setLayout(
        column({wrappingRow({labelled(u"p"_s, m_p), labelled(u"g"_s, m_g), labelled(u"a"_s, m_a), labelled(u"m"_s, m_m),
                             labelled(u"s"_s, m_s), coin(0), coin(1), coin(2), coin(3), m_labelledGuess})}));
    m_p->setToolTip(Tr::tr("A prime 2q + 1 where q is prime too, of at most %1 bits").arg(ChaumSetup::mostBits));
    m_g->setToolTip(Tr::tr("The base: a square modulo p"));
    m_a->setToolTip(Tr::tr("The secret exponent, from 1 to q − 1"));
    m_m->setToolTip(Tr::tr("The message: a square modulo p"));
    m_s->setToolTip(Tr::tr("The signature that she holds. Leave it empty for the true one."));
    m_s->setPlaceholderText(Tr::tr("true", "of a signature"));
    for (QLineEdit* field : m_coins) {
        field->setToolTip(Tr::tr("One of her coins. It may be larger than q."));
    }
    m_guess->setToolTip(Tr::tr("His guess at e₁ if the signature is false, and at f₁/e₁ modulo q if it is true"));
}

QLineEdit* ChaumNumberFields::makeField() const
{
    // A field takes more digits than the limit allows, so a pasted number is refused and not silently cut short.
    constexpr int mostCharacters = 2000;
    QLineEdit* field = lineField(3.6, mostCharacters);
    connect(field, &QLineEdit::textEdited, this, &ChaumNumberFields::edited);
    return field;
}

void ChaumNumberFields::setSetup(const ChaumSetup& setup)
{
    m_p->setText(decimal(setup.p));
    m_g->setText(decimal(setup.g));
    m_a->setText(decimal(setup.a));
    m_m->setText(decimal(setup.m));
    m_s->setText(setup.s ? decimal(*setup.s) : QString());
    for (std::size_t index = 0; index < m_coins.size(); ++index) {
        m_coins.at(index)->setText(decimal(setup.coins.at(index)));
    }
    m_guess->setText(decimal(setup.guess));
    m_signerLies = setup.signerLies;
    m_labelledGuess->setVisible(m_signerLies);
}

ChaumSetup ChaumNumberFields::typedSetup() const
{
    const auto numberIn = [](const QLineEdit* field) { return typedInteger(field->accessibleName(), field->text()); };
    ChaumSetup setup{.p = numberIn(m_p), .g = numberIn(m_g), .a = numberIn(m_a), .m = numberIn(m_m)};
    if (!m_s->text().trimmed().isEmpty()) {
        setup.s = numberIn(m_s);
    }
    std::ranges::transform(m_coins, setup.coins.begin(), numberIn);
    setup.signerLies = m_signerLies;
    if (m_signerLies) {
        setup.guess = numberIn(m_guess);
    }
    return setup;
}

} // namespace movalab
