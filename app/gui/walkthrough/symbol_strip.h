#pragma once

#include "base/integer.h"

#include <QWidget>

class QPushButton;

namespace movalab {

/// A signature's symbols as buttons, with the altered ones marked.
class SymbolStrip : public QWidget {
    Q_OBJECT

public:
    SymbolStrip();

    /// Requires lists of one length.
    void setSymbols(const Integers& shown, const Integers& original);

signals:
    void symbolClicked(std::size_t index);

private:
    std::vector<QPushButton*> m_buttons;
};

} // namespace movalab
