#include "gui/panels/sign/ordinary_result.h"

#include "gui/panels/keys/part_list.h"
#include "text/ordinary_text.h"

namespace movalab {
namespace {

constexpr QSize ordinaryResultArea(800, 270);

/// Draws a signature's length as a bar, on a scale on which `longest` bits fill the room.
void drawLengthBar(Canvas& canvas, const QRectF& row, const QString& name, long bits, long longest, const QColor& fill)
{
    constexpr double nameWidth = 190;
    constexpr double noteWidth = 90;
    const QString note = Tr::tr("%1 bits").arg(bits);
    const double length =
        (row.width() - nameWidth - noteWidth) * static_cast<double>(bits) / static_cast<double>(longest);
    const QRectF bar(row.left() + nameWidth, row.top(), length, row.height());
    const TextStyle style{16, canvas.colours().text, false, Qt::AlignLeft | Qt::AlignVCenter};
    canvas.group({row, Tr::tr("%1: %2").arg(name, note)}, [&] {
        canvas.text({row.topLeft(), QSizeF(nameWidth - 8, row.height())}, name, style);
        canvas.card(bar, fill, {}, 3);
        canvas.text({bar.right() + 8, row.top(), noteWidth - 8, row.height()}, note, style);
    });
}

} // namespace

OrdinaryResult::OrdinaryResult() : FittedPicture(ordinaryResultArea, Tr::tr("Signature length")) {}

void OrdinaryResult::setSigned(const Key& key, const ordinary::Signature& signature)
{
    m_parts = signatureParts(signature);
    m_schemeName = ordinaryText(*signature.scheme).title;
    m_bits = key.signatureBits();
    setGlossaryTopic(ordinaryGlossaryTopic(*signature.scheme));
    contentChanged();
}

void OrdinaryResult::clear()
{
    m_parts.clear();
    contentChanged();
}

void OrdinaryResult::draw(Canvas& canvas, const QSizeF& room) const
{
    const Colours& theme = canvas.colours();
    const QRectF area({}, room);
    if (m_parts.empty()) {
        canvas.text(area, Tr::tr("Nothing is signed yet."), {18, theme.muted});
        return;
    }
    const QRectF box = alignedBox(ordinaryResultArea, area).adjusted(20, 0, -20, 0);
    const auto rowAt = [&box](double top, double height) {
        return QRectF(box.left(), box.top() + top, box.width(), height);
    };
    const long movaBits = mova::KeySpec().signatureBits;
    const long longest = std::max(m_bits, movaBits);
    canvas.text(rowAt(4, 36), Tr::tr("%1 bits, which anyone can check without you").arg(m_bits),
                {22, theme.text, true});
    drawLengthBar(canvas, rowAt(60, 32), m_schemeName, m_bits, longest, theme.accent);
    drawLengthBar(canvas, rowAt(102, 32), Tr::tr("A usual MOVA signature"), movaBits, longest, theme.secret);
    drawPartList(canvas, rowAt(164, 100), m_parts);
}

} // namespace movalab
