#pragma once

#include "text/prose.h"

#include <QPushButton>

class QLabel;

namespace movalab {

/// One of a question's choices: its letter, and a text that may wrap and hold formulas.
class ChoiceButton : public QPushButton {
public:
    enum class Mark { None, Right, Wrong };

    ChoiceButton(const QString& letter, const Prose& text, const char* textRole);

    /// A marked choice cannot be picked.
    void setMark(Mark mark);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    QString m_letter;
    QLabel* m_sign;
};

} // namespace movalab
