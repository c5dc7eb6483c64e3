#pragma once

#include "gui/widgets/controls.h"
#include "teaching/chaum/chaum_setup.h"

namespace movalab {

/// A field for each number of a run of Chaum and van Antwerpen's scheme.
class ChaumNumberFields : public QWidget {
    Q_OBJECT

public:
    ChaumNumberFields();

    void setSetup(const ChaumSetup& setup);
    /// The latest setup that was set, with the numbers that the fields hold now. Throws UserError for a field that does
    /// not hold a number.
    [[nodiscard]] ChaumSetup typedSetup() const;

signals:
    void edited();

private:
    [[nodiscard]] QLineEdit* makeField() const;

    QLineEdit* m_p = makeField();
    QLineEdit* m_g = makeField();
    QLineEdit* m_a = makeField();
    QLineEdit* m_m = makeField();
    QLineEdit* m_s = makeField();
    std::array<QLineEdit*, 4> m_coins{makeField(), makeField(), makeField(), makeField()};
    QLineEdit* m_guess = makeField();
    QWidget* m_labelledGuess;
    bool m_signerLies = false;
};

} // namespace movalab
