#include "report/chart_view.h"

#include <QVBoxLayout>
#include <qcustomplot.h>

#include <array>
#include <cmath>

namespace movalab {
namespace {

class DurationTicker : public QCPAxisTickerLog {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return durationText(tick);
    }
};

/// From a power of ten, so that the axis holds still while samples arrive, to past the longest bar and its label.
QCPRange timeRange(const ChartModel& model)
{
    std::vector<double> logarithms;
    for (const ChartModel::Bar& bar : model.bars) {
        if (bar.time) {
            logarithms.insert(logarithms.end(), {std::log10(bar.time->low), std::log10(bar.time->high)});
        }
    }
    if (logarithms.empty()) {
        return {1e4, 1e8};
    }
    const auto [least, most] = std::ranges::minmax(logarithms);
    const double start = std::floor(least - 0.1);
    const double end = std::ceil(4 * (most + 0.18 * std::max(most - start, 1.0))) / 4;
    return {std::pow(10, start), std::pow(10, std::max(end, start + 1))};
}

} // namespace

QColor categoryColour(std::size_t category)
{
    constexpr std::array<QRgb, 7> colours{0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0xf0e442, 0x0072b2, 0xd55e00};
    return colours.at(category % colours.size());
}

ChartView::ChartView(QWidget* parent)
    : QWidget(parent),
      m_plot(new QCustomPlot(this)),
      m_title(new QCPTextElement(m_plot)),
      m_caption(new QCPTextElement(m_plot))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->plotLayout()->insertRow(0);
    m_plot->plotLayout()->addElement(0, 0, m_title);
    m_plot->plotLayout()->addElement(2, 0, m_caption);
    m_plot->plotLayout()->setMargins({8, 8, 8, 8});
    m_plot->xAxis->setScaleType(QCPAxis::stLogarithmic);
    m_plot->xAxis->setTicker(QSharedPointer<DurationTicker>::create());
    m_plot->xAxis->grid()->setSubGridVisible(true);
    m_plot->yAxis->setRangeReversed(true);
    m_plot->yAxis->setTickLength(0);
    m_plot->yAxis->grid()->setVisible(false);
    restyle();
}

void ChartView::setModel(ChartModel model)
{
    m_model = std::move(model);
    setAccessibleName(m_model.title);
    rebuild();
    updateGeometry();
}

QSize ChartView::minimumSizeHint() const
{
    const int line = fontMetrics().height();
    return {line * 24, line * 7 + static_cast<int>(m_model.bars.size()) * (line + 2)};
}

void ChartView::drawOn(QPaintDevice& device, QSize size)
{
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    painter.setWindow(QRect({}, size));
    m_plot->toPainter(&painter, size.width(), size.height());
}

void ChartView::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) {
        restyle();
    }
}

void ChartView::restyle()
{
    const QColor ink = palette().color(QPalette::Text);
    const auto faded = [&ink](int alpha) { return QColor(ink.red(), ink.green(), ink.blue(), alpha); };
    const auto scaled = [this](double factor) {
        QFont other = font();
        other.setPixelSize(qRound(QFontInfo(font()).pixelSize() * factor));
        return other;
    };
    m_plot->setBackground(palette().base());
    QFont heading = scaled(1.2);
    heading.setBold(true);
    m_title->setFont(heading);
    m_title->setTextColor(ink);
    m_caption->setFont(scaled(0.87));
    m_caption->setTextColor(ink);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setTickLabelFont(font());
        axis->setLabelFont(font());
        axis->setTickLabelColor(ink);
        axis->setLabelColor(ink);
        axis->setBasePen(ink);
        axis->setTickPen(ink);
        axis->setSubTickPen(ink);
    }
    m_plot->xAxis->grid()->setPen(faded(70));
    m_plot->xAxis->grid()->setSubGridPen(faded(20));
    rebuild();
}

void ChartView::rebuild()
{
    m_plot->clearItems();
    m_plot->clearPlottables();
    m_title->setText(m_model.title);
    m_caption->setText(m_model.caption.isEmpty() ? u" "_s : m_model.caption);
    const QCPRange range = timeRange(m_model);
    m_plot->xAxis->setRange(range);
    m_plot->xAxis->setLabel(m_model.axisLabel);

    const auto labels = QSharedPointer<QCPAxisTickerText>::create();
    double position = 0;
    for (const ChartModel::Bar& bar : m_model.bars) {
        labels->addTick(position, bar.label);
        addBar(bar, position, range.lower);
        position += 1;
    }
    m_plot->yAxis->setTicker(labels);
    m_plot->yAxis->setRange(-0.7, position - 0.3);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

// The plot owns whatever is made with it as a parent.
void ChartView::addBar(const ChartModel::Bar& bar, double position, double axisStart)
{
    if (!bar.time) {
        return;
    }
    const auto [median, low, high] = *bar.time;
    const QColor ink = palette().color(QPalette::Text);

    // A rectangle that starts at the axis: QCPBars starts at zero, which SVG, having no clipping, draws over the
    // labels.
    auto* body = new QCPItemRect(m_plot);
    body->topLeft->setCoords(axisStart, position - 0.36);
    body->bottomRight->setCoords(median, position + 0.36);
    body->setPen(Qt::NoPen);
    body->setBrush(categoryColour(bar.group));

    auto* whisker = new QCPItemLine(m_plot);
    whisker->start->setCoords(low, position);
    whisker->end->setCoords(high, position);
    whisker->setPen(QPen(ink, 1.3));
    const QCPLineEnding cap(QCPLineEnding::esBar, fontMetrics().height() * 0.55);
    whisker->setHead(cap);
    whisker->setTail(cap);

    auto* value = new QCPItemText(m_plot);
    value->position->setCoords(high, position);
    value->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    value->setPadding({fontMetrics().height() / 2, 0, 0, 0});
    value->setText(durationText(median));
    value->setFont(font());
    value->setColor(ink);
    value->setClipToAxisRect(false);
}

} // namespace movalab
