#include "gui/widgets/bar_picture.h"

#include "gui/appearance.h"
#include "store/text.h"

namespace movalab {
namespace {

constexpr int barPitch = 32;

} // namespace

BarPicture::BarPicture(int mostBars, const QString& description) : Picture({800, barPitch * mostBars}, description) {}

void BarPicture::setBars(std::vector<Bar> bars)
{
    m_bars = std::move(bars);
    QStringList spoken;
    for (const Bar& bar : m_bars) {
        spoken << u"%1: %2"_s.arg(bar.name, bar.note);
    }
    setAccessibleDescription(spoken.join(u"; "));
    update();
}

void BarPicture::draw(QPainter& painter) const
{
    double longest = std::numeric_limits<double>::min();
    for (const Bar& bar : m_bars) {
        longest = std::max(longest, bar.length);
    }
    double top = 4;
    for (const auto& [name, length, note, isGood] : m_bars) {
        const QRectF body(180, top, 440 * length / longest, 24);
        painter.fillRect(body, isGood ? colours().good : colours().accent);
        drawLabel(painter, {0, top, 170, 24}, name, {16, colours().text, false, Qt::AlignRight | Qt::AlignVCenter});
        drawLabel(painter, {body.right() + 10, top, 170, 24}, note,
                  {16, colours().text, false, Qt::AlignLeft | Qt::AlignVCenter});
        top += barPitch;
    }
}

} // namespace movalab
