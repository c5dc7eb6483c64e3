#include "gui/panels/hall/hall_picture.h"

#include "render/drawing/qr_code.h"
#include "storage/fingerprint.h"

#include <QUrl>

namespace movalab::hall {
namespace {

constexpr double namedTileShape = 3.7; // its width over its height
constexpr double leastNamedTileHeight = 24;
constexpr double mostTileHeight = 42;

std::size_t tileCapacity(const QSizeF& box, double height, double shape)
{
    return static_cast<std::size_t>(
        std::max(std::floor(box.width() / (height * shape)) * std::floor(box.height() / height), 0.0));
}

/// The size of a tile of this shape, with its gap, if that many are to fit the box.
QSizeF tilePitch(const QSizeF& box, std::size_t count, double shape)
{
    double height = mostTileHeight;
    while (height > 2 && tileCapacity(box, height, shape) < count) {
        height -= 0.5;
    }
    return {box.width() / std::max(std::floor(box.width() / (height * shape)), 1.0), height};
}

} // namespace

HallPicture::HallPicture(const Hall& hall, const JoinAddress& address, const QString& accessibleName)
    : FillingPicture({940, 440}, accessibleName), m_hall(hall), m_address(address)
{
}

QString HallPicture::shortAddress() const
{
    return QUrl(m_address.url).authority();
}

QStringList HallPicture::attendanceLines() const
{
    const std::vector<const Student*> students = m_hall.attendance().present();
    QStringList lines{Tr::tr("In the hall: %1").arg(students.size())};
    if (const auto simulated = std::ranges::count(students, true, &Student::isSimulated); simulated > 0) {
        lines << Tr::tr("Simulated (Sim): %1").arg(simulated);
    }
    if (!m_hall.attendance().isDoorOpen()) {
        lines << Tr::tr("The door is closed");
    }
    if (const long waiting = m_hall.waitingCount(); waiting > 0) {
        lines << Tr::tr("Await approval: %1").arg(waiting);
    }
    return lines;
}

QRectF HallPicture::drawFrame(Canvas& canvas, QRectF room, const QString& heading, const QString& explanation) const
{
    const Colours& colours = canvas.colours();
    QRectF side = cutFromRight(room, 176);
    const QStringList lines = attendanceLines();
    const Publication* signer = m_hall.publicationOf(m_hall.activity());
    side.setHeight(224 + 27 * static_cast<double>(lines.size()) + (signer ? 48 : 0));
    canvas.card(side.adjusted(0.5, 0.5, -0.5, -0.5), colours.card, colours.border);
    side.adjust(8, 8, -8, -8);
    const QRectF code = cutFromTop(side, side.width());
    const QRectF addressLine = cutFromTop(side, 44);
    if (m_address.url.isEmpty()) {
        canvas.text(code, Tr::tr("The hall is closed to phones."), {16, colours.muted});
    } else {
        drawQrCode(canvas, code, m_address.url);
        canvas.text(addressLine, shortAddress(), {14, colours.text, true});
    }
    bool isFirst = true;
    for (const QString& line : lines) {
        canvas.text(cutFromTop(side, 27), line,
                    {isFirst ? 18.0 : 15.0, isFirst ? colours.accent : colours.caution, true});
        isFirst = false;
    }
    if (signer) {
        canvas.text(side, Tr::tr("Key's fingerprint:") + u'\n' + fingerprint(signer->key().id()), {13, colours.muted});
    }
    room.setRight(room.right() - 10);
    canvas.text(cutFromTop(room, 34), heading, {24, colours.text, true, alignedLeft});
    canvas.text(cutFromTop(room, 28), explanation, {15, colours.muted, false, Qt::AlignLeft | Qt::AlignTop});
    return room;
}

std::size_t HallPicture::namedTileCapacity(const QSizeF& box)
{
    return tileCapacity(box, leastNamedTileHeight, namedTileShape);
}

void HallPicture::drawTiles(Canvas& canvas, const QRectF& box, const std::vector<StudentTile>& tiles) const
{
    QSizeF pitch = tilePitch(box.size(), tiles.size(), namedTileShape);
    const bool showsNames = pitch.height() >= leastNamedTileHeight;
    if (!showsNames) {
        pitch = tilePitch(box.size(), tiles.size(), 1);
    }
    const auto columns = static_cast<std::size_t>(std::lround(box.width() / pitch.width()));
    const double gap = std::min(pitch.height() / 8, 5.0);
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const std::size_t line = index / columns;
        const QPointF corner(static_cast<double>(index % columns) * pitch.width(),
                             static_cast<double>(line) * pitch.height());
        drawTile(canvas, QRectF(box.topLeft() + corner, pitch - QSizeF(gap, gap)), tiles[index], showsNames);
    }
}

// The painter is used directly, since fitting each of a thousand texts through the canvas would stall the window.
void HallPicture::drawTile(Canvas& canvas, const QRectF& box, const StudentTile& tile, bool showsName) const
{
    const Colours& colours = canvas.colours();
    const QColor ink = tile.tone ? colours.inkOf(*tile.tone) : colours.muted;
    const QString name = m_hall.shownName(*tile.student);
    canvas.addRegion(
        {box, (tile.student->isSimulated ? Tr::tr("%1, simulated: %2") : Tr::tr("%1: %2")).arg(name, tile.status)});
    QPainter& painter = canvas.painter();
    painter.setPen(QPen(tile.tone ? ink : colours.border, 1, tile.student->isSimulated ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(tile.tone ? colours.fillOf(*tile.tone) : colours.publicFill);
    painter.drawRoundedRect(box, box.height() / 5, box.height() / 5);
    constexpr double leastTextHeight = 11;
    if (box.height() < leastTextHeight) {
        return;
    }
    const double pixels = std::clamp(box.height() * 0.6, 8.0, 17.0);
    QRectF rest = box;
    if (!tile.mark.isEmpty()) {
        painter.setPen(ink);
        painter.setFont(textFont(pixels, true));
        painter.drawText(showsName ? cutFromRight(rest, pixels * 1.5) : rest, Qt::AlignCenter, tile.mark);
    }
    if (showsName) {
        rest.setLeft(rest.left() + pixels * 0.4);
        painter.setPen(tile.tone ? colours.text : colours.muted);
        painter.setFont(textFont(pixels));
        painter.drawText(rest, alignedLeft,
                         QFontMetricsF(painter.font()).elidedText(name, Qt::ElideRight, rest.width()));
    }
}

} // namespace movalab::hall
