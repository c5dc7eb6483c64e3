#include "gui/widgets/stage/step_bar.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/step_controls.h"
#include "render/stage/words_painter.h"

#include <QEvent>

namespace movalab {
namespace {

/// The least room in which the nine names have their normal size, in the painters' units.
constexpr QSizeF stepBarSize{610, 45};

} // namespace

StepBar::StepBar(stage::RequestHandler onRequest) : CanvasView(Tr::tr("Steps")), m_onRequest(std::move(onRequest))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void StepBar::setSteps(const std::vector<stage::StepLabel>& steps)
{
    m_steps = steps;
    contentChanged();
}

QSize StepBar::sizeHint() const
{
    return {em(this, 40), em(this, 3)};
}

bool StepBar::event(QEvent* event)
{
    if (event->type() == QEvent::ParentChange) {
        if (const auto* controls = qobject_cast<StepControls*>(parentWidget())) {
            connect(controls, &StepControls::lockChanged, this, [this, controls] {
                m_lockedBeyond = controls->lockedBeyond();
                contentChanged();
            });
        }
    }
    return CanvasView::event(event);
}

void StepBar::drawWidget(Canvas& canvas) const
{
    const double scale = std::min(width() / stepBarSize.width(), height() / stepBarSize.height());
    if (!m_steps.empty() && scale > 0) {
        stage::paintScaled(canvas, rect(), scale, [&](const QRectF& box) {
            stage::paintStepBar({canvas, m_onRequest}, box, m_steps, m_lockedBeyond);
        });
    }
}

} // namespace movalab
