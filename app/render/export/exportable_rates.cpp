#include "render/export/exportable_rates.h"

#include "render/charts/chart_view.h"
#include "render/charts/plot_marks.h"
#include "render/export/table_export.h"
#include "text/lab/rate_text.h"

#include <cmath>

namespace movalab {
namespace {

class RateChart : public Chart {
public:
    RateChart(Rates rates, RateChartOptions look, bool annotated)
        : m_rates(std::move(rates)), m_look(look), m_annotated(annotated)
    {
    }

    QString title() const override { return m_annotated ? ratesTitle(m_rates) : QString(); }
    QString caption() const override { return m_annotated ? ratesMethod(m_rates) : QString(); }
    QStringList legendEntries() const override
    {
        return {Tr::tr("measured"), Tr::tr("no win at all"),
                m_look.showsTheory ? ratesTheory(m_rates) : Tr::tr("theory: hidden")};
    }
    int plotLines() const override { return 9; }
    int labelWidth(const QFont& font) const override { return 4 * QFontMetrics(font).height(); }

    void plot(const PlotSurface& surface) const override
    {
        surface.plot.yAxis2->setVisible(false);
        setStepAxis(*surface.plot.xAxis);
        setChanceAxis(*surface.plot.yAxis);
        const double marker = QFontMetrics(surface.font).height() * 0.55;
        const QColor colour = categoryColour(4);
        QCPGraph* theory = surface.plot.addGraph();
        theory->setPen(QPen(categoryColour(0), 2.5));
        QCPGraph* won = addPoints(surface, {QCPScatterStyle::ssDisc, colour, marker});
        QCPGraph* neverWon =
            addPoints(surface, {QCPScatterStyle::ssTriangleInverted, QPen(surface.ink, 1.2), colour, marker * 1.5});
        if (m_look.showsTheory) {
            addTheory(*theory);
        }
        for (const auto& [x, chance, tally] : m_rates.points) {
            if (tally.runs > 0) {
                const auto place = static_cast<double>(x);
                const auto [low, high] = bench::chanceInterval(tally);
                const double share = static_cast<double>(tally.successes) / static_cast<double>(tally.runs);
                const double bottom = tally.successes > 0 ? std::max(low, floor()) : zeroLevel();
                (tally.successes > 0 ? won : neverWon)
                    ->addData(place, tally.successes > 0 ? std::max(share, floor()) : bottom);
                addWhisker(surface, {place, bottom}, {place, high}, surface.ink);
            }
        }
        QStringList names = legendEntries();
        for (QCPGraph* graph : {won, neverWon, theory}) {
            graph->setName(names.takeFirst());
            graph->addToLegend(surface.legend);
        }
    }

    QString detailsAt(QPoint point, const QCustomPlot& plot) const override
    {
        const auto nearest = std::ranges::min_element(m_rates.points, {}, [&](const Rates::Point& each) {
            return std::abs(plot.xAxis->coordToPixel(static_cast<double>(each.x)) - point.x());
        });
        const QList<QStringList> table = ratesTable(m_rates);
        QStringList lines = table.at(nearest - m_rates.points.begin() + 1);
        if (!m_look.showsTheory) {
            lines.removeLast();
        }
        for (qsizetype column = 0; column < lines.size(); ++column) {
            lines[column].prepend(table.first().at(column) + u": "_s);
        }
        return lines.join(u'\n');
    }

private:
    /// The bottom of the probability axis: the least that these runs can resolve, or higher if the theoretical curve
    /// stays above that.
    double floor() const
    {
        const auto runs = static_cast<double>(std::max(m_rates.points.back().tally.runs, 1000L));
        // An axis that ended at a hidden curve would give that curve away.
        const double least =
            m_look.showsTheory ? std::ranges::min(m_rates.points, {}, &Rates::Point::theory).theory : 0;
        return m_look.logarithmic ? std::pow(10, std::floor(std::log10(std::max(least / 2, 0.1 / runs)))) : 0;
    }

    bool hasPointWithoutWin() const
    {
        return std::ranges::any_of(m_rates.points, [](const Rates::Point& point) {
            return point.tally.runs > 0 && point.tally.successes == 0;
        });
    }

