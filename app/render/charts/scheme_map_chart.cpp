#include "render/charts/scheme_map_chart.h"

#include "render/charts/chart_plotting.h"
#include "render/charts/chart_view.h"
#include "render/charts/plot_marks.h"
#include "text/results/results_text.h"

#include <cmath>

namespace movalab {
namespace {

struct MappedScheme {
    QString name;
    double bits = 0;
    std::optional<bench::Security> security{};
    std::optional<bench::Estimate> signing{};
    std::optional<bench::Estimate> verifying{};
    /// The vertical position in the chart, as log₂ of a signature length.
    double height = 0;

    [[nodiscard]] bool needsSigner() const { return security && security->needsSigner; }
    [[nodiscard]] QString lengthLabel() const { return Tr::tr("%1: %2 bits").arg(name, QString::number(bits)); }
    [[nodiscard]] QString securityLabel() const
    {
        return needsSigner() ? Tr::tr("%1; needs the signer").arg(securityText(security)) : securityText(security);
    }
};

std::vector<MappedScheme> mappedSchemesOf(const Results& run)
{
    const bool hasOneSize = run.hasOneSize();
    std::vector<MappedScheme> schemes;
    for (const Measurement& row : run.measurements) {
        if (row.sampleCount == 0 || !row.counts.signatureBits) {
            continue;
        }
        QString name = schemeTitle(row.caseId);
        name += hasOneSize ? QString() : u" at %1"_s.arg(row.size);
        auto scheme = std::ranges::find(schemes, name, &MappedScheme::name);
        if (scheme == schemes.end()) {
            scheme = schemes.insert(scheme, {name, *row.counts.signatureBits, row.security});
        }
        (row.caseId.endsWith(u"/sign") ? scheme->signing : scheme->verifying) = row.time;
    }
    std::ranges::sort(schemes, {}, [](const MappedScheme& scheme) { return std::pair(scheme.bits, scheme.name); });
    return schemes;
}

/// Neighbours are pushed apart until their labels have room, by as little as will do.
void spreadOut(std::vector<MappedScheme>& schemes, double gap)
{
    for (MappedScheme& scheme : schemes) {
        scheme.height = std::log2(scheme.bits);
    }
    for (int pass = 0; pass < 200; ++pass) {
        for (std::size_t i = 1; i < schemes.size(); ++i) {
            const double overlap = std::max(schemes[i - 1].height + gap - schemes[i].height, 0.0);
            schemes[i - 1].height -= overlap / 2;
            schemes[i].height += overlap / 2;
        }
    }
}

class SchemeMapChart : public Chart {
public:
    SchemeMapChart(const Results& run, bool annotated)
        : m_schemes(mappedSchemesOf(run)), m_method(captionOf({.runs = {run}})), m_annotated(annotated)
    {
        spreadOut(m_schemes, lineGap);
    }

    QString title() const override { return m_annotated ? Tr::tr("Signature length against time") : QString(); }

    QString caption() const override
    {
        return m_annotated ? Tr::tr("Lengths rise on a log scale, with equal ones set apart. “Online” means that each "
                                    "guess takes a run with the signer.") +
                                 u' ' + m_method
                           : QString();
    }

    QStringList legendEntries() const override
    {
        return {Tr::tr("sign"), Tr::tr("verify alone"), Tr::tr("confirm with the signer")};
    }

    int plotLines() const override { return qCeil(heights().size() / lineGap * 0.9); }

    int labelWidth(const QFont& font) const override
    {
        const QFontMetrics metrics(font);
        int left = 0;
        int right = 0;
        for (const MappedScheme& scheme : m_schemes) {
            left = std::max(left, metrics.horizontalAdvance(scheme.lengthLabel()));
            right = std::max(right, metrics.horizontalAdvance(scheme.securityLabel()));
        }
        return left + right + 2 * metrics.height();
    }

