#include "gui/panels/hall/documents_picture.h"

#include "text/request_text.h"
#include "text/verdict_text.h"

namespace movalab::hall {
namespace {

/// The look of each verdict, and the wording of its count.
struct VerdictLook {
    mova::Verdict verdict;
    Tone tone;
    QString mark;
    QString count;
};

std::array<VerdictLook, 3> verdictLooks()
{
    return {{{mova::Verdict::Confirmed, Tone::Good, u"✓"_s, Tr::tr("Confirmed: %1")},
             {mova::Verdict::Denied, Tone::Bad, u"✗"_s, Tr::tr("Denied: %1")},
             {mova::Verdict::NoProof, Tone::Caution, u"?"_s, Tr::tr("No proof: %1")}}};
}

} // namespace

DocumentsPicture::DocumentsPicture(const Hall& hall, const JoinAddress& address)
    : HallPicture(hall, address, Tr::tr("Who has checked what")), m_toggleEnlarged([this](const QByteArray& id) {
          m_enlarged = m_enlarged == id ? QByteArray() : id;
          refresh();
      })
{
}

void DocumentsPicture::draw(Canvas& canvas, const QRectF& room) const
{
    long ownCount = 0;
    for (const Student* student : hall().attendance().present()) {
        ownCount += student->ownDocumentCount;
    }
    QString explanation = Tr::tr("Nobody can tell by looking. Each phone asks the signer, and judges his proof.");
    if (ownCount > 0) {
        explanation += u' ' + Tr::tr("Checks of other documents: %1.").arg(ownCount);
    }
    const QRectF box = drawFrame(canvas, room, Tr::tr("Which of these signatures are true?"), explanation);
    const Publication* publication = hall().publication();
    if (!publication || publication->documents.empty()) {
        canvas.text(box,
                    publication ? Tr::tr("No document is published. Students can still check documents of their own.")
                                : Tr::tr("The signer is getting ready…"),
                    {18, canvas.colours().muted});
        return;
    }
    if (const auto enlarged = std::ranges::find(publication->documents, m_enlarged, &PublishedDocument::id);
        enlarged != publication->documents.end()) {
        drawDocument(canvas, drawPaddedCard(canvas, box), *enlarged);
        return;
    }
    const int count = static_cast<int>(publication->documents.size());
    const int lines = count > 2 ? 2 : 1;
    const int columns = (count + lines - 1) / lines;
    constexpr double gap = 8;
    const QSizeF pitch((box.width() + gap) / columns, (box.height() + gap) / lines);
    for (int index = 0; index < count; ++index) {
        const int line = index / columns;
        const QPointF corner = box.topLeft() + QPointF((index % columns) * pitch.width(), line * pitch.height());
        drawDocument(canvas, drawPaddedCard(canvas, {corner, pitch - QSizeF(gap, gap)}), publication->documents[index]);
    }
}

void DocumentsPicture::drawDocument(Canvas& canvas, QRectF box, const PublishedDocument& document) const
{
    const Colours& colours = canvas.colours();
    // All cards have the same layout, so one long text gives each of them room for three lines.
    const bool isLong = std::ranges::any_of(hall().publication()->documents, [&box](const PublishedDocument& each) {
        return QFontMetricsF(textFont(18, true)).horizontalAdvance(each.text) > box.width();
    });
    canvas.text(cutFromTop(box, isLong ? 58 : 26), document.text,
                {isLong ? 16.0 : 18.0, colours.text, true, alignedLeft});
    std::map<long, StudentTile, std::greater<>> latestFirst;
    QStringList counts;
    std::optional<Tone> tone;
    for (const VerdictLook& look : verdictLooks()) {
        const std::size_t before = latestFirst.size();
        for (const Student* student : hall().attendance().present()) {
            if (const auto check = student->checks.find(document.id);
                check != student->checks.end() && check->verdict == look.verdict) {
                latestFirst.emplace(check->order,
                                    StudentTile{student, look.tone, look.mark, verdictTitle(look.verdict)});
            }
        }
        if (latestFirst.size() > before) {
            counts << look.count.arg(latestFirst.size() - before);
            tone = tone.value_or(look.tone);
        }
    }
    if (m_hidesVerdicts && tone) {
        tone = Tone::Info;
        counts = {Tr::tr("Checked: %1").arg(latestFirst.size())};
        for (auto& [order, tile] : latestFirst) {
            tile = {tile.student, tone, {}, Tr::tr("has checked it")};
        }
    }
    canvas.text(cutFromTop(box, 24), signatureText(hall().publication()->key(), document.symbols),
                {17, colours.secret, true, alignedLeft});
    QRectF line = cutFromTop(box, 24);
    box.setTop(box.top() + 4);
    const bool isEnlarged = m_enlarged == document.id;
    std::vector<StudentTile> tiles;
    std::ranges::transform(latestFirst, std::back_inserter(tiles), [](const auto& entry) { return entry.second; });
    const bool hasMore = !isEnlarged && tiles.size() > namedTileCapacity(box.size());
    const QRectF link = hasMore || isEnlarged ? cutFromRight(line, 76) : QRectF();
    canvas.text(line, tone ? counts.join(u" · ") : Tr::tr("Nobody has asked yet"),
                {16, tone ? colours.inkOf(*tone) : colours.muted, tone.has_value(), alignedLeft});
    if (hasMore) {
        tiles.resize(namedTileCapacity(box.size()));
    }
    drawTiles(canvas, box, tiles);
    if (!link.isNull()) {
        const QString label = isEnlarged ? Tr::tr("Back") : Tr::tr("Show all");
        canvas.group({link, label, {}, std::bind_front(m_toggleEnlarged, document.id)},
                     [&] { canvas.text(link, label, {15, colours.accent, false, Qt::AlignRight | Qt::AlignVCenter}); });
    }
}

} // namespace movalab::hall
