#include "render/export/pgfplots_export.h"

#include "text/escaping.h"

namespace movalab {
namespace chart {
namespace {

QString pgfNumber(double value)
{
    return QString::number(value, 'g', 6);
}

QString pgfLength(double points)
{
    return QString::number(points, 'f', 1) + u"pt"_s;
}

/// The power of ten in which an axis of this length counts its values. pgfplots draws a logarithmic axis as if it began
/// at 1, so a short range of large values would exceed TeX's largest length.
double pgfUnitOf(const Axis& axis, double points)
{
    constexpr double safePoints = 8000;
    const auto [low, high] = axis.range;
    const double reach = std::max(std::abs(std::log(low)), std::abs(std::log(high))) / std::log(high / low) * points;
    return axis.isLogarithmic && reach > safePoints ? std::pow(10.0, std::round(std::log10(low))) : 1;
}

/// A text in braces, with its line feeds as TeX's.
QString pgfText(const QString& text)
{
    QStringList lines = text.split(u'\n');
    std::ranges::transform(lines, lines.begin(), latexText);
    return u'{' + lines.join(uR"(\\)") + u'}';
}

QString pgfColour(Colour colour)
{
    return u"mova%1"_s.arg(rgbOf(colour), 6, 16, QChar(u'0'));
}

QString pgfDash(Dash dash)
{
    if (dash == Dash::Solid) {
        return u"solid"_s;
    }
    return dash == Dash::Dashed ? u"dashed"_s : u"dotted"_s;
}

/// The options that draw marks in this style.
QString pgfMark(const Style& style)
{
    const QMap<Shape, QString> marks{{Shape::Circle, u"*, mark size=0.26em"_s},
                                     {Shape::Square, u"square*, mark size=0.23em"_s},
                                     {Shape::Triangle, u"triangle*, mark size=0.34em"_s},
                                     {Shape::InvertedTriangle, u"triangle*, mark size=0.34em"_s},
                                     {Shape::Diamond, u"diamond*, mark size=0.34em"_s},
                                     {Shape::Stroke, u"|, mark size=0.5em"_s},
                                     {Shape::Speck, u"*, mark size=0.06em"_s}};
    return u"%1, line width=0.1em, mark=%2, mark options={solid, fill=%3%4}"_s.arg(
        pgfColour(style.colour), marks[style.shape], style.isHollow ? u"white"_s : pgfColour(style.colour),
        style.shape == Shape::InvertedTriangle ? u", rotate=180"_s : QString());
}

/// Writes one figure. It measures texts in the program's own font, which is wider than LaTeX's usual ones.
class PgfplotsWriter {
public:
    explicit PgfplotsWriter(const Figure& figure)
        : m_figure(figure), m_type(figure.typeInPoints()), m_width(figure.sizeInPoints().width() - m_type)
    {
    }

    [[nodiscard]] QByteArray source()
    {
        m_lines = {uR"(% This figure needs \usepackage{pgfplots}, version 1.12 or later.)"_s, uR"(\begingroup)"_s,
                   uR"(\fontsize{%1}{%2}\selectfont)"_s.arg(pgfLength(m_type), pgfLength(1.2 * m_type))};
        for (std::size_t index = 0; index < 7; ++index) {
            m_lines << uR"(\definecolor{%1}{HTML}{%2}%)"_s.arg(pgfColour(categoryColour(index)),
                                                               pgfColour(categoryColour(index)).right(6).toUpper());
        }
        m_lines << uR"(\colorlet{%1}{black}%)"_s.arg(pgfColour(Colour::Ink)) << uR"(\pgfplotsset{compat=1.12}%)"_s
                << uR"(\noindent\begin{tikzpicture}[every node/.append style={inner sep=0.15em}])"_s;
        std::visit([this](const auto& body) { write(body); }, m_figure.chart().body);
        writeTexts();
        m_lines << uR"(\end{tikzpicture}%)"_s << uR"(\endgroup)"_s;
        return (m_lines.join(u'\n') + u'\n').toUtf8();
    }

private:
    [[nodiscard]] double widthOf(const QString& text) const { return sizeOfText(text).width() / em * m_type; }

    [[nodiscard]] QString pgfPoint(double x, double y) const
    {
        return u"(%1,%2)"_s.arg(pgfNumber(x / m_units.x()), pgfNumber(y / m_units.y()));
    }

