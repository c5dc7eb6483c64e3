#include "gui/panels/homework/practice_page.h"

#include "gui/widgets/drawings/formula_view.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/panel.h"
#include "teaching/homework/exercises/exercises.h"
#include "text/formula/builders.h"
#include "text/formula/latex_reader.h"

namespace movalab::homework {

PracticePage::PracticePage()
    : m_exercise(new QComboBox),
      m_kind(kindBox()),
      m_check(button(Tr::tr("Check &my work"), "primary")),
      m_showMe(button(Tr::tr("Sho&w me"), "tab")),
      m_view(new WorksheetView(m_check)),
      m_feedback(new Notice(Tr::tr("Feedback"))),
      m_hint(new FormulaView(Tr::tr("Hint text"), FormulaView::proseScale))
{
    for (const Exercise& exercise : exercises()) {
        if (exercise.id != classicExerciseId) {
            m_exercise->addItem(exercise.title, exercise.id);
        }
    }
    QPushButton* again = button(Tr::tr("&New problem"));
    QPushButton* hint = button(Tr::tr("H&int"));
    m_showMe->setCheckable(true);
    setLayout(column({hideWhenPresenting(wrappingRow(
                          {labelled(Tr::tr("Exercise"), m_exercise), labelled(Tr::tr("Kind"), m_kind), again})),
                      {m_view, 1},
                      m_hint,
                      columnsOrStack(36, {row({m_check, hint, m_showMe, {}}), {m_feedback, 100}})}));
    connect(m_exercise, &QComboBox::activated, this, &PracticePage::drawProblem);
    connect(m_kind, &QComboBox::activated, this, &PracticePage::drawProblem);
    connect(again, &QPushButton::clicked, this, &PracticePage::drawProblem);
    connect(m_check, &QPushButton::clicked, this, &PracticePage::check);
    connect(hint, &QPushButton::clicked, this, &PracticePage::showHint);
    connect(m_showMe, &QPushButton::toggled, m_view, &WorksheetView::showWorking);
    connect(m_view, &WorksheetView::enterPressed, this, &PracticePage::goOnFrom);
    connect(m_view, &WorksheetView::edited, this, [this](qsizetype index) {
        m_feedback->clear();
        setRole(m_view->fields()[index].edit, "");
        showTicks();
    });
}

void PracticePage::showEvent(QShowEvent* event)
{
    if (m_worksheet.parts.isEmpty()) {
        drawProblem();
    }
    QWidget::showEvent(event);
}

void PracticePage::drawProblem()
{
    const Exercise& exercise = exerciseNamed(m_exercise->currentData().toString());
    m_kind->setEnabled(exercise.needsMovaKey);
    m_worksheet = drawWorksheet(exercise, registry::kindNamed(chosenId(m_kind)), systemRandom());
    m_view->setWorksheets({m_worksheet});
    m_showMe->setChecked(false);
    m_feedback->clear();
    m_hint->hide();
}

QList<Mark> PracticePage::marks() const
{
    QStringList typed;
    for (const WorksheetView::Field& field : m_view->fields()) {
        typed << field.edit->text();
    }
    return marksOf(m_worksheet.rules(), typed);
}

qsizetype PracticePage::showTicks()
{
    QList<bool> areRight;
    for (const Mark mark : marks()) {
        areRight << (mark == Mark::Right);
    }
    m_view->showTicks(areRight, Tr::tr("Right"));
    return areRight.indexOf(false);
}

void PracticePage::check()
{
    m_hint->hide();
    const qsizetype open = showTicks();
    if (open < 0) {
        m_feedback->showMessage(Tone::Good, Tr::tr("Every step is right."));
        return;
    }
    const WorksheetView::Field& field = m_view->fields()[open];
    const QString typed = field.edit->text().trimmed();
    m_view->focusField(open);
    if (typed.isEmpty()) {
        m_feedback->showMessage(
            Tone::Info, (open == 0 ? Tr::tr("The next step is %1.") : Tr::tr("Right so far. The next step is %1."))
                            .arg(field.number));
        return;
    }
    setRole(field.edit, "altered");
    if (!numberIn(typed)) {
        m_feedback->showError(Tr::tr("%1: “%2” is not a whole number.").arg(field.number, printable(typed)));
    } else if (isMixUp(field.blank, typed)) {
        m_feedback->showError(Tr::tr("%1: %2").arg(field.number, field.blank.mixUpText));
    } else {
        m_feedback->showError(Tr::tr("The first wrong step is %1: it is not %2.").arg(field.number, typed));
    }
}

void PracticePage::showHint()
{
    if (const qsizetype open = showTicks(); open >= 0) {
        const WorksheetView::Field& field = m_view->fields()[open];
        m_hint->setLines({formula::result(formula::words(Tr::tr("Hint for %1: ").arg(field.number))) +
                          formula::fromLatexSentence(field.blank.hint)});
        m_hint->show();
        m_view->focusField(open);
    }
}

void PracticePage::goOnFrom(qsizetype index)
{
    const QList<WorksheetView::Field>& fields = m_view->fields();
    const bool continuesPart = index + 1 < fields.size() && !fields[index + 1].column.endsWith(u'a');
    if (continuesPart && fields[index + 1].edit->text().isEmpty()) {
        m_view->focusField(index + 1);
    } else {
        check();
    }
}

} // namespace movalab::homework
