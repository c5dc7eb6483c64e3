#include "gui/panels/lessons/task_view.h"

#include "gui/panels/lessons/choice_button.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panel.h"
#include "gui/widgets/rich_view.h"
#include "gui/widgets/spacing.h"

#include <QAccessible>
#include <QKeyEvent>

namespace movalab {
namespace {

/// While it is empty, it leaves the arrow keys to the presenter, who turns pages with them.
class AnswerField : public QLineEdit {
protected:
    bool event(QEvent* event) override
    {
        const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
        return (!text().isEmpty() || (key != Qt::Key_Left && key != Qt::Key_Right)) && QLineEdit::event(event);
    }
};

} // namespace

TaskView::TaskView(const lesson::Task& task, bool hasDrawnNumbers, const char* textRole)
    : m_task(task),
      m_hasDrawnNumbers(hasDrawnNumbers),
      m_fieldRow(makeField(textRole)),
      m_hint(button(Tr::tr("Hint"), "link")),
      m_again(button(hasDrawnNumbers ? Tr::tr("New numbers") : Tr::tr("Try again"), "link")),
      m_feedback(new RichView(Tr::tr("Explanation"), RichView::Height::OfContent, textRole)),
      m_feedbackCard(card(column({m_feedback})))
{
    const bool isAction = std::holds_alternative<lesson::Goal>(task.solution);
    auto* prompt = new RichView(Tr::tr("Task"), RichView::Height::OfContent, textRole);
    prompt->setProse(task.prompt);
    QLabel* heading = textLabel(isAction ? Tr::tr("Do this on the left") : Tr::tr("Question"), "taskCaption");
    QBoxLayout* content = column({row({{heading, 1}, m_hint, m_again}), prompt, makeChoices(textRole), m_fieldRow});
    content->setSpacing(zoomed(3));
    QFrame* taskCard = card(content);
    for (QFrame* each : {taskCard, m_feedbackCard}) {
        setZoomedMargins(each->layout(), {9, 4, 9, 7});
    }
    setLayout(column({taskCard, m_feedbackCard}));
    layout()->setSpacing(zoomed(6));
    m_feedbackCard->hide();
    connect(m_hint, &QPushButton::clicked, this, &TaskView::hintWanted);
    connect(m_again, &QPushButton::clicked, this, &TaskView::anotherTryWanted);
}

QLayout* TaskView::makeChoices(const char* textRole)
{
    QBoxLayout* list = column({});
    list->setSpacing(zoomed(4));
    const auto* choices = std::get_if<lesson::Choices>(&m_task.solution);
    for (std::size_t index = 0; choices && index < choices->size(); ++index) {
        const QString letter = lesson::choiceLetter(index);
        ChoiceButton* choice = m_choices.emplace_back(new ChoiceButton(letter, choices->at(index).text, textRole));
        choice->setShortcut(letter);
        list->addWidget(choice);
        connect(choice, &QPushButton::clicked, this, [this, letter] { emit answered(letter); });
    }
    return list;
}

QWidget* TaskView::makeField(const char* textRole)
{
    auto* holder = new QWidget;
    if (std::holds_alternative<lesson::TypedAnswer>(m_task.solution)) {
        m_field = new AnswerField;
        m_field->setMaxLength(200);
        m_field->setAccessibleName(Tr::tr("Your answer"));
        m_field->setPlaceholderText(Tr::tr("Your answer"));
        setRole(m_field, textRole);
        QPushButton* check = button(Tr::tr("Check", "an answer"), "primary");
        check->setAccessibleName(Tr::tr("Check my answer"));
        holder->setLayout(row({{m_field, 1}, check}));
        connect(check, &QPushButton::clicked, this, [this] { emit answered(m_field->text()); });
        connect(m_field, &QLineEdit::returnPressed, check, &QPushButton::click);
    }
    return holder;
}

void TaskView::showAttempt(const lesson::Attempt& attempt)
{
    const bool isOver = lesson::isOver(m_task, attempt);
    for (std::size_t index = 0; index < m_choices.size(); ++index) {
        const bool showsAsRight = isOver && std::get<lesson::Choices>(m_task.solution).at(index).isRight;
        const bool wasPicked = attempt.answers.contains(lesson::choiceLetter(index));
        if (showsAsRight || wasPicked) {
            m_choices[index]->setMark(showsAsRight ? ChoiceButton::Mark::Right : ChoiceButton::Mark::Wrong);
        } else if (isOver) {
            m_choices[index]->hide();
        }
    }
    m_fieldRow->setVisible(m_field && !(isOver && attempt.answers.isEmpty()));
    m_fieldRow->setEnabled(!isOver);
    if (m_field && !attempt.answers.isEmpty()) {
        m_field->setText(attempt.answers.last());
    }
    m_hint->setVisible(!isOver && !m_task.hint.isEmpty() && !attempt.hasAskedForHint && attempt.answers.isEmpty());
    m_again->setVisible(isOver || (m_hasDrawnNumbers && !m_hint->isVisibleTo(this)));
    showFeedback(lesson::feedbackOn(m_task, attempt));
}

void TaskView::showSlip(const QString& reason)
{
    showFeedback({Tone::Caution, Prose::strong(reason)});
}

void TaskView::showFeedback(const lesson::Feedback& feedback)
{
    static const QMap<Tone, const char*> roles{{Tone::Good, "good"}, {Tone::Caution, "caution"}};
    setRole(m_feedbackCard, roles.value(feedback.tone, "info"));
    m_feedback->setProse(feedback.text);
    m_feedbackCard->setVisible(!feedback.text.isEmpty());
    if (m_feedbackCard->isVisible()) {
        reveal(m_feedbackCard);
        QAccessibleEvent alert(m_feedback, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void TaskView::hideControls()
{
    for (QWidget* control : QWidgetList{m_fieldRow, m_hint, m_again}) {
        control->hide();
    }
}

bool TaskView::focusField()
{
    const bool canType = m_field && m_field->isEnabled();
    if (canType) {
        m_field->setFocus();
        m_field->selectAll();
    }
    return canType;
}

} // namespace movalab
