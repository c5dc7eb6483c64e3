#include "gui/panels/homework/worksheet_view.h"

#include "gui/widgets/drawings/formula_view.h"
#include "teaching/chaum/chaum_letters.h"
#include "text/formula/builders.h"
#include "text/formula/latex_reader.h"
#include "text/formula/writers.h"

#include <QFocusEvent>

namespace movalab::homework {
namespace {

/// Paragraphs at the left, and displayed formulas in larger type in the middle.
QLayout* statementLayout(const QString& name, const QStringList& lines, const QString& glossaryTopic)
{
    QBoxLayout* layout = column({});
    layout->setSpacing(0);
    for (qsizetype index = 0; index < lines.size();) {
        const bool displays = isDisplayed(lines[index]);
        QList<Formula> run;
        for (; index < lines.size() && isDisplayed(lines[index]) == displays; ++index) {
            run << formula::fromLatexSentence(lines[index]);
        }
        auto* view = displays ? new FormulaView(name, 1.45, Qt::AlignHCenter | Qt::AlignTop)
                              : new FormulaView(name, FormulaView::proseScale);
        view->setLines(run);
        view->setGlossaryTopic(glossaryTopic);
        layout->addWidget(view);
    }
    return layout;
}

/// The formulas of the setting, repeated small on a card, so that nobody has to scroll back for the key.
QWidget* reminderOf(const Worksheet& worksheet, qsizetype part)
{
    // The secret rule of Hom is left out where the student plays the verifier, who does not know it.
    const auto namesHom = [](const QString& latex) { return latex.contains(u"\\Hom"); };
    const bool needsRule = std::ranges::any_of(worksheet.parts[part].blanks, namesHom, &Blank::label);
    QList<Formula> formulas;
    for (const QString& line : worksheet.setting) {
        if (isDisplayed(line) && (needsRule || !namesHom(line))) {
            formulas << formula::fromLatexSentence(line);
        }
    }
    auto* view = new FormulaView(Tr::tr("The key of part %1").arg(part + 1), 1.1);
    view->setLines({formula::joined(formulas, formula::gap() + formula::gap())});
    view->setFocusPolicy(Qt::NoFocus);
    return view;
}

/// Chaum's scheme gives the letters meanings of its own.
QString glossaryTopicOf(const Worksheet& worksheet)
{
    return worksheet.id == u"chaum" ? stage::chaumGlossaryTopic.toString() : QString();
}

QString spokenText(const QString& sentence)
{
    return formula::plainText(formula::fromLatexSentence(sentence));
}

} // namespace

WorksheetView::WorksheetView(QWidget* nextStop) : m_nextStop(nextStop)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void WorksheetView::setWorksheets(const QList<Worksheet>& worksheets, const QStringList& preface)
{
    if (QWidget* old = takeWidget()) {
        old->deleteLater(); // one of its fields may be the caller
    }
    m_fields.clear();
    m_cards.clear();
    QBoxLayout* cards = column({});
    for (const QString& paragraph : preface) {
        if (!paragraph.isEmpty()) {
            cards->addWidget(textLabel(paragraph));
        }
    }
    for (qsizetype index = 0; index < worksheets.size(); ++index) {
        const Worksheet& worksheet = worksheets[index];
        if (!preface.isEmpty()) {
            cards->addWidget(textLabel(worksheet.headline(index), "title"));
        }
        cards->addLayout(statementLayout(Tr::tr("The setting"), worksheet.setting, glossaryTopicOf(worksheet)));
        for (qsizetype part = 0; part < worksheet.parts.size(); ++part) {
            cards->addWidget(makeCard(worksheet, part));
        }
    }
    cards->addStretch(1);
    auto* content = new QWidget;
    content->setLayout(cards);
    setWidget(content);

    QWidgetList stops;
    std::ranges::transform(m_fields, std::back_inserter(stops), &Field::edit);
    putTabStopsBefore(m_nextStop, stops);
    setFirstStop(this, stops.value(0, m_nextStop));
}

QWidget* WorksheetView::makeCard(const Worksheet& worksheet, qsizetype index)
{
    const Part& part = worksheet.parts[index];
    Card made{m_fields.size(), part.blanks.size(), new QLabel,
              new FormulaView(Tr::tr("Solution of part %1").arg(index + 1), FormulaView::proseScale)};
    setRole(made.tick, "tick");
    made.tick->setAccessibleName(Tr::tr("Tick of part %1").arg(index + 1));

    QWidget* fields = wrappingRow({});
    QList<Formula> working;
    const QString statement = spokenText(part.lines.join(u' '));
    for (const Blank& blank : part.blanks) {
        const QString number = blankNumber(index, working.size());
        fields->layout()->addWidget(
            makeField(blank, worksheet.id + u' ' + number, working.isEmpty() ? statement : QString()));
        working << formula::remark(u"(%1) "_s.arg(number)) + formula::fromLatexSentence(blank.working);
    }
    made.working->setLines(working);
    made.working->hide();
    QBoxLayout* content =
        column({row({{textLabel(numberedTitle(part, index), "strong"), 1}, made.tick}),
                statementLayout(part.title, part.lines, glossaryTopicOf(worksheet)), fields, made.working});
    if (index > 0 && std::ranges::any_of(worksheet.setting, isDisplayed)) {
        content->insertWidget(1, reminderOf(worksheet, index));
    }
    made.frame = card(content);
    m_cards << made;
    return made.frame;
}

QWidget* WorksheetView::makeField(const Blank& blank, const QString& column, const QString& statement)
{
    const qsizetype index = m_fields.size();
    const QString number = u"(%1)"_s.arg(column.section(u' ', -1));
    QLineEdit* edit = lineField(9.5, mostAnswerLength);
    m_fields.append({blank, column, number, edit});
    edit->setAccessibleName(number + u' ' + spokenText(blank.label));
    edit->setAccessibleDescription(statement); // Tab passes the statement by, so a screen reader gets it here
    edit->installEventFilter(this);
    connect(edit, &QLineEdit::textEdited, this, [this, index, edit] {
        ensureWidgetVisible(edit, 0, 0);
        emit edited(index);
    });
    connect(edit, &QLineEdit::returnPressed, this, [this, index] { emit enterPressed(index); });

    auto* label = new FormulaView({}, FormulaView::proseScale, Qt::AlignRight | Qt::AlignVCenter);
    label->setLines({formula::remark(number + u' ') + formula::fromLatexSentence(blank.label)});
    label->setFocusPolicy(Qt::NoFocus);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* pair = new QWidget;
    pair->setLayout(row({label, edit}));
    return pair;
}

void WorksheetView::showTicks(const QList<bool>& areDone, const QString& word)
{
    for (const Card& each : std::as_const(m_cards)) {
        each.tick->setText(areDone.mid(each.firstField, each.fieldCount).contains(false) ? QString() : u"✓ "_s + word);
    }
}

void WorksheetView::showWorking(bool shows)
{
    for (const Card& each : std::as_const(m_cards)) {
        each.working->setVisible(shows);
    }
}

void WorksheetView::focusField(qsizetype index)
{
    QLineEdit* edit = m_fields[index].edit;
    edit->setFocus(Qt::TabFocusReason);
    edit->selectAll();
    ensureWidgetVisible(edit);
}

bool WorksheetView::eventFilter(QObject* watched, QEvent* event)
{
    const auto* focus = event->type() == QEvent::FocusIn ? dynamic_cast<QFocusEvent*>(event) : nullptr;
    if (focus && (focus->reason() == Qt::TabFocusReason || focus->reason() == Qt::BacktabFocusReason)) {
        auto* field = qobject_cast<QLineEdit*>(watched);
        for (const Card& each : std::as_const(m_cards)) {
            if (field && each.frame->isAncestorOf(field)) {
                ensureWidgetVisible(each.frame, 0, 0);
                ensureWidgetVisible(field, 0, 0);
            }
        }
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace movalab::homework
