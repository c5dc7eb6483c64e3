#include "gui/panels/lab/recovered_symbols_picture.h"

#include "render/drawing/shapes.h"

namespace movalab {

void RecoveredSymbolsPicture::setReport(std::optional<AttackReport> report)
{
    m_report = std::move(report);
    contentChanged();
}

void RecoveredSymbolsPicture::draw(Canvas& canvas, const QRectF& room) const
{
    if (!m_report) {
        return;
    }
    const Colours& colours = canvas.colours();
    const ZZ& valueCount = m_report->key->publicKey().domain().d;
    const double rowHeight = std::min(room.height() / 2, 38.0);
    QRectF rest = alignedBox({room.width(), 2 * rowHeight}, room);
    const auto drawSymbols = [&](const QString& name, const mova::RecoveredSymbols& symbols, bool isAttackers) {
        QRectF line = cutFromTop(rest, rowHeight).adjusted(0, 2, 0, -2);
        QStringList spoken;
        for (const std::optional<ZZ>& symbol : symbols) {
            spoken << (symbol ? decimal(*symbol) : u"?"_s);
        }
        canvas.group({line, Tr::tr("%1: %2").arg(name, spoken.join(u' '))}, [&] {
            drawFigure(canvas, cutFromLeft(line, 28), isAttackers ? colours.accent : colours.secret, isAttackers);
            canvas.text(cutFromLeft(line, 44), name, {14, colours.muted});
            const double pitch = std::min(line.width() / static_cast<double>(symbols.size()), 110.0);
            for (const std::optional<ZZ>& symbol : symbols) {
                canvas.tile(cutFromLeft(line, pitch).adjusted(1, 0, -1, 0), {{}, {symbol, valueCount}});
            }
        });
    };
    drawSymbols(Tr::tr("true"), {m_report->trueSymbols.begin(), m_report->trueSymbols.end()}, false);
    //: This labels the signature that Eve has worked out. It has room for about six letters.
    drawSymbols(Tr::tr("hers"), m_report->recovered, true);
}

} // namespace movalab
