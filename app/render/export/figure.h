#pragma once

#include "render/charts/chart_painter.h"
#include "render/export/figure_settings.h"

namespace movalab {

/// A chart laid out for paper or a slide, on white whatever the theme. It needs a QGuiApplication.
class Figure {
public:
    /// Where the chart does not fit the size, its type shrinks. Throws UserError if that would take it below half.
    Figure(chart::Chart chart, const FigureSettings& settings);

    [[nodiscard]] const chart::Chart& chart() const { return m_painter.chart(); }
    [[nodiscard]] QSizeF sizeInPoints() const;
    [[nodiscard]] double typeInPoints() const;
    /// How many of the chart's columns have room.
    [[nodiscard]] std::size_t shownColumns() const;
    /// Sentences that say if the type had to shrink, and which columns were left out.
    [[nodiscard]] QStringList concessions() const;

    /// The figure at 288 dots to the inch.
    [[nodiscard]] QImage image() const;
    [[nodiscard]] QByteArray pdf() const;
#ifdef MOVALAB_HAS_SVG
    [[nodiscard]] QByteArray svg() const;
#endif

private:
    [[nodiscard]] QSize chartSize() const;
    void drawOn(QPaintDevice& device) const;

    chart::ChartPainter m_painter;
    double m_wantedType;
    double m_type;
    /// The blank edge around the chart, and the size with it, in dots.
    int m_margin;
    QSize m_size;
};

} // namespace movalab
