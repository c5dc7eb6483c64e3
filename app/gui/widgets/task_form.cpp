#include "gui/widgets/task_form.h"

#include "common/typed_numbers.h"
#include "gui/widgets/drawings/formula_view.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/notice.h"
#include "text/formula/builders.h"

namespace movalab {

TaskForm::TaskForm()
    : m_holder(column({})),
      m_check(button(Tr::tr("Check &my work"), "primary")),
      m_feedback(new Notice(Tr::tr("Feedback"))),
      m_hint(new FormulaView(Tr::tr("Hint text"), FormulaView::proseScale))
{
    QPushButton* hint = button(Tr::tr("H&int"));
    QPushButton* giveUp = button(Tr::tr("Sho&w me"));
    setLayout(column(
        {m_holder, columnsOrStack(36, {row({m_check, hint, omitInLesson(giveUp), {}}), {m_feedback, 100}}), m_hint}));
    connect(m_check, &QPushButton::clicked, this, &TaskForm::check);
    connect(hint, &QPushButton::clicked, this, &TaskForm::showHint);
    connect(giveUp, &QPushButton::clicked, this, &TaskForm::givenUp);
}

void TaskForm::setTask(const Task& task)
{
    if (m_task) {
        m_task->hide();
        m_task->deleteLater(); // one of its fields may be the caller
    }
    m_fields.clear();
    auto* prompt = new FormulaView(task.title, FormulaView::proseScale);
    prompt->setLines({task.prompt});
    QWidgetList stops{prompt};
    QWidget* fields = wrappingRow({});
    for (const Blank& blank : task.blanks) {
        QLineEdit* edit = lineField(4.5, 30);
        fields->layout()->addWidget(labelled(blank.label, edit));
        connect(edit, &QLineEdit::returnPressed, this, &TaskForm::check);
        connect(edit, &QLineEdit::textEdited, this, [this, edit] {
            m_feedback->clear();
            setRole(edit, "");
        });
        stops << edit;
        m_fields.push_back({blank, edit});
    }
    m_holder->addWidget(m_task = new QWidget);
    m_task->setLayout(column({prompt, fields}));
    m_task->layout()->setSpacing(3);
    putTabStopsBefore(m_check, stops);
    setFirstStop(this, m_fields.front().edit);
    m_feedback->clear();
    m_hint->hide();
}

const TaskForm::Field* TaskForm::firstWrongField() const
{
    const auto wrong = std::ranges::find_if(m_fields, [](const Field& field) {
        try {
            return !field.blank.accepts(typedInteger(field.blank.label, field.edit->text()));
        } catch (const UserError&) {
            return true;
        }
    });
    return wrong == m_fields.end() ? nullptr : &*wrong;
}

void TaskForm::check()
{
    m_hint->hide();
    const Field* wrong = firstWrongField();
    if (!wrong) {
        m_feedback->showMessage(Tone::Good, Tr::tr("Every step is right."));
        emit solved();
        return;
    }
    wrong->edit->setFocus();
    wrong->edit->selectAll();
    const QString start = wrong == m_fields.data() ? QString() : Tr::tr("Right so far.") + u' ';
    if (wrong->edit->text().trimmed().isEmpty()) {
        m_feedback->showMessage(Tone::Info, start + Tr::tr("The next step is %1.").arg(wrong->blank.label));
        return;
    }
    setRole(wrong->edit, "altered");
    m_feedback->attempt([wrong] {
        const ZZ typed = typedInteger(wrong->blank.label, wrong->edit->text());
        throw UserError(wrong->blank.mixUpBehind(typed).value_or(
            Tr::tr("The first wrong step is %1: it is not %2.").arg(wrong->blank.label, decimal(typed))));
    });
}

void TaskForm::showHint()
{
    if (const Field* open = firstWrongField()) {
        m_hint->setLines(
            {formula::result(formula::words(Tr::tr("Hint for %1: ").arg(open->blank.label))) + open->blank.hint});
        m_hint->show();
        open->edit->setFocus();
    }
}

} // namespace movalab
