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

void TaskForm::setTasks(const std::vector<Task>& tasks)
{
    if (m_tasks) {
        m_tasks->hide();
        m_tasks->deleteLater(); // one of its fields may be the caller
    }
    m_holder->addWidget(m_tasks = new QWidget);
    QBoxLayout* rows = column({});
    rows->setSpacing(3);
    m_tasks->setLayout(rows);
    m_fields.clear();
    QWidgetList stops;
    for (std::size_t part = 0; part < tasks.size(); ++part) {
        const Task& task = tasks[part];
        const bool isNumbered = tasks.size() > 1;
        auto* prompt = new FormulaView(task.title, FormulaView::proseScale);
        const Formula title = formula::result(formula::words(numberedTitle(task, part) + u' '));
        prompt->setLines({isNumbered ? title + task.prompt : task.prompt});
        stops << prompt;
        QWidget* fields = wrappingRow({});
        for (std::size_t index = 0; index < task.blanks.size(); ++index) {
            const Blank& blank = task.blanks[index];
            const QString name = isNumbered ? u"(%1) %2"_s.arg(blankNumber(part, index), blank.label) : blank.label;
            QLineEdit* edit = lineField(4.5, 30);
            fields->layout()->addWidget(labelled(name, edit));
            connect(edit, &QLineEdit::returnPressed, this, &TaskForm::check);
            connect(edit, &QLineEdit::textEdited, this, [this, edit] {
                m_feedback->clear();
                setRole(edit, "");
            });
            stops << edit;
            m_fields.push_back({name, blank, edit});
        }
        rows->addWidget(prompt);
        rows->addWidget(fields);
    }
    // The fields are made after the buttons, so by default Tab would reach them last.
    QWidget* previous = m_check->previousInFocusChain();
    while ((previous->focusPolicy() & Qt::TabFocus) == 0 || previous->focusProxy()) {
        previous = previous->previousInFocusChain();
    }
    for (QWidget* stop : stops) {
        setTabOrder(std::exchange(previous, stop), stop);
    }
    setFirstStop(this, m_fields.front().edit);
    m_feedback->clear();
    m_hint->hide();
}

const TaskForm::Field* TaskForm::firstWrongField() const
{
    const auto wrong = std::ranges::find_if(m_fields, [](const Field& field) {
        try {
            return !field.blank.accepts(typedInteger(field.name, field.edit->text()));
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
        m_feedback->showMessage(Tone::Info, start + Tr::tr("The next step is %1.").arg(wrong->name));
        return;
    }
    setRole(wrong->edit, "altered");
    m_feedback->attempt([wrong] {
        const ZZ typed = typedInteger(wrong->name, wrong->edit->text());
        throw UserError(wrong->blank.mixUpBehind(typed).value_or(
            Tr::tr("The first wrong step is %1: it is not %2.").arg(wrong->name, decimal(typed))));
    });
}

void TaskForm::showHint()
{
    if (const Field* open = firstWrongField()) {
        m_hint->setLines({formula::result(formula::words(Tr::tr("Hint for %1: ").arg(open->name))) + open->blank.hint});
        m_hint->show();
        open->edit->setFocus();
    }
}

} // namespace movalab
