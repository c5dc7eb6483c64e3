#pragma once

#include "gui/widgets/drawings/canvas_view.h"
#include "render/stage/painting.h"

namespace movalab {

/// The steps of a run as a row of named dots. A click on one asks for that step. Inside StepControls, the steps that
/// these have locked cannot be clicked.
class StepBar : public CanvasView {
public:
    explicit StepBar(stage::RequestHandler onRequest);

    void setSteps(const std::vector<stage::StepLabel>& steps);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void drawWidget(Canvas& canvas) const override;

private:
    stage::RequestHandler m_onRequest;
    std::vector<stage::StepLabel> m_steps;
    std::optional<std::size_t> m_lockedBeyond;
};

} // namespace movalab
