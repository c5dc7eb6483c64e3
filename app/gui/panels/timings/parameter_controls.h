#pragma once

#include "bench/plan.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/controls.h"

namespace movalab {

/// The controls that only some experiments have: the order d, the rounds of a proof, and the length of a signature.
class ParameterControls : public QObject {
    Q_OBJECT

public:
    explicit ParameterControls(QObject* parent);

    /// The owner places these in its own layout.
    [[nodiscard]] QWidget* orders() const { return m_orderGroup; }
    [[nodiscard]] QWidget* rounds() const { return m_roundGroup; }
    [[nodiscard]] QWidget* signatureBits() const { return m_signatureBits->parentWidget(); }

    /// Shows the controls that the experiment has, with their usual values. This does not emit changed().
    void resetFor(const bench::Experiment& experiment);
    /// Fills the field for d, without a signal.
    void showOrders(const QString& orders);
    [[nodiscard]] bool hasUsualValues() const;
    /// Writes the choices into the plan. Throws UserError for a d that is not a number.
    void applyTo(bench::Plan& plan) const;

signals:
    void changed();

private:
    enum class RoundRule { Usual, Rounds, Error };

    void showRoundRule();

    QLineEdit* m_orders;
    ChoiceBox<RoundRule>* m_roundRule;
    QSpinBox* m_roundAmount;
    QSpinBox* m_signatureBits;
    QWidget* m_orderGroup = new QWidget;
    QWidget* m_roundGroup = new QWidget;
};

/// The words of a list that a user typed, with commas, semicolons or spaces between them.
[[nodiscard]] QStringList typedWords(const QString& typed);

} // namespace movalab
