#include "gui/widgets/stage/stage.h"

#include "gui/widgets/appearance.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/stage/stage_part.h"
#include "render/stage/exchange_painter.h"
#include "render/stage/page_painter.h"
#include "render/stage/words_painter.h"
#include "render/stage/working_painter.h"

#include <QEvent>

namespace movalab {

Stage::Stage(stage::RequestHandler onRequest)
    : m_onRequest(std::move(onRequest)),
      m_headline(addPart(Tr::tr("Step"), stage::paintHeadline)),
      m_exchange(addPart(Tr::tr("The exchange"), stage::paintExchange)),
      m_working(addPart(Tr::tr("Working"),
                        [](const stage::Painting& painting, const QRectF& box, const stage::StepView& stepView) {
                            stage::paintWorking(painting, box, stepView.working);
                        })),
      m_side(addPart(Tr::tr("Verdict"),
                     [this](const stage::Painting& painting, const QRectF& box, const stage::StepView& stepView) {
                         if (const std::optional<std::size_t> question = shownSideQuestion()) {
                             stage::paintSideQuestion(painting, box, stepView, *question);
                         } else if (stepView.stamp) {
                             stage::paintStamp(painting, box, stepView);
                         }
                     }))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_repaintDelay.setSingleShot(true);
    m_repaintDelay.setInterval(std::chrono::milliseconds(120));
    connect(&m_repaintDelay, &QTimer::timeout, this, [this] { setUpdatesEnabled(true); });
}

StagePart* Stage::addPart(const QString& name, const PartPainter& paint)
{
    const auto painter = [this, paint](Canvas& canvas, const QRectF& box) {
        if (m_stepView) {
            paint({canvas, std::bind_front(&Stage::handle, this), m_motion.progress()}, box, *m_stepView);
        }
    };
    return new StagePart(name, painter, this);
}

void Stage::showStep(const stage::StepView& stepView, bool moves)
{
    m_stepView = stepView;
    m_askedQuestion.reset();
    if (m_form) {
        std::exchange(m_form, nullptr)->hide();
    }
    if (moves) {
        m_motion.start();
    } else {
        m_motion.finish();
    }
    for (StagePart* part : {m_exchange, m_working}) {
        part->setLetterOrigins(stepView.letterOrigins);
    }
    setUpdatesEnabled(true);
    refresh();
}

void Stage::showForm(QWidget* form, FormPlace place)
{
    m_form = form;
    m_formPlace = place;
    if (form->parentWidget() != this) {
        form->setParent(this);
    }
    form->show();
    arrange();
}

void Stage::clear()
{
    setUpdatesEnabled(false);
    m_repaintDelay.start();
    m_stepView.reset();
    for (StagePart* part : {m_headline, m_exchange, m_working, m_side}) {
        part->contentChanged();
    }
}

void Stage::setGlossaryTopic(const QString& topic)
{
    for (StagePart* part : {m_exchange, m_working}) {
        part->setGlossaryTopic(topic);
    }
}

void Stage::setExplains(bool explains)
{
    m_explains = explains;
    m_askedQuestion.reset();
    refresh();
}

void Stage::toggleSideQuestion()
{
    m_explains = !shownSideQuestion();
    m_askedQuestion = m_explains ? std::optional<std::size_t>(0) : std::nullopt;
    refresh();
}

std::optional<std::size_t> Stage::shownSideQuestion() const
{
    if (!m_stepView || m_askedQuestion) {
        return m_askedQuestion;
    }
    return m_explains && !m_stepView->stamp ? std::optional<std::size_t>(0) : std::nullopt;
}

bool Stage::hasSideColumn() const
{
    if (m_form) {
        return m_formPlace == FormPlace::SideColumn;
    }
    return shownSideQuestion() || (m_stepView && m_stepView->stamp);
}

void Stage::handle(const stage::Request& request)
{
    using Kind = stage::Request::Kind;
    if (request.kind == Kind::ShowSideQuestion || request.kind == Kind::ShowStamp) {
        m_askedQuestion = request.kind == Kind::ShowStamp ? std::nullopt : std::optional(request.index);
        refresh();
    } else {
        m_onRequest(request);
    }
}

void Stage::refresh()
{
    const std::optional<std::size_t> question = shownSideQuestion();
    m_side->setAccessibleName(m_stepView && question ? m_stepView->sideQuestions.at(*question).question
                                                     : Tr::tr("Verdict"));
    arrange();
    for (StagePart* part : {m_headline, m_exchange, m_working, m_side}) {
        part->contentChanged();
    }
}

stage::StageLayout Stage::currentLayout() const
{
    stage::StageLayout layout(rect(), hasSideColumn());
    if (m_form) {
        // A form has the window's own type, and takes room from the exchange if the lower card is too low for it.
        const QRectF& place = m_formPlace == FormPlace::SideColumn ? layout.side : layout.working;
        const int needed = std::max(m_form->heightForWidth(qRound(place.width())), m_form->minimumSizeHint().height());
        const double missing = std::clamp(needed - place.height(), 0.0, layout.exchange.height() / 2);
        layout.exchange.adjust(0, 0, 0, -missing);
        for (QRectF* part : {&layout.lower, &layout.working, &layout.side}) {
            part->adjust(0, -missing, 0, 0);
        }
    }
    return layout;
}

void Stage::arrange()
{
    const stage::StageLayout layout = currentLayout();
    const double exchangeShare = layout.exchange.height() / stage::StageLayout(rect(), false).exchange.height();
    m_headline->place(layout.headline, layout.scale);
    m_exchange->place(layout.exchange, layout.scale * exchangeShare);
    m_working->place(layout.working, layout.scale);
    m_side->place(layout.side, layout.scale);
    m_working->setVisible(!m_form || m_formPlace == FormPlace::SideColumn);
    m_side->setVisible(!m_form && hasSideColumn());
    if (m_form) {
        m_form->setGeometry((m_formPlace == FormPlace::SideColumn ? layout.side : layout.working).toRect());
    }
    update();
}

QSize Stage::minimumSizeHint() const
{
    return {em(this, 18), em(this, 24)};
}

bool Stage::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        arrange();
    }
    return QWidget::event(event);
}

void Stage::paintEvent(QPaintEvent* /*event*/)
{
    if (m_stepView) {
        QPainter painter(this);
        Canvas canvas(painter, colours());
        stage::paintLowerCard(canvas, currentLayout(), hasSideColumn() && (m_form || shownSideQuestion()));
    }
}

} // namespace movalab
