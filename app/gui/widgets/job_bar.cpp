#include "gui/widgets/job_bar.h"

#include "gui/widgets/controls.h"

#include <QProgressBar>

namespace movalab {

JobBar::JobBar(Job& job, const QString& cancelText)
{
    auto* bar = new QProgressBar;
    bar->setAccessibleName(Tr::tr("Progress"));
    bar->setTextVisible(false);
    QPushButton* cancel = button(cancelText);
    setLayout(row({{bar, 1}, cancel}));
    hide();

    m_refresh.setInterval(100);
    connect(cancel, &QPushButton::clicked, &job, &Job::cancel);
    connect(&m_refresh, &QTimer::timeout, &job, [this, bar, &job] {
        const std::optional<double> fraction = job.fraction();
        bar->setRange(0, fraction ? 1000 : 0); // an empty range shows a busy bar
        bar->setValue(qRound(fraction.value_or(0) * 1000));
        show();
    });
    connect(&job, &Job::runningChanged, this, [this](bool running) {
        if (running) {
            m_refresh.start();
        } else {
            m_refresh.stop();
            hide();
        }
    });
}

} // namespace movalab