    [[nodiscard]] QString pgfPlace(double x, double y) const { return u"(axis cs:"_s + pgfPoint(x, y).mid(1); }

    /// Chooses the axis's unit, and returns the options that draw it.
    [[nodiscard]] QStringList setUpAxis(QChar letter, const Axis& axis, double length)
    {
        const double unit = pgfUnitOf(axis, length);
        (letter == u'x' ? m_units.rx() : m_units.ry()) = unit;
        if (unit != 1) {
            m_lines << u"% The values on the %1 axis are divided by %2."_s.arg(letter, pgfNumber(unit));
        }
        QStringList values;
        QStringList labels;
        for (const Tick& tick :
             legibleTicks(axis, length / m_type * smallEm, letter == u'x' ? Qt::Horizontal : Qt::Vertical)) {
            values << pgfNumber(tick.value / unit);
            labels << pgfText(tick.label);
        }
        return {u"%1mode=%2, %1min=%3, %1max=%4, %1majorgrids"_s.arg(
                    letter, axis.isLogarithmic ? u"log"_s : u"normal"_s, pgfNumber(axis.range.low / unit),
                    pgfNumber(axis.range.high / unit)),
                u"%1tick={%2}, %1ticklabels={%3}"_s.arg(letter, values.join(u','), labels.join(u',')),
                u"%1label=%2"_s.arg(letter, pgfText(axis.label))};
    }

    void beginAxis(QSizeF size, const QStringList& options)
    {
        m_lines << uR"(\begin{axis}[)"_s
                << u"  scale only axis, width=%1, height=%2, clip=false, scaled ticks=false, grid style={black!15},"_s
                       .arg(pgfLength(size.width()), pgfLength(size.height()));
        for (const QString& option : options) {
            m_lines << u"  "_s + option + u',';
        }
        m_lines << u"]"_s;
    }

    void node(const QString& options, const QString& place, const QString& text)
    {
        if (!text.isEmpty()) {
            m_lines << uR"(\node[%1] at %2 %3;)"_s.arg(options, place, pgfText(text));
        }
    }

    void whisker(Colour colour, const QString& from, const QString& to)
    {
        m_lines << uR"(\draw[%1, line width=0.06em, |-|] %2 -- %3;)"_s.arg(pgfColour(colour), from, to);
    }

    void write(const Rows& rows)
    {
        double labels = widthOf(rows.heading);
        for (const Row& row : rows.rows) {
            labels = std::max(labels, widthOf(row.label));
        }
        // The columns are set in smaller type, as in the picture. These are their right edges, from where they start.
        std::vector<double> edges;
        for (std::size_t column = 0; column < m_figure.shownColumns(); ++column) {
            double width = widthOf(rows.columns[column].heading);
            for (const Row& row : rows.rows) {
                width = std::max(width, widthOf(row.cells.value(static_cast<qsizetype>(column))));
            }
            edges.push_back((edges.empty() ? 0 : edges.back()) + width * smallEm / em + 0.6 * m_type);
        }
        const bool hasTallCells =
            std::ranges::any_of(rows.rows, [](const Row& row) { return row.cells.join(QString()).contains(u'\n'); });
        const auto count = static_cast<double>(std::max<std::size_t>(rows.rows.size(), 1));
        const double room = m_width - labels - m_type / 2 - (edges.empty() ? 0 : edges.back());
        const Span span = rows.axis ? LabelRoom(rows).axisWithin({0, room * em / m_type}) : Span{0, em / 2};
        const double length = (span.high - span.low) * m_type / em;
        const double before = span.low * m_type / em + m_type / 2;
        const double after = rows.axis ? room - span.high * m_type / em : 0;
        const Axis axis = rows.axis.value_or(Axis{});
        beginAxis({length, count * m_type * (count > 8 && !hasTallCells ? 1.4 : 2.3)},
                  setUpAxis(u'x', axis, length) << u"ymin=-0.5, ymax=%1, y dir=reverse, hide y axis"_s.arg(count - 0.5)
                                                << (rows.axis ? u"axis x line*=bottom"_s : u"hide x axis"_s));
        const QString labelOptions = u"anchor=west, inner sep=0pt, xshift=-"_s + pgfLength(labels + before);
        const auto columnOptions = [&](std::size_t column, QStringView anchor) {
            return uR"(anchor=%1, inner sep=0pt, align=right, scale=0.85, shift={(%2,0pt)})"_s.arg(
                anchor, pgfLength((after + edges[column]) / 0.85));
        };
        node(labelOptions + u", anchor=south west"_s, pgfPlace(axis.range.low, -0.5), rows.heading);
        for (std::size_t column = 0; column < edges.size(); ++column) {
            node(columnOptions(column, u"south east"), pgfPlace(axis.range.high, -0.5), rows.columns[column].heading);
        }
        writeReferences(rows, count);
        for (std::size_t index = 0; index < rows.rows.size(); ++index) {
            const Row& row = rows.rows[index];
            const auto y = static_cast<double>(index);
            node(labelOptions + (row.isNested ? u", xshift=0.8em"_s : QString()), pgfPlace(axis.range.low, y),
                 row.label);
            writeMarks(row, y);
            for (std::size_t column = 0; column < edges.size(); ++column) {
                node(columnOptions(column, u"east"), pgfPlace(axis.range.high, y),
                     row.cells.value(static_cast<qsizetype>(column)));
            }
        }
        // pgfplots ignores the limits of an axis that has no plot at all.
        m_lines << uR"(\addplot[draw=none] coordinates {%1};)"_s.arg(pgfPoint(axis.range.high, 0))
                << uR"(\end{axis})"_s;
    }

