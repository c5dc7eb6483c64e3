#include "gui/panels/hall/join_picture.h"

#include "render/drawing/qr_code.h"
#include "storage/fingerprint.h"
#include "text/warnings.h"

namespace movalab::hall {
namespace {

/// What the hall is for, shown until somebody is in it.
void drawActivities(Canvas& canvas, QRectF box)
{
    const Colours& colours = canvas.colours();
    const std::array<std::tuple<Icon, QString, QString>, 3> activities{
        {{Icon::Shield, Tr::tr("Check my signature"),
          Tr::tr("Some of the signer's documents have false words. Each phone makes him prove which.")},
         {Icon::Dice, Tr::tr("Catch the liar"),
          Tr::tr("The signer lies to the whole room. Each round of coins catches him on about half of the phones.")},
         {Icon::Conversation, Tr::tr("Vote"),
          Tr::tr("Everyone answers a lesson's question, and then sees the bars.")}}};
    const double height = std::min(box.height() / 3, 100.0);
    for (const auto& [icon, title, explanation] : activities) {
        QRectF line = cutFromTop(box, height).adjusted(0, 6, 0, 0);
        canvas.icon(alignedBox({36, 36}, cutFromLeft(line, 50), Qt::AlignLeft | Qt::AlignTop), icon, colours.accent);
        canvas.text(cutFromTop(line, 28), title, {19, colours.text, true, alignedLeft});
        canvas.text(line, explanation, {16, colours.muted, false, Qt::AlignLeft | Qt::AlignTop});
    }
}

} // namespace

void JoinPicture::setKey(const Key& key)
{
    m_fingerprint = fingerprint(key.id());
    m_warning = textsOf(keyWarnings(key)).value(0);
    refresh();
}

void JoinPicture::draw(Canvas& canvas, const QRectF& room) const
{
    QRectF rest = room;
    drawCode(canvas, drawPaddedCard(canvas, cutFromLeft(rest, room.width() * 0.45)));
    drawRoom(canvas, drawPaddedCard(canvas, rest.adjusted(10, 0, 0, 0)));
}

void JoinPicture::drawCode(Canvas& canvas, QRectF box) const
{
    const Colours& colours = canvas.colours();
    if (address().url.isEmpty()) {
        canvas.icon(alignedBox({84, 84}, cutFromTop(box, box.height() * 0.42), Qt::AlignHCenter | Qt::AlignBottom),
                    Icon::Lock, colours.muted);
        canvas.text(cutFromTop(box, 56), Tr::tr("The hall is closed"), {28, colours.text, true});
        canvas.text(box,
                    Tr::tr("Open it, and a QR code appears here. Students scan it with their phones, and need to "
                           "install nothing."),
                    {17, colours.muted, false, Qt::AlignHCenter | Qt::AlignTop});
        return;
    }
    const bool isOnNetwork = address().isOnNetwork;
    canvas.text(
        cutFromBottom(box, 42),
        isOnNetwork
            ? Tr::tr("Scan the code, or type the address into a browser. Use the same Wi-Fi as this computer.")
            : Tr::tr("Only a browser on this computer can join. For phones, open the hall to the local network."),
        {15, isOnNetwork ? colours.muted : colours.caution, !isOnNetwork});
    canvas.text(cutFromBottom(box, 46), shortAddress(), {32, colours.text, true});
    canvas.group({box, Tr::tr("QR code of %1").arg(address().url)}, [&] { drawQrCode(canvas, box, address().url); });
}

void JoinPicture::drawRoom(Canvas& canvas, QRectF box) const
{
    const Colours& colours = canvas.colours();
    QStringList lines = attendanceLines();
    QRectF heading = cutFromTop(box, 50);
    canvas.text(cutFromLeft(heading, heading.width() * 0.6), lines.takeFirst(),
                {32, colours.accent, true, alignedLeft});
    canvas.text(heading, lines.join(u'\n'),
                {lines.size() > 2 ? 13.0 : 16.0, colours.caution, true, Qt::AlignRight | Qt::AlignVCenter});
    if (!m_warning.isEmpty()) {
        canvas.text(cutFromBottom(box, m_warning.size() > 70 ? 52 : 22), m_warning,
                    {13, colours.caution, false, alignedLeft});
    }
    canvas.text(cutFromBottom(box, 32), Tr::tr("The key's fingerprint: %1").arg(m_fingerprint),
                {19, colours.text, true, alignedLeft});
    std::vector<StudentTile> tiles;
    for (const Student* student : hall().attendance().present()) {
        tiles.push_back({student, Tone::Info, {}, Tr::tr("in the hall")});
    }
    tiles.empty() ? drawActivities(canvas, box) : drawTiles(canvas, box.adjusted(0, 6, 0, -4), tiles);
}

} // namespace movalab::hall
