#pragma once

#include "gui/widgets/controls.h"
#include "report/run_view.h"

namespace movalab {

class RichView;
class WireView;

/// One step of a run: what each party knows, the wire between them, the formulas and the reason for the step.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage();

    void showStep(const RunView& view);
    void clear();
    /// The part that tells what the step is.
    [[nodiscard]] QWidget* stepCard() const { return m_stepCard; }

signals:
    /// The user picked another round or symbol, or asked for the secrets.
    void focusChosen(const movalab::Focus& focus);

private:
    void showSelectors(const RunView& view);
    void emitFocus();

    std::size_t m_step = 0;
    RichView* m_signerKnows;
    WireView* m_wire;
    RichView* m_verifierKnows;
    QCheckBox* m_showSecrets;
    QLabel* m_title;
    QSpinBox* m_round;
    QSpinBox* m_symbol;
    RichView* m_formulas;
    RichView* m_why;
    RichView* m_ifSkipped;
    QWidget* m_stepCard = nullptr;
};

} // namespace movalab
