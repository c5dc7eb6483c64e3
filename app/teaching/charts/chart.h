#pragma once

#include <QStringList>

#include <optional>
#include <variant>
#include <vector>

// A chart as a plain value. One painter draws it for the window and for the exported pictures, and one writer turns it
// into pgfplots source. No distinction in a chart may rest on colour alone.

namespace movalab::chart {

/// Okabe and Ito's palette, which colour-blind readers can tell apart, and the colour of the text.
enum class Colour { Blue, Vermilion, Green, Orange, Pink, Sky, Grey, Ink };
/// A Stroke is an upright line across its row, and a Speck is one small dot among many.
enum class Shape { Circle, Square, Triangle, InvertedTriangle, Diamond, Stroke, Speck };
enum class Dash { Solid, Dashed, Dotted };

struct Style {
    Colour colour = Colour::Ink;
    Shape shape = Shape::Circle;
    bool isHollow = false;
    Dash dash = Dash::Solid;
};

/// The colour of the category with this index. The colours repeat after seven.
[[nodiscard]] Colour categoryColour(std::size_t category);
/// The colour as 0xRRGGBB. Ink is black, as on paper.
[[nodiscard]] unsigned rgbOf(Colour colour);

struct Span {
    double low;
    double high;
};

struct Tick {
    double value;
    QString label;
};

struct Axis {
    QString label;
    bool isLogarithmic = false;
    Span range{0, 1};
    std::vector<Tick> ticks{};

    /// Where a value lies along the axis, from 0 at its low end to 1 at its high end.
    [[nodiscard]] double fractionOf(double value) const;
};

/// One value in a row.
struct Mark {
    double value;
    Style style;
    std::optional<Span> interval{};
    /// This is written beside the mark if that is the row's first or last one.
    QString label{};
    /// How far the mark lies below the middle of its row, as a part of the row's height.
    double offset = 0;
    /// If above 0, the mark is a bar from the start of the axis, as thick as this part of the row's height.
    double barThickness = 0;
};

/// A row that can be opened to show further rows below it.
struct Fold {
    QString id;
    bool isOpen;
};

struct Row {
    QString label;
    /// A text of one or two lines for each of the chart's columns.
    QStringList cells{};
    std::vector<Mark> marks{};
    /// Neighbouring rows of one group share a band of background.
    std::size_t group = 0;
    bool joinsMarks = false;
    bool isNested = false;
    std::optional<Fold> fold{};
    /// All that is known of the row, for a tooltip and a screen reader.
    QString details{};
};

struct Column {
    QString heading; ///< It may have two lines.
    /// A footnote that some of the cells refer to.
    QString footnote{};
    /// A sentence that defines the heading. It leads the caption wherever the column is shown.
    QString meaning{};
};

/// A labelled line across all rows.
struct Reference {
    double value;
    QString label;
};

/// Labelled rows, each with marks on a shared axis and with cells in headed columns. Where room is short, the last
/// columns are left out.
struct Rows {
    QString heading; ///< of the rows' labels
    std::vector<Column> columns{};
    std::vector<Row> rows{};
    /// Without an axis, the chart is only a table.
    std::optional<Axis> axis{};
    std::vector<Reference> references{};
};

struct Point {
    double x;
    double y;
    std::optional<Span> interval{}; ///< along y
    QString label{};                ///< written beside the point where there is room
    QString details{};
};

struct Curve {
    QString name; ///< written at the curve's last point; it may be empty
    Style style;
    std::vector<Point> points{};
    bool hasLine = true;
    bool hasMarks = true;
};

/// Curves over two axes.
struct Curves {
    Axis x;
    Axis y;
    std::vector<Curve> curves{};
};

struct LegendEntry {
    QString text;
    Style style;
};

struct Chart {
    QString title;
    QString subtitle{};
    QString caption{};
    std::vector<LegendEntry> legend{};
    std::variant<Rows, Curves> body{};
};

/// The marks of a row whose labels are written: that of `before` to its left, and that of `after` to its right.
struct OuterMarks {
    const Mark* before = nullptr;
    const Mark* after = nullptr;
};
[[nodiscard]] OuterMarks labelledMarksOf(const Row& row);
/// The stretch of the axis that a mark covers, with its interval.
[[nodiscard]] Span extentOf(const Mark& mark);
/// Whether a curve stops well before the end of the horizontal axis. Requires a curve with points.
[[nodiscard]] bool endsEarly(const Curve& curve, const Axis& x);
/// The text below a chart that shows its first `columns` columns: their footnotes, their meanings, and the caption.
[[nodiscard]] QString textBelow(const Chart& chart, std::size_t columns);

/// Moves ascending positions apart, by as little as will do, until neighbours are `gap` apart. They stay within `room`
/// if it is long enough.
[[nodiscard]] std::vector<double> spreadApart(std::vector<double> positions, double gap, Span room);

} // namespace movalab::chart
