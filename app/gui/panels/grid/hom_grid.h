#pragma once

#include "gui/widgets/drawings/motion.h"
#include "render/drawing/canvas.h"
#include "teaching/secret_map/hom_map.h"

#include <QWidget>

namespace movalab {

/// A grid of the residues modulo n, in which each unit is a tile in its colour. The user picks a residue with a click,
/// or with the arrow keys and Space.
///
/// It is no CanvasView, since its arrow keys move in two directions.
class HomGrid : public QWidget {
    Q_OBJECT

public:
    /// Where the residues stand.
    struct Arrangement {
        long rows = 1;
        long columns = 1;
        /// Whether x stands in row x mod `rows` and column x mod `columns`. If not, the residues count up row by row.
        bool byRemainders = false;

        bool operator==(const Arrangement&) const = default;
    };

    HomGrid();

    /// Shows the map. `outlined` is a residue that is marked besides the map's factors and their product.
    void setMap(const HomMap& map, const Arrangement& arrangement, std::optional<long> outlined);
    /// The box of the residue x, in the widget's coordinates.
    [[nodiscard]] QRectF boxOf(long x) const;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void picked(long x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// How a residue stands out.
    enum class Mark { None, Picked, Product };

    /// What is drawn of one residue.
    struct Cell {
        bool isUnit;
        HomValue colour;
        Mark mark;
    };

    /// The box at a row and a column, in pixels at the normal zoom. The headings stand in row and column −1.
    [[nodiscard]] QRectF boxAt(const Arrangement& arrangement, long row, long column) const;
    [[nodiscard]] QRectF boxIn(const Arrangement& arrangement, long x) const;
    /// The residue's box on its way from the last arrangement to the present one.
    [[nodiscard]] QRectF movingBoxOf(long x) const;
    void drawHeadings(Canvas& canvas) const;
    void drawCell(Canvas& canvas, long x) const;
    void stepCursor(long down, long across);
    void moveCursorTo(long x);

    /// The cell of x is at index x.
    std::vector<Cell> m_cells;
    Arrangement m_arrangement;
    Arrangement m_formerArrangement;
    bool m_dimsUnmarked = false;
    long m_cursor = 1;
    /// The cursor is faint until an arrow key is pressed, so that it is not taken for a pick.
    bool m_showsCursor = false;
    Motion m_rearranging{this};
};

} // namespace movalab
