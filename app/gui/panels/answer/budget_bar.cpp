#include "gui/panels/answer/budget_bar.h"

#include "gui/widgets/panel.h"
#include "text/request_text.h"

namespace movalab {

BudgetBar::BudgetBar() : m_state(textLabel({})), m_total(spinBox(-1, Budget::mostTotal, -1))
{
    m_state->setAccessibleName(Tr::tr("Budget spent"));
    m_state->setToolTip(
        Tr::tr("Each different question to the signer costs 1, since it tests one guess for a forger."));
    m_total->setSpecialValueText(Tr::tr("no limit"));
    QPushButton* renew = button(Tr::tr("Re&new"));
    renew->setToolTip(Tr::tr("Forget what has been spent. Each request answered is one more guess for a forger."));
    setLayout(column({columnsOrStack(36, {row({labelled(Tr::tr("Budget"), m_total), renew}), {m_state, 1}})}));

    connect(renew, &QPushButton::clicked, this,
            [this] { apply([](Budget& budget, Progress& progress) { budget.renew(progress); }); });
    connect(m_total, &QSpinBox::valueChanged, this, [this](int total) {
        if (total >= 0) {
            apply([total](Budget& budget, Progress& progress) { budget.setTotal(total, progress); });
        }
    });
    connect(&m_job, &Job::failed, m_state, &QLabel::setText);
    connect(&m_refresh, &QTimer::timeout, this, [this] {
        if (isVisible() && !m_job.isRunning()) {
            apply({});
        }
    });
    m_refresh.start(std::chrono::milliseconds(700));
}

void BudgetBar::setBudget(std::shared_ptr<Budget> budget)
{
    m_budget = std::move(budget);
    m_job.cancel();
    m_state->clear();
    if (isVisible()) {
        apply({});
    }
}

void BudgetBar::showEvent(QShowEvent* event)
{
    if (!m_job.isRunning()) {
        apply({});
    }
    QWidget::showEvent(event);
}

void BudgetBar::apply(const Change& change)
{
    m_job.start(
        [budget = m_budget, change](Progress& progress) {
            if (change) {
                change(*budget, progress);
            }
            return budget->state(progress);
        },
        [this](const Budget::State& state) {
            m_state->setText(budgetText(state));
            if (!m_total->hasFocus()) {
                const QSignalBlocker quiet(m_total);
                m_total->setMinimum(state.total ? 0 : -1);
                m_total->setSpecialValueText(state.total ? QString() : Tr::tr("no limit"));
                m_total->setValue(static_cast<int>(state.total.value_or(-1)));
            }
        });
}

} // namespace movalab