    void plot(const PlotSurface& surface) const override
    {
        const double size = QFontMetrics(surface.font).height() * 0.62;
        const QColor paper = surface.plot.palette().color(QPalette::Base);
        const std::array series{
            addPoints(surface, {QCPScatterStyle::ssDisc, categoryColour(5), size}),
            addPoints(surface, {QCPScatterStyle::ssSquare, QPen(categoryColour(2), 2), paper, size}),
            addPoints(surface, {QCPScatterStyle::ssTriangle, QPen(categoryColour(4), 2), paper, size * 1.2})};
        for (std::size_t i = 0; i < series.size(); ++i) {
            series.at(i)->setName(legendEntries().at(static_cast<qsizetype>(i)));
            series.at(i)->addToLegend(surface.legend);
        }
        const auto mark = [&surface](QCPGraph& points, const bench::Estimate& time, double height) {
            points.addData(time.median, height);
            addWhisker(surface, {time.low, height}, {time.high, height}, surface.ink);
        };
        for (const MappedScheme& scheme : m_schemes) {
            if (scheme.signing) {
                mark(*series[0], *scheme.signing, scheme.height);
            }
            if (scheme.verifying) {
                mark(*series.at(scheme.needsSigner() ? 2 : 1), *scheme.verifying, scheme.height);
            }
        }
        setTimeAxis(*surface.plot.xAxis, times());
        setLabelAxis(*surface.plot.yAxis, &MappedScheme::lengthLabel);
        setLabelAxis(*surface.plot.yAxis2, &MappedScheme::securityLabel);
        surface.plot.yAxis->grid()->setVisible(true);
        surface.plot.yAxis->setLabel(Tr::tr("signature length"));
        surface.plot.yAxis2->setLabel(Tr::tr("security today"));
    }

    QString detailsAt(QPoint point, const QCustomPlot& plot) const override
    {
        const auto nearest = std::ranges::min_element(m_schemes, {}, [&](const MappedScheme& scheme) {
            return std::abs(plot.yAxis->coordToPixel(scheme.height) - point.y());
        });
        const auto text = [](std::optional<bench::Estimate> time) {
            return time ? durationText(time->median) : u"…"_s;
        };
        return nearest == m_schemes.end()
                   ? QString()
                   : Tr::tr("%1\nsign: %2\nverify: %3")
                         .arg(nearest->lengthLabel(), text(nearest->signing), text(nearest->verifying));
    }

private:
    static constexpr double lineGap = 0.5;

    QCPRange heights() const
    {
        return m_schemes.empty() ? QCPRange(4, 11)
                                 : QCPRange(m_schemes.front().height - lineGap, m_schemes.back().height + lineGap);
    }

    QCPRange times() const
    {
        QCPRange range(1e4, 1e7);
        for (const MappedScheme& scheme : m_schemes) {
            for (const std::optional<bench::Estimate>& time : {scheme.signing, scheme.verifying}) {
                range.expand(time ? QCPRange(time->low / 1.4, time->high * 1.4) : range);
            }
        }
        return range;
    }

    void setLabelAxis(QCPAxis& axis, QString (MappedScheme::*label)() const) const
    {
        const auto labels = QSharedPointer<QCPAxisTickerText>::create();
        for (const MappedScheme& scheme : m_schemes) {
            labels->addTick(scheme.height, (scheme.*label)());
        }
        axis.setVisible(true);
        axis.setScaleType(QCPAxis::stLinear);
        axis.setTicker(labels);
        axis.setRange(heights());
        axis.setRangeReversed(false);
        axis.setTickLength(0);
        axis.setLabel({});
    }

    std::vector<MappedScheme> m_schemes;
    QString m_method;
    bool m_annotated;
};

} // namespace

ChartPtr schemeMapChart(const Results& run, bool annotated)
{
    return std::make_shared<SchemeMapChart>(run, annotated);
}

} // namespace movalab
