#include "render/stage/exchange_painter.h"

#include "render/drawing/shapes.h"
#include "render/stage/element_painter.h"
#include "render/stage/party_painter.h"

#include <numeric>

namespace movalab::stage {
namespace {

/// The height that a second document adds to the board.
constexpr double documentLineHeight = 20;

void paintBoardDocument(Canvas& canvas, QRectF box, const QString& document)
{
    canvas.icon(cutFromLeft(box, 18), Icon::Document, canvas.colours().text);
    cutFromLeft(box, 5);
    const QString shown = QFontMetricsF(textFont(16)).elidedText(document, Qt::ElideMiddle, box.width() - 2);
    canvas.group({box, document}, [&] {
        canvas.text(box, shown, {16, canvas.colours().text, false, Qt::AlignLeft | Qt::AlignVCenter});
    });
}

/// Paints the title at the top of the box, and removes that part from it.
void paintBoardTitle(Canvas& canvas, QRectF& box, const Board& board)
{
    const Colours& colours = canvas.colours();
    const TextStyle label{15, colours.muted, false, Qt::AlignLeft | Qt::AlignVCenter};
    QRectF line = cutFromTop(box, 24);
    canvas.icon(cutFromLeft(line, 17), Icon::Public, colours.muted);
    cutFromLeft(line, 5);
    const QRectF kind = cutFromRight(line, textWidth(board.kind, 14) + 10);
    if (board.originalDocument.isEmpty()) {
        canvas.text(cutFromLeft(line, 122), Tr::tr("Everyone knows"), label);
    } else {
        canvas.text(cutFromLeft(line, 66), Tr::tr("Original"), label);
        paintBoardDocument(canvas, line, board.originalDocument);
        line = cutFromTop(box, documentLineHeight).adjusted(22, -1, 0, 1);
        canvas.text(cutFromLeft(line, 66), Tr::tr("Altered"), {15, colours.bad, true, label.alignment});
    }
    canvas.text(kind, board.kind, {14, colours.muted, false, Qt::AlignRight | Qt::AlignVCenter});
    if (!board.document.isEmpty()) {
        paintBoardDocument(canvas, line, board.document);
    }
}

void paintBoard(const Painting& painting, const QRectF& box, const Board& board)
{
    Canvas& canvas = painting.canvas;
    canvas.card(box, canvas.colours().publicFill);
    QRectF rest = box.adjusted(12, 4, -14, -10);
    paintBoardTitle(canvas, rest, board);

    constexpr double captionPixels = 14;
    constexpr double captionHeight = 21;
    constexpr double leastSpacing = 26;
    std::vector<Element> contents;
    std::ranges::transform(board.items, std::back_inserter(contents), &Board::Item::content);
    const QSizeF room(rest.width(), rest.height() - captionHeight);
    const std::vector<double> widths = widthsInRow(contents, room, leastSpacing + 10);
    std::vector<double> columns;
    columns.reserve(widths.size());
    for (std::size_t index = 0; index < widths.size(); ++index) {
        columns.push_back(std::max(widths[index], textWidth(board.items[index].caption, captionPixels) + 2));
    }
    const double spare =
        (rest.width() - std::reduce(columns.begin(), columns.end())) / static_cast<double>(columns.size());
    for (std::size_t index = 0; index < columns.size(); ++index) {
        QRectF column = cutFromLeft(rest, columns[index] + spare);
        canvas.text(cutFromTop(column, captionHeight), board.items[index].caption,
                    {captionPixels, canvas.colours().muted});
        paintElement(painting, alignedBox({widths[index], column.height()}, column), contents[index]);
    }
}

QPen arrowPen(const Colours& colours, const Move& move)
{
    switch (move.state) {
    case Move::State::Awaited:
        return {colours.border, 1.4, Qt::DashLine};
    case Move::State::BrokenOff:
        return {colours.bad, 2, Qt::DashLine};
    case Move::State::Sent:
        break;
    }
    const QColor sender = move.sender == mova::Role::Signer ? colours.secret : colours.accent;
    return move.isNew ? QPen(sender, 3.2) : QPen(colours.text, 1.5);
}

void paintMoveContent(const Painting& painting, const QRectF& box, const Move& move, double senderX)
{
    constexpr double spacing = 12;
    const std::vector<double> widths = widthsInRow(move.content, box.size(), spacing);
    const double width = std::reduce(widths.begin(), widths.end()) + spacing * (static_cast<double>(widths.size()) - 1);
    QRectF row = alignedBox({width, box.height()}, box);
    // What is sent travels from its sender to the middle of the arrow, and stays there.
    const Painting moving{painting.canvas, painting.onRequest, move.isNew ? painting.progress : 1};
    row.translate((senderX - row.center().x()) * (1 - moving.progress), 0);
    painting.canvas.faded(std::min(1.0, 0.2 + 3 * moving.progress), [&] {
        for (std::size_t index = 0; index < widths.size(); ++index) {
            paintElement(moving, cutFromLeft(row, widths[index]), move.content[index]);
            cutFromLeft(row, spacing);
        }
    });
}

QString moveDescription(const Move& move, const QString& title)
{
    switch (move.state) {
    case Move::State::Awaited:
        //: %1 is a move's number and title. A screen reader says this.
        return Tr::tr("Move %1: not sent").arg(title);
    case Move::State::BrokenOff:
        return Tr::tr("Move %1: broken off").arg(title);
    case Move::State::Sent:
        break;
    }
    return move.sender == mova::Role::Signer ? Tr::tr("Move %1, from him:").arg(title)
                                             : Tr::tr("Move %1, from her:").arg(title);
}

void paintMove(const Painting& painting, const QRectF& box, const Move& move, std::size_t number, double titleWidth)
{
    Canvas& canvas = painting.canvas;
    const QPen pen = arrowPen(canvas.colours(), move);
    const double y = box.bottom() - 5;
    const bool fromSigner = move.sender == mova::Role::Signer;
    QLineF line(fromSigner ? box.left() : box.right(), y, fromSigner ? box.right() : box.left(), y);
    if (move.isNew && move.state == Move::State::Sent) {
        line.setLength(line.length() * std::max(painting.progress, 0.05));
    }
    drawArrow(canvas, line, pen);

    QRectF above = box.adjusted(20, 0, -20, -11);
    above.setTop(std::max(above.top(), above.bottom() - 40));
    const QString title = u"%1  %2"_s.arg(QString::number(number), move.title);
    const QRectF titleBox = cutFromLeft(above, titleWidth).adjusted(0, 0, 0, 3);
    const QColor ink = move.state == Move::State::Awaited ? canvas.colours().muted : pen.color();
    canvas.group({titleBox, moveDescription(move, title)}, [&] {
        canvas.text(titleBox, title, {16, ink, move.isNew, Qt::AlignLeft | Qt::AlignBottom});
        if (move.state == Move::State::BrokenOff) {
            canvas.text(above.adjusted(0, 0, 0, 3), Tr::tr("✗ broken off"),
                        {16, ink, true, Qt::AlignHCenter | Qt::AlignBottom});
        }
    });
    paintMoveContent(painting, above, move, line.x1());
}

void paintMoves(const Painting& painting, QRectF box, const std::vector<Move>& moves)
{
    double titleWidth = 0;
    for (const Move& move : moves) {
        titleWidth = std::max(titleWidth, textWidth(u"0  "_s + move.title, 16, true) + 6);
    }
    const double height = box.height() / static_cast<double>(moves.size());
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const QRectF row = cutFromTop(box, height);
        paintMove(painting, alignedBox({row.width(), std::min(height, 60.0)}, row), moves[index], index + 1,
                  titleWidth);
    }
}

} // namespace

void paintExchange(const Painting& painting, const QRectF& box, const StepView& stepView)
{
    const Colours& colours = painting.colours();
    painting.canvas.card(box.adjusted(0.5, 0.5, -0.5, -0.5), colours.card, colours.border);
    QRectF middle = box.adjusted(10, 10, -10, -10);
    const double partyWidth = std::clamp(box.width() * 0.225, 216.0, 260.0);
    const QRectF signer = cutFromLeft(middle, partyWidth);
    const QRectF verifier = cutFromRight(middle, partyWidth);
    middle.adjust(12, 0, -12, 4);
    const double secondDocument = stepView.board.originalDocument.isEmpty() ? 0 : documentLineHeight;
    const QRectF board = cutFromTop(middle, std::clamp(box.height() * 0.32, 94.0, 108.0) + secondDocument);
    cutFromTop(middle, 4);

    paintBoard(painting, board, stepView.board);
    paintParty(painting, verifier, stepView.verifier, mova::Role::Verifier);
    paintParty(painting, signer, stepView.signer, mova::Role::Signer);
    paintMoves(painting, middle, stepView.moves);
}

} // namespace movalab::stage
