#include "gui/panels/timings/results_view.h"

#include "gui/panels/timings/chart_area.h"
#include "gui/panels/timings/findings_view.h"
#include "gui/widgets/spacing.h"
#include "render/charts/chart_view.h"
#include "render/charts/timing_chart.h"
#include "text/markup_pieces.h"
#include "text/results/results_text.h"
#include "workflow/timing/experiment_text.h"

namespace movalab {
namespace {

Markup tableMarkup(const ChartOptions& chartOptions)
{
    using namespace markup;
    const QList<QStringList> results = resultsTable(chartOptions);
    if (results.size() == 1) {
        return paragraph(muted(Tr::tr("Nothing has been measured yet.")));
    }
    Markup rows;
    for (const QStringList& cells : results) {
        const bool isHeading = rows.isEmpty();
        Markup row;
        for (const QString& text : cells) {
            row += cell(isHeading ? bold(escaped(text)) : escaped(text),
                        &text == &cells.first() ? QString() : u"align=\"right\""_html);
        }
        rows += tableRow(row);
    }
    return table(rows) + paragraph(muted(escaped(methodText(chartOptions.runs.front()))));
}

} // namespace

bool hasAnySample(const Results& run)
{
    return std::ranges::any_of(run.measurements, [](const Measurement& row) { return row.sampleCount > 0; });
}

ResultsView::ResultsView(QWidget* notice)
    : m_notice(notice),
      m_kind(new QComboBox),
      m_baseline(new QComboBox),
      m_chart(new ChartView),
      m_table(new RichView(Tr::tr("Table of timings"), RichView::Height::Scrolling, "small")),
      m_findings(new FindingsView)
{
    m_kind->addItem(Tr::tr("Bars"), QVariant::fromValue(ChartKind::Bars));
    m_kind->addItem(Tr::tr("Scaling"), QVariant::fromValue(ChartKind::Scaling));
    m_kind->addItem(Tr::tr("Distribution"), QVariant::fromValue(ChartKind::Distribution));
    m_kind->addItem(Tr::tr("Table"));
    m_baseline->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_baseline->setMinimumContentsLength(13);
    labelled(Tr::tr("View"), m_kind)->setParent(this);
    labelled(Tr::tr("Relative to"), m_baseline)->setParent(this);
    m_chart->setShrinksToFit(true);
    m_chartArea = new ChartArea(m_chart);
    QFrame* frame = card(column({{m_chartArea, 1}, {m_table, 1}}));
    setZoomedMargins(frame->layout(), {5, 5, 5, 5});
    QFrame* remarks = card(column({notice, textLabel(m_findings->accessibleName(), "caption"), {m_findings, 1}}));
    for (QFrame* part : {frame, remarks}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    setLayout(column({columnsOrStack(46, {{frame, 14}, {remarks, 5}})}));
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ResultsView::display);
    connect(m_baseline, &QComboBox::activated, this, &ResultsView::display);
}

void ResultsView::setRuns(std::vector<Results> runs)
{
    m_chartOptions.runs = std::move(runs);
    offerBaselines();
    offerFigure();
    display();
}

void ResultsView::leaveOutFindings()
{
    m_findings->parentWidget()->hide();
    static_cast<QBoxLayout*>(layout())->insertWidget(0, m_notice);
}

void ResultsView::showNextView()
{
    m_kind->setCurrentIndex((m_kind->currentIndex() + 1) % m_kind->count());
}

void ResultsView::offerFigure()
{
    const bench::FigureKind figure = m_chartOptions.figure();
    if (std::exchange(m_figure, figure) == figure) {
        return;
    }
    const QSignalBlocker quiet(m_kind);
    const QVariant own = QVariant::fromValue(ChartKind::OwnFigure);
    m_kind->setCurrentIndex(m_kind->currentData() == own ? 0 : m_kind->currentIndex());
    m_kind->removeItem(m_kind->findData(own));
    if (figure != bench::FigureKind::None) {
        m_kind->addItem(Tr::tr("Figure"), own);
        m_kind->setCurrentIndex(m_chartOptions.usualKind() == ChartKind::OwnFigure ? m_kind->count() - 1
                                                                                   : m_kind->currentIndex());
    }
}

void ResultsView::offerBaselines()
{
    QStringList ids{QString()};
    std::ranges::transform(m_chartOptions.runs.front().measurements, std::back_inserter(ids), &Measurement::caseId);
    ids.removeDuplicates();
    if (ids != m_baselineIds) {
        m_baselineIds = ids;
        m_baseline->clear();
        for (const QString& id : std::as_const(ids)) {
            m_baseline->addItem(id.isEmpty() ? Tr::tr("nothing") : printable(id, 40));
        }
        m_baseline->setCurrentIndex(static_cast<int>(std::max<qsizetype>(ids.indexOf(m_chartOptions.relativeTo), 0)));
    }
}

void ResultsView::display()
{
    const bool asTable = !m_kind->currentData().isValid();
    m_chartOptions.kind = asTable ? ChartKind::Bars : m_kind->currentData().value<ChartKind>();
    m_chartOptions.relativeTo = m_baselineIds.value(m_baseline->currentIndex());
    m_chartArea->setVisible(!asTable);
    m_table->setVisible(asTable);
    if (asTable) {
        m_table->setMarkup(tableMarkup(m_chartOptions));
    } else {
        m_chart->setChart(timingChartOf(m_chartOptions));
        m_chartArea->fitLettering();
    }
    const Results& run = m_chartOptions.runs.front();
    QList<Markup> lines{markup::escaped(experimentText(run.experiment).toNotice)};
    if (m_chartOptions.kind == ChartKind::Scaling && run.hasOneSize()) {
        lines.prepend(
            markup::bold(Tr::tr("Scaling needs several sizes. Type them under Sizes, such as 512, 1024, 2048.")));
    }
    std::ranges::transform(findingsOf(run), std::back_inserter(lines), markup::escaped);
    m_findings->setFindings(lines);
}

} // namespace movalab
