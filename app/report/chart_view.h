#pragma once

#include "report/chart_model.h"

#include <QWidget>

class QCustomPlot;
class QCPTextElement;

namespace movalab {

/// Bars with whiskers on a logarithmic axis. It is the only code that knows the chart library.
/// It takes its colours from its palette and its sizes from its font.
class ChartView : public QWidget {
public:
    explicit ChartView(QWidget* parent = nullptr);

    void setModel(ChartModel model);
    [[nodiscard]] const ChartModel& model() const { return m_model; }

    /// Draws as vectors and live text on any device. Ends its painter before it returns.
    void drawOn(QPaintDevice& device, QSize size);

    /// Room for every label.
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void restyle();
    void rebuild();
    void addBar(const ChartModel::Bar& bar, double position, double axisStart);

    ChartModel m_model;
    QCustomPlot* m_plot;
    QCPTextElement* m_title;
    QCPTextElement* m_caption;
};

/// A colour that stays distinct for the colour-blind, by Okabe and Ito. The colours repeat after seven.
[[nodiscard]] QColor categoryColour(std::size_t category);

} // namespace movalab
