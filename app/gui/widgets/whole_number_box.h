#pragma once

#include <QSpinBox>

namespace movalab {

/// The program's spin box, which spinBox() makes.
///
/// Qt's own drops a typed point or comma, so that 2.5 becomes 25. This one keeps its old value, and says why. It also
/// has the same size in every version of Qt.
class WholeNumberBox : public QSpinBox {
public:
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;
};

} // namespace movalab
