#pragma once

#include "render/charts/body_painter.h"
#include "render/charts/label_room.h"

#include <span>

namespace movalab::chart {

/// What a click on a row that can be opened does. It gets the id of the row's Fold.
using FoldAction = std::function<void(const QString&)>;

/// Paints rows: their labels at the left, their marks in the middle, and their columns at the right.
class RowPainter : public BodyPainter {
public:
    /// Without a FoldAction, as on paper, rows have no arrow that says that they can be opened.
    RowPainter(Rows rows, FoldAction toggle);

    [[nodiscard]] double leastWidth() const override;
    [[nodiscard]] std::vector<Arrangement> arrangementsAt(double width) const override;
    void paint(const ChartPen& pen, const QRectF& box, const Arrangement& arrangement) const override;

private:
    /// The horizontal positions within one panel.
    struct Geometry {
        Span panel;
        Span axis; ///< the ends of the axis, which leave room for the marks' labels
        double columnsLeft;
        std::size_t columns;
    };

    [[nodiscard]] double indentOf(const Row& row) const;
    [[nodiscard]] double leastPlotWidth() const;
    [[nodiscard]] Geometry geometryOf(Span panel, std::size_t columns) const;
    [[nodiscard]] double xOf(const Geometry& geometry, double value) const;
    /// Whether the references' labels fit above the axis, beside the columns' headings.
    [[nodiscard]] bool referencesFitBesideHeadings(const Geometry& geometry) const;
    [[nodiscard]] double headerHeight(const Geometry& geometry) const;

    void paintPanel(const ChartPen& pen, const Geometry& geometry, double top, double padding,
                    std::span<const Row> rows) const;
    void paintHeadings(const ChartPen& pen, const Geometry& geometry, double bottom) const;
    void paintReferences(const ChartPen& pen, const Geometry& geometry, double top, Span rows) const;
    void paintRow(const ChartPen& pen, const Geometry& geometry, const QRectF& box, const Row& row) const;
    void paintMarks(const ChartPen& pen, const Geometry& geometry, const QRectF& box, const Row& row) const;
    [[nodiscard]] Region regionOf(const Row& row, const QRectF& box) const;

    Rows m_rows;
    Axis m_axis;
    LabelRoom m_labelRoom;
    FoldAction m_toggle;
    bool m_showsArrows;
    double m_labelWidth = 0;
    std::vector<double> m_columnWidths;
};

} // namespace movalab::chart