    /// Each label has a line of its own above the headings, and is centred on its reference.
    void writeReferences(const Rows& rows, double rowCount)
    {
        double raised = 2.2;
        for (const Reference& reference : rows.references) {
            m_lines << uR"(\draw[dashed] %1 -- ([yshift=%2em]%3 node[above, fill=white, scale=0.85] %4;)"_s.arg(
                pgfPlace(reference.value, rowCount - 0.5), pgfNumber(raised), pgfPlace(reference.value, -0.5).mid(1),
                pgfText(reference.label));
            raised -= 1.1;
        }
    }

    void writeMarks(const Row& row, double y)
    {
        if (row.joinsMarks && row.marks.size() > 1) {
            m_lines << uR"(\draw[black!45, line width=0.15em] %1 -- %2;)"_s.arg(pgfPlace(row.marks.front().value, y),
                                                                                pgfPlace(row.marks.back().value, y));
        }
        QString specks;
        for (const Mark& mark : row.marks) {
            const double level = y + mark.offset;
            if (mark.style.shape == Shape::Speck) {
                specks += pgfPoint(mark.value, level);
                continue;
            }
            if (mark.barThickness > 0) {
                m_lines << uR"(\draw[%1, fill=%2] %3 rectangle %4;)"_s.arg(
                    pgfColour(mark.style.colour), mark.style.isHollow ? u"white"_s : pgfColour(mark.style.colour),
                    pgfPlace(0, level - mark.barThickness / 2), pgfPlace(mark.value, level + mark.barThickness / 2));
            } else {
                m_lines << uR"(\addplot[only marks, %1] coordinates {%2};)"_s.arg(pgfMark(mark.style),
                                                                                  pgfPoint(mark.value, level));
            }
            if (mark.interval) {
                whisker(mark.barThickness > 0 ? Colour::Ink : mark.style.colour, pgfPlace(mark.interval->low, level),
                        pgfPlace(mark.interval->high, level));
            }
        }
        if (!specks.isEmpty()) {
            const Style style =
                std::ranges::find(row.marks, Shape::Speck, [](const Mark& mark) { return mark.style.shape; })->style;
            m_lines << uR"(\addplot[only marks, %1] coordinates {%2};)"_s.arg(pgfMark(style), specks);
        }
        const auto [before, after] = labelledMarksOf(row);
        if (before) {
            node(u"left=0.45em, fill=white, inner sep=0.05em"_s, pgfPlace(extentOf(*before).low, y), before->label);
        }
        if (after) {
            node(u"right=0.45em, fill=white, inner sep=0.05em"_s, pgfPlace(extentOf(*after).high, y), after->label);
        }
    }

