#include "gui/timings/results_view.h"

#include "gui/widgets/rich_view.h"
#include "report/chart_plotting.h"
#include "report/chart_view.h"
#include "report/markup.h"
#include "report/results_text.h"
#include "workflow/experiment_text.h"

#include <QScrollArea>

namespace movalab {
namespace {

constexpr int tableIndex = 3; // after the kinds of chart

QString tableMarkup(const Presentation& presentation)
{
    using namespace markup;
    QString rows;
    for (const QStringList& cells : resultsTable(presentation)) {
        const bool isHeading = rows.isEmpty();
        rows += u"<tr>"_s;
        for (const QString& text : cells) {
            rows += cell(isHeading ? bold(escaped(text)) : escaped(text),
                         &text == &cells.first() ? QString() : u"align=\"right\""_s);
        }
        rows += u"</tr>"_s;
    }
    return table(rows) + paragraph(muted(escaped(methodText(presentation.runs.front()))));
}

} // namespace

ResultsView::ResultsView()
    : m_kind(new QComboBox),
      m_baseline(new QComboBox),
      m_chart(new ChartView),
      m_table(new RichView(Tr::tr("Table of timings"), RichView::Height::Scrolling, "small")),
      m_findings(new RichView(Tr::tr("What to notice"), RichView::Height::Scrolling, "small"))
{
    m_kind->addItems({Tr::tr("Bars"), Tr::tr("Scaling"), Tr::tr("Distribution"), Tr::tr("Table")});
    m_baseline->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_baseline->setMinimumContentsLength(13);
    labelled(Tr::tr("View"), m_kind)->setParent(this);
    labelled(Tr::tr("Relative to"), m_baseline)->setParent(this);
    setRole(m_chart, "small");
    // A chart with long labels scrolls by itself, so that the controls above it stay in place.
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_chart);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setAccessibleName(Tr::tr("Chart"));
    scroller->setMinimumHeight(300);
    m_chartArea = scroller;
    QFrame* frame = card(column({{scroller, 1}, {m_table, 1}}));
    frame->layout()->setContentsMargins(5, 5, 5, 5);
    setLayout(column({{frame, 100}, {m_findings, 1}}));
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ResultsView::display);
    connect(m_baseline, &QComboBox::activated, this, &ResultsView::display);
}

void ResultsView::setRuns(std::vector<Results> runs)
{
    m_presentation.runs = std::move(runs);
    offerBaselines();
    display();
}

void ResultsView::offerBaselines()
{
    QStringList ids{QString()};
    std::ranges::transform(m_presentation.runs.front().measurements, std::back_inserter(ids), &Measurement::caseId);
    ids.removeDuplicates();
    if (ids != m_baselineIds) {
        m_baselineIds = ids;
        m_baseline->clear();
        for (const QString& id : std::as_const(ids)) {
            m_baseline->addItem(id.isEmpty() ? Tr::tr("nothing") : printable(id, 40));
        }
        m_baseline->setCurrentIndex(static_cast<int>(std::max<qsizetype>(ids.indexOf(m_presentation.relativeTo), 0)));
    }
}

void ResultsView::display()
{
    const bool asTable = m_kind->currentIndex() == tableIndex;
    m_presentation.kind = asTable ? ChartKind::Bars : static_cast<ChartKind>(m_kind->currentIndex());
    m_presentation.relativeTo = m_baselineIds.value(m_baseline->currentIndex());
    m_chartArea->setVisible(!asTable);
    m_table->setVisible(asTable);
    if (asTable) {
        m_table->setMarkup(tableMarkup(m_presentation));
    } else {
        m_chart->setChart(timingChart(chartOf(m_presentation)));
    }
    const Results& run = m_presentation.runs.front();
    QStringList lines{markup::escaped(experimentText(run.experiment).toNotice)};
    std::ranges::transform(findingsOf(run), std::back_inserter(lines), markup::escaped);
    m_findings->setMarkup(lines.join(u"<br>"));
}

} // namespace movalab
