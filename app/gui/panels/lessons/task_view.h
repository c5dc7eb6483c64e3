#pragma once

#include "teaching/lessons/attempt.h"

#include <QWidget>

class QFrame;
class QLabel;
class QLineEdit;
class QPushButton;

namespace movalab {

class ChoiceButton;
class RichView;

/// A page's task: its question or action, the means to answer, and what the page says to the answer.
class TaskView : public QWidget {
    Q_OBJECT

public:
    TaskView(const lesson::Task& task, bool hasDrawnNumbers, const char* textRole);

    void showAttempt(const lesson::Attempt& attempt);
    /// Says why a typed text was not taken as an answer.
    void showSlip(const QString& reason);
    /// Takes away the field and the buttons, which are of no use on a slide.
    void hideControls();
    /// Puts the cursor into the field for the answer. Returns false if there is none to type in.
    bool focusField();

signals:
    /// A choice's letter, or a typed text.
    void answered(const QString& given);
    void hintWanted();
    void anotherTryWanted();

private:
    [[nodiscard]] QLayout* makeChoices(const char* textRole);
    [[nodiscard]] QWidget* makeField(const char* textRole);
    void showFeedback(const lesson::Feedback& feedback);

    lesson::Task m_task;
    bool m_hasDrawnNumbers;
    std::vector<ChoiceButton*> m_choices;
    QLineEdit* m_field = nullptr;
    QWidget* m_fieldRow;
    QPushButton* m_hint;
    QPushButton* m_again;
    RichView* m_feedback;
    QFrame* m_feedbackCard;
};

} // namespace movalab
