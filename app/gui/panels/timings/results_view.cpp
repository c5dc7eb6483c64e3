#include "gui/panels/timings/results_view.h"

#include "gui/panels/timings/findings_view.h"
#include "gui/widgets/drawings/chart_view.h"
#include "gui/widgets/spacing.h"
#include "teaching/charts/timing_charts.h"
#include "text/markup_pieces.h"
#include "text/results/case_names.h"
#include "text/results/method_text.h"
#include "text/results/results_table.h"
#include "workflow/timing/experiment_text.h"

#include <QAbstractItemView>

namespace movalab {
namespace {

Markup tableMarkup(const ChartOptions& options)
{
    using namespace markup;
    const TextTable results = resultsTable(options, CaseNaming::ByName).withoutEmptyColumns();
    if (results.rowCount() == 0) {
        return paragraph(muted(Tr::tr("Nothing has been measured yet.")));
    }
    Markup rows;
    for (const QStringList& cells : results.rows()) {
        const bool isHeading = rows.isEmpty();
        Markup row;
        for (const QString& text : cells) {
            row += cell(isHeading ? bold(escaped(text)) : escaped(text),
                        &text == &cells.first() ? u"style=\"white-space: pre\""_html
                                                : u"align=\"right\" style=\"white-space: pre\""_html);
        }
        rows += tableRow(row);
    }
    return table(rows) +
           paragraph(muted(escaped((results.footnotes() << methodText(options.runs.front())).join(u' '))));
}

} // namespace

ResultsView::ResultsView(QWidget* notice)
    : m_notice(notice),
      m_kind(new QComboBox),
      m_baseline(new QComboBox),
      m_chart(new ChartView(std::bind_front(&ResultsView::toggleRow, this))),
      m_table(new RichView(Tr::tr("Table of timings"), RichView::Height::Scrolling, "small")),
      m_findings(new FindingsView),
      m_summaryRemark(textLabel({}))
{
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_baseline->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_baseline->setMinimumContentsLength(15);
    labelled(Tr::tr("View"), m_kind)->setParent(this);
    labelled(Tr::tr("Relative to"), m_baseline)->setParent(this);
    QFrame* frame = card(column({{m_chart, 1}, {m_table, 1}}));
    setZoomedMargins(frame->layout(), {5, 5, 5, 5});
    m_remarks = column({notice, textLabel(m_findings->accessibleName(), "caption"), {m_findings, 1}});
    QFrame* remarks = card(m_remarks);
    for (QFrame* part : {frame, remarks}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_whole = column({columnsOrStack(46, {{frame, 14}, {remarks, 5}})});
    m_whole->setStretch(0, 1);
    m_whole->addWidget(m_summaryRemark);
    m_summaryRemark->setAccessibleName(m_findings->accessibleName());
    setLayout(m_whole);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ResultsView::display);
    connect(m_baseline, &QComboBox::activated, this, &ResultsView::display);
}

void ResultsView::setRuns(std::vector<Results> runs, QStringList hiddenCases)
{
    m_options.runs = std::move(runs);
    m_options.hiddenCases.clear();
    const RunsShape shape{m_options.experiment(), m_options.sweepsSize() || m_options.sweepsOrder(),
                          m_options.runs.size() > 1};
    m_options.hiddenCases = std::move(hiddenCases);
    offerBaselines();
    if (std::exchange(m_shape, shape) != shape) {
        offerViews(m_options.kind == ChartKind::Table ? ChartKind::Table : m_options.usualKind());
    }
    display();
}

void ResultsView::showUsualView()
{
    offerViews(m_options.usualKind());
    display();
}

void ResultsView::showNextView()
{
    m_kind->setCurrentIndex((m_kind->currentIndex() + 1) % m_kind->count());
}

void ResultsView::toggleRow(const QString& kind)
{
    if (!m_options.openedKinds.removeOne(kind)) {
        m_options.openedKinds << kind;
    }
    display();
}

void ResultsView::toggleAllRows()
{
    QStringList all;
    for (const Measurement& row : m_options.runs.front().measurements) {
        all << row.caseId.section(u'/', 0, 0);
    }
    all.removeDuplicates();
    m_options.openedKinds = m_options.openedKinds.isEmpty() ? all : QStringList();
    display();
}

void ResultsView::setShowsFindings(bool shows)
{
    m_showsFindings = shows;
    arrangeFindings();
}

void ResultsView::arrangeFindings()
{
    // The summary has its finding as its title and needs the whole width, so it gets only a remark below it.
    const bool isSummary = m_options.kind == ChartKind::Summary;
    const bool shows = m_showsFindings && !isSummary;
    m_summaryRemark->setVisible(m_showsFindings && isSummary);
    m_findings->parentWidget()->setVisible(shows);
    (shows ? m_whole : m_remarks)->removeWidget(m_notice);
    if (QBoxLayout* home = shows ? m_remarks : m_whole; home->indexOf(m_notice) < 0) {
        const bool isHidden = m_notice->isHidden();
        home->insertWidget(0, m_notice);
        m_notice->setHidden(isHidden);
    }
}

void ResultsView::setPaintsTable(bool paints)
{
    m_paintsTable = paints;
    display();
}

void ResultsView::offerViews(ChartKind chosen)
{
    const QSignalBlocker quiet(m_kind);
    m_kind->clear();
    for (const auto& [kind, name] : {std::pair(ChartKind::Summary, Tr::tr("Summary")),
                                     {ChartKind::OwnFigure, Tr::tr("Figure")},
                                     {ChartKind::Dots, Tr::tr("All cases")},
                                     {ChartKind::Bars, Tr::tr("Bars")},
                                     {ChartKind::Scaling, Tr::tr("Scaling")},
                                     {ChartKind::Distribution, Tr::tr("Distribution")},
                                     {ChartKind::Table, Tr::tr("Table")}}) {
        if (m_options.offers(kind)) {
            m_kind->addItem(name, QVariant::fromValue(kind));
        }
    }
    m_kind->setCurrentIndex(m_kind->findData(QVariant::fromValue(chosen)));
}

void ResultsView::offerBaselines()
{
    QStringList ids{QString()};
    std::ranges::transform(m_options.runs.front().measurements, std::back_inserter(ids), &Measurement::caseId);
    ids.removeDuplicates();
    if (ids != m_baselineIds) {
        m_baselineIds = ids;
        m_baseline->clear();
        for (const QString& id : std::as_const(ids)) {
            m_baseline->addItem(id.isEmpty() ? Tr::tr("nothing") : caseName(m_options.experiment(), id).whole());
        }
        m_baseline->view()->setMinimumWidth(m_baseline->view()->sizeHintForColumn(0) + em(this, 2));
        m_baseline->setCurrentIndex(static_cast<int>(std::max<qsizetype>(ids.indexOf(m_options.relativeTo), 0)));
    }
}

void ResultsView::display()
{
    m_options.kind = m_kind->currentData().value<ChartKind>();
    m_options.relativeTo = m_baselineIds.value(m_baseline->currentIndex());
    const bool asText = m_options.kind == ChartKind::Table && !m_paintsTable;
    m_chart->setVisible(!asText);
    m_table->setVisible(asText);
    if (asText) {
        m_table->setMarkup(tableMarkup(m_options));
    } else {
        m_chart->setChart(chart::timingChart(m_options));
    }
    displayFindings();
}

void ResultsView::displayFindings()
{
    QList<Markup> lines;
    for (const Warning& warning : runWarnings(m_options.runs.front())) {
        lines << markup::bold(markup::escaped(warning.text));
    }
    if (m_options.kind == ChartKind::Scaling && !m_shape.sweeps) {
        lines << markup::bold(Tr::tr("Scaling needs several sizes. Type them under Sizes, such as 512, 1024, 2048."));
    }
    lines << markup::escaped(experimentText(m_options.experiment()).toNotice);
    std::ranges::transform(findingsOf(m_options, CaseNaming::ByName), std::back_inserter(lines), markup::escaped);
    m_findings->setFindings(lines);
    m_summaryRemark->setText(Tr::tr("Further left is faster. Click a row to see all its cases.") + u' ' +
                             experimentText(m_options.experiment()).toNotice);
    arrangeFindings();
}

} // namespace movalab