    /// Where a count of 0 is marked. A logarithmic axis has no 0, so it gets a line of its own below the floor.
    double zeroLevel() const { return m_look.logarithmic ? std::pow(floor(), 1.18) : 0; }

    void addTheory(QCPGraph& graph) const
    {
        const Rates::Point* previous = nullptr;
        for (const Rates::Point& point : m_rates.points) {
            if (point.theory >= floor()) {
                graph.addData(static_cast<double>(point.x), point.theory);
            }
            // Where the curve crosses the bottom of the chart, it is drawn as far as the crossing.
            if (previous && (previous->theory < floor()) != (point.theory < floor()) && point.theory > 0) {
                const double part = std::log(floor() / previous->theory) / std::log(point.theory / previous->theory);
                graph.addData(std::lerp(previous->x, point.x, part), floor());
            }
            previous = &point;
        }
    }

    void setStepAxis(QCPAxis& axis) const
    {
        const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
        const std::size_t stride = m_rates.points.size() / (m_rates.axis == Rates::Axis::Rounds ? 21 : 12) + 1;
        for (std::size_t i = (m_rates.points.size() - 1) % stride; i < m_rates.points.size(); i += stride) {
            ticks->addTick(static_cast<double>(m_rates.points[i].x), QString::number(m_rates.points[i].x));
        }
        const auto first = static_cast<double>(m_rates.points.front().x);
        const auto last = static_cast<double>(m_rates.points.back().x);
        const bool doubles = m_rates.axis == Rates::Axis::Guesses;
        axis.setScaleType(doubles ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        axis.setRange(doubles ? QCPRange(first / 1.4, last * 1.4) : QCPRange(first - 0.5, last + 0.5));
        axis.setTicker(ticks);
        axis.setLabel(doubles ? Tr::tr("%1 (log scale)").arg(ratesAxisLabel(m_rates)) : ratesAxisLabel(m_rates));
    }

    void setChanceAxis(QCPAxis& axis) const
    {
        const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
        const int count = m_look.logarithmic ? qRound(-std::log10(floor())) : 4;
        for (int tick = 0; tick <= count; ++tick) {
            const double chance = m_look.logarithmic ? std::pow(10, -tick) : tick / 4.0;
            ticks->addTick(chance, chanceText(chance));
        }
        axis.setScaleType(m_look.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        const double margin = std::pow(floor(), -0.05);
        const bool addsZero = m_look.logarithmic && hasPointWithoutWin();
        if (addsZero) {
            ticks->addTick(zeroLevel(), Tr::tr("no win"));
        }
        axis.setRange(m_look.logarithmic ? QCPRange((addsZero ? zeroLevel() : floor()) / margin, margin)
                                         : QCPRange(-0.05, 1.05));
        axis.setTicker(ticks);
        axis.setLabel(m_look.logarithmic ? Tr::tr("success (log scale)") : Tr::tr("success"));
    }

    Rates m_rates;
    RateChartOptions m_look;
    bool m_annotated;
};

class ExportableRates : public ExportableResult {
public:
    ExportableRates(Rates rates, RateChartOptions look) : m_rates(std::move(rates)), m_look(look) {}

    ChartPtr chart(bool annotated) const override { return std::make_shared<RateChart>(m_rates, m_look, annotated); }
    QByteArray csv() const override { return ratesCsv(m_rates); }
    QJsonObject json() const override { return toJson(m_rates); }
    std::optional<Format> jsonFormat() const override { return std::nullopt; }
    QString method() const override { return ratesMethod(m_rates); }

    QByteArray latex(bool annotated) const override
    {
        return latexTable(ratesTable(m_rates), annotated ? ratesTitle(m_rates) + u". "_s + method() : QString());
    }

private:
    Rates m_rates;
    RateChartOptions m_look;
};

} // namespace

ExportableResultPtr exportableRates(Rates rates, RateChartOptions look)
{
    return std::make_shared<ExportableRates>(std::move(rates), look);
}

} // namespace movalab
