#pragma once

#include "gui/widgets/controls.h"
#include "gui/widgets/panel.h"
#include "teaching/lessons/lesson.h"
#include "teaching/panel_states/panel_state.h"

namespace movalab {

class RichView;

/// Shows a lesson's text and questions, beside the panel that the lesson controls.
class LessonPane : public Panel {
    Q_OBJECT

public:
    LessonPane();

    void start(std::size_t lesson);
    /// Reveals the answer to an open question, and otherwise turns the page.
    void goOn();
    void goBack();

    /// At a high zoom the pane is only as wide as its buttons, to leave room for the panel beside it.
    [[nodiscard]] QSize sizeHint() const override
    {
        return {std::clamp(window()->width() * 2 / 5, em(this, 17.5), em(this, 22)), 0};
    }

signals:
    void panelStateWanted(const movalab::PanelState& panelState);
    void ended();

private:
    [[nodiscard]] const Lesson::Page& page() const { return lessons().at(m_lesson).pages.at(m_page); }
    [[nodiscard]] bool isLastPage() const { return m_page + 1 == lessons().at(m_lesson).pages.size(); }
    void openPage(std::size_t index);
    void answer(std::optional<std::size_t> choice);
    void want(const QJsonObject& panelState);
    void labelGoOn();

    std::size_t m_lesson = 0;
    std::size_t m_page = 0;
    bool m_awaitsAnswer = false;
    QJsonObject m_shown;
    QLabel* m_place;
    QLabel* m_title;
    RichView* m_text;
    RichView* m_question;
    std::array<QPushButton*, 4> m_choices{};
    RichView* m_explanation;
    QFrame* m_explanationCard;
    QPushButton* m_previous;
    QPushButton* m_goOn;
};

} // namespace movalab
