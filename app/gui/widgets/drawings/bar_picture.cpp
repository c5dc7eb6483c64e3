#include "gui/widgets/drawings/bar_picture.h"

namespace movalab {

BarPicture::BarPicture(int mostBars, const QString& description)
    : FillingPicture({560, mostBars * 34}, description), m_mostBars(mostBars)
{
}

void BarPicture::setBars(std::vector<Bar> bars)
{
    m_bars = std::move(bars);
    contentChanged();
}

void BarPicture::draw(Canvas& canvas, const QRectF& room) const
{
    constexpr double labelWidth = 175;
    const Colours& colours = canvas.colours();
    double longest = std::numeric_limits<double>::min();
    for (const Bar& bar : m_bars) {
        longest = std::max(longest, bar.length);
    }
    const double pitch = std::min(room.height() / m_mostBars, 80.0);
    QRectF rest = alignedBox({room.width(), pitch * static_cast<double>(m_bars.size())}, room);
    for (const Bar& bar : m_bars) {
        QRectF line = cutFromTop(rest, pitch);
        canvas.group({line, Tr::tr("%1: %2").arg(bar.name, bar.note)}, [&] {
            canvas.text(cutFromLeft(line, labelWidth).adjusted(0, 0, -12, 0), bar.name,
                        {17, colours.text, false, Qt::AlignRight | Qt::AlignVCenter});
            const QRectF track = alignedBox({line.width() - labelWidth, pitch * 0.66}, line, Qt::AlignLeft);
            canvas.card(track, colours.publicFill, {}, 5);
            canvas.card(alignedBox({track.width() * bar.length / longest, track.height()}, track, Qt::AlignLeft),
                        bar.isGood ? colours.good : colours.accent, {}, 5);
            canvas.text(cutFromRight(line, labelWidth - 12), bar.note,
                        {17, colours.text, true, Qt::AlignLeft | Qt::AlignVCenter});
        });
    }
}

} // namespace movalab
