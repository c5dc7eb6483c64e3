#include "gui/sign/ordinary_result.h"

#include "gui/appearance.h"
#include "gui/widgets/picture.h"
#include "gui/widgets/rich_view.h"
#include "report/key_text.h"
#include "report/markup.h"
#include "report/ordinary_text.h"

namespace movalab {

class OrdinaryResult::LengthBars : public Picture {
public:
    LengthBars() : Picture({800, 64}, Tr::tr("The length of this signature beside MOVA's")) {}

    void setBits(long bits)
    {
        m_bits = bits;
        update();
    }

protected:
    void draw(QPainter& painter) const override
    {
        const long usual = KeySpec().signatureBits;
        const double perBit = 540.0 / static_cast<double>(std::max(m_bits, usual));
        double top = 4;
        for (const auto& [name, bits, colour] : {std::tuple(Tr::tr("this one"), m_bits, colours().accent),
                                                 std::tuple(Tr::tr("MOVA"), usual, colours().good)}) {
            const QRectF bar(130, top, perBit * static_cast<double>(bits), 24);
            painter.fillRect(bar, colour);
            drawLabel(painter, {0, top, 120, 24}, name, {16, colours().text, false, Qt::AlignRight | Qt::AlignVCenter});
            drawLabel(painter, {bar.right() + 10, top, 120, 24}, Tr::tr("%1 bits").arg(bits),
                      {16, colours().text, false, Qt::AlignLeft | Qt::AlignVCenter});
            top += 32;
        }
    }

private:
    long m_bits = 0;
};

OrdinaryResult::OrdinaryResult()
    : m_length(textLabel({}, "title")), m_bars(new LengthBars), m_values(new RichView(Tr::tr("Parts of the signature")))
{
    m_length->setAlignment(Qt::AlignCenter);
    m_length->setAccessibleName(Tr::tr("Signature length"));
    setLayout(column({m_length, m_bars, m_values}));
}

void OrdinaryResult::setSigned(const Key& key, const OrdinarySignature& signature)
{
    using namespace markup;
    m_length->setText(Tr::tr("%1 bits, which anyone can check without you").arg(key.signatureBits()));
    m_bars->setBits(key.signatureBits());
    QString rows;
    for (const KeyPart& part : signatureParts(signature)) {
        rows += labelledRow(false, cell(escaped(part.symbol), u"class=\"label\""_s) + cell(part.markup) +
                                       cell(muted(escaped(part.meaning))));
    }
    m_values->setMarkup(table(rows));
}

} // namespace movalab