    void write(const Curves& curves)
    {
        double ticks = 0;
        for (const Tick& tick : curves.y.ticks) {
            ticks = std::max(ticks, widthOf(tick.label));
        }
        std::vector<const Curve*> named;
        double names = 0;
        for (const Curve& curve : curves.curves) {
            if (!curve.name.isEmpty() && !curve.points.empty() && !endsEarly(curve, curves.x)) {
                named.push_back(&curve);
                names = std::max(names, widthOf(curve.name) * smallEm / em);
            }
        }
        const double length = std::max(m_width - ticks - names - 5 * m_type, 4 * m_type);
        const double height = std::max(std::clamp(0.55 * length, 10 * m_type, 20 * m_type),
                                       static_cast<double>(named.size()) * 1.05 * m_type);
        beginAxis({length, height}, setUpAxis(u'x', curves.x, length)
                                        << setUpAxis(u'y', curves.y, height) << u"axis lines*=left"_s);
        for (const Curve& curve : curves.curves) {
            writeCurve(curve);
            if (!curve.points.empty() && endsEarly(curve, curves.x)) {
                node(u"above right=0.2em, scale=0.85"_s, pgfPlace(curve.points.back().x, curve.points.back().y),
                     curve.name);
            }
        }
        const auto levelOf = [&curves](const Curve* curve) {
            return std::pair(curves.y.fractionOf(curve->points.back().y), curve);
        };
        std::ranges::sort(named, {}, levelOf);
        std::vector<double> levels;
        std::ranges::transform(named, std::back_inserter(levels),
                               [&](const Curve* curve) { return levelOf(curve).first; });
        levels = spreadApart(levels, m_type / height, {0, 1});
        for (std::size_t index = 0; index < named.size(); ++index) {
            const Curve& curve = *named[index];
            m_lines
                << uR"(\draw[%1, dotted] %2 -- ([xshift=1.2em]rel axis cs:1,%3) node[right, black, scale=0.85] %4;)"_s
                       .arg(pgfColour(curve.style.colour), pgfPlace(curve.points.back().x, curve.points.back().y),
                            pgfNumber(levels[index]), pgfText(curve.name));
        }
        m_lines << uR"(\addplot[draw=none] coordinates {%1};)"_s.arg(pgfPoint(curves.x.range.low, curves.y.range.low))
                << uR"(\end{axis})"_s;
    }

    void writeCurve(const Curve& curve)
    {
        QStringList points;
        for (const Point& point : curve.points) {
            points << pgfPoint(point.x, point.y);
            if (point.interval) {
                whisker(curve.style.colour, pgfPlace(point.x, point.interval->low),
                        pgfPlace(point.x, point.interval->high));
            }
            node(u"above right, scale=0.75"_s, pgfPlace(point.x, point.y), point.label);
        }
        if (!points.isEmpty()) {
            m_lines << uR"(\addplot[%1, %2%3] coordinates {%4};)"_s.arg(
                pgfMark(curve.style), curve.hasLine ? pgfDash(curve.style.dash) : u"only marks"_s,
                curve.hasMarks ? QString() : u", no markers"_s, points.join(u' '));
        }
    }

    /// Adds the legend, the subtitle and the title above all that is drawn so far, and the caption below it.
    void writeTexts()
    {
        const Chart& chart = m_figure.chart();
        const auto paragraph = [this](bool isAbove, QStringView font, const QString& latex) {
            if (!latex.isEmpty()) {
                m_lines
                    << uR"(\node[anchor=%1 west, inner xsep=0pt, inner ysep=0.25em, align=flush left, text width=%2] at (current bounding box.%3 west) {%4 %5\par};)"_s
                           .arg(isAbove ? u"south"_s : u"north"_s, pgfLength(m_width),
                                isAbove ? u"north"_s : u"south"_s, font, latex);
            }
        };
        QStringList entries;
        for (const LegendEntry& entry : chart.legend) {
            entries << uR"(\mbox{\tikz[baseline=-0.3em]\path[%1] plot coordinates {(0,0)};\ %2})"_s.arg(
                pgfMark(entry.style), latexText(entry.text));
        }
        paragraph(true, {}, entries.join(uR"( \quad )"));
        paragraph(true, {}, latexText(chart.subtitle));
        paragraph(true, uR"(\bfseries)", latexText(chart.title));
        paragraph(false, uR"(\fontsize{%1}{%2}\selectfont)"_s.arg(pgfLength(0.85 * m_type), pgfLength(m_type)),
                  latexText(textBelow(chart, m_figure.shownColumns())));
    }

    const Figure& m_figure;
    double m_type;
    double m_width;
    QPointF m_units{1, 1};
    QStringList m_lines;
};

} // namespace
} // namespace chart

QByteArray pgfplotsOf(const Figure& figure)
{
    return chart::PgfplotsWriter(figure).source();
}

} // namespace movalab
