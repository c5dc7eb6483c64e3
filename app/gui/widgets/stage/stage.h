#pragma once

#include "gui/widgets/drawings/motion.h"
#include "render/stage/painting.h"
#include "render/stage/stage_layout.h"

#include <QTimer>
#include <QWidget>

namespace movalab {

class StagePart;

/// Shows one step of a run, as large as fits: the headline, the exchange between the parties, and below it the working
/// with a side question or a stamp.
class Stage : public QWidget {
public:
    /// Where a form for the user's own numbers stands.
    enum class FormPlace { WholeCard, SideColumn };

    /// `onRequest` receives the clicks that the stage cannot answer by itself.
    explicit Stage(stage::RequestHandler onRequest);

    /// With `moves`, whatever is new in this step travels or falls into place.
    void showStep(const stage::StepView& stepView, bool moves);
    /// Shows a form in place of a part of the step, until the next step is shown. The stage becomes its parent.
    void showForm(QWidget* form, FormPlace place);
    /// Forgets the step. Its picture stays for a moment, so that a run that is replaced at once does not flicker.
    void clear();
    [[nodiscard]] const std::optional<stage::StepView>& stepView() const { return m_stepView; }

    /// Names the Glossary's heading under which a click looks up a letter. By default it is the first.
    void setGlossaryTopic(const QString& topic);
    /// Whether each step's first side question is shown without being asked for.
    void setExplains(bool explains);
    /// Shows the first side question, or hides whichever is showing.
    void toggleSideQuestion();

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    using PartPainter = std::function<void(const stage::Painting&, const QRectF&, const stage::StepView&)>;

    [[nodiscard]] StagePart* addPart(const QString& name, const PartPainter& paint);
    [[nodiscard]] std::optional<std::size_t> shownSideQuestion() const;
    [[nodiscard]] bool hasSideColumn() const;
    [[nodiscard]] stage::StageLayout currentLayout() const;
    void handle(const stage::Request& request);
    void refresh();
    void arrange();

    stage::RequestHandler m_onRequest;
    std::optional<stage::StepView> m_stepView;
    bool m_explains = true;
    /// The side question that the user has asked for at this step.
    std::optional<std::size_t> m_askedQuestion;
    QWidget* m_form = nullptr;
    FormPlace m_formPlace = FormPlace::WholeCard;
    Motion m_motion{this};
    QTimer m_repaintDelay;
    StagePart* m_headline;
    StagePart* m_exchange;
    StagePart* m_working;
    StagePart* m_side;
};

} // namespace movalab
