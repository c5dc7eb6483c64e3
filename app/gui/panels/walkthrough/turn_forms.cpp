#include "gui/panels/walkthrough/turn_forms.h"

#include "gui/widgets/drawings/formula_view.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/task_form.h"
#include "teaching/walkthrough/evaluation_formula.h"
#include "text/formula/builders.h"

namespace movalab {
namespace {

/// The coin after this one. A coin with many values only goes in and out.
ZZ nextCoin(const ZZ& coin, const ZZ& bound)
{
    constexpr long mostCycled = 8;
    return bound <= mostCycled ? (coin + 1) % bound : ZZ(coin == 0 ? 1 : 0);
}

} // namespace

SignersTurn::SignersTurn() : m_recipe(new FormulaView(Tr::tr("The rule for Hom"))), m_form(new TaskForm)
{
    setLayout(column({{}, m_recipe, m_form, {}}));
    setFirstStop(this, m_form);
    connect(m_form, &TaskForm::solved, this, [this] { emit ended(true); });
    connect(m_form, &TaskForm::givenUp, this, [this] { emit ended(false); });
}

void SignersTurn::setTask(const RunView& view, const Task& task)
{
    const mova::Action action = view.step().action;
    m_recipe->setLines({evaluationRecipe(*view.run().key.secret(),
                                         formula::letter(action == mova::Action::Announce ? u"x"_s : u"u"_s))});
    m_recipe->setVisible(action != mova::Action::Rebuild);
    m_form->setTask(task);
}

VerifiersTurn::VerifiersTurn() : m_fields(new CoinFields), m_problem(new Notice(Tr::tr("Why the coins do not fit")))
{
    QPushButton* send = button(Tr::tr("Use &my coins"));
    setLayout(column({textLabel(Tr::tr("Your turn: click the tiles in and out, or type her coins."), "strong"),
                      m_fields,
                      row({send, {}}),
                      m_problem,
                      {}}));
    connect(send, &QPushButton::clicked, this, &VerifiersTurn::sendTypedCoins);
    connect(m_fields, &CoinFields::entered, this, &VerifiersTurn::sendTypedCoins);
}

void VerifiersTurn::showCoins(std::shared_ptr<const RunResult> played, const Focus& focus)
{
    m_fields->showCoins(m_view.emplace(*played, focus));
    m_played = std::move(played);
    m_problem->clear();
}

void VerifiersTurn::changeCoin(std::size_t index)
{
    if (!m_view) {
        return;
    }
    mova::ChosenCoins coins{m_view->session().claim(), m_view->question(), m_view->entry(mova::Quantity::Blinders),
                            m_view->exponents()};
    const bool isLambda = index == m_view->session().coinsPerQuestion();
    const mova::Algebra& algebra = m_view->algebra();
    coins.a.at(index) = nextCoin(coins.a.at(index), isLambda ? algebra.lambdaBound() : algebra.exponentBound());
    if (m_view->isDenial()) {
        coins.lambda = coins.a.back();
        coins.a.pop_back();
    }
    emit coinsChosen(coins);
}

bool VerifiersTurn::sendEditedCoins()
{
    return !isVisible() || !m_fields->isEdited() || sendTypedCoins();
}

bool VerifiersTurn::sendTypedCoins()
{
    std::optional<mova::ChosenCoins> coins;
    m_problem->attempt([&] { coins = m_view ? std::optional(m_fields->coinsFor(*m_view)) : std::nullopt; });
    if (coins) {
        emit coinsChosen(*coins);
    }
    return coins.has_value();
}

} // namespace movalab
