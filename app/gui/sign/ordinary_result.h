#pragma once

#include "gui/widgets/controls.h"
#include "store/key.h"

namespace movalab {

class RichView;

/// An ordinary signature's numbers, and its length beside MOVA's.
class OrdinaryResult : public QWidget {
public:
    OrdinaryResult();

    void setSigned(const Key& key, const OrdinarySignature& signature);

private:
    class LengthBars;

    QLabel* m_length;
    LengthBars* m_bars;
    RichView* m_values;
};

} // namespace movalab
