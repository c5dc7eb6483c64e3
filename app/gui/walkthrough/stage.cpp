#include "gui/walkthrough/stage.h"

#include "gui/walkthrough/wire_view.h"
#include "gui/widgets/rich_view.h"
#include "report/knowledge.h"
#include "report/markup.h"
#include "report/step_formulas.h"
#include "report/step_prose.h"

namespace movalab {
namespace {

QString explanation(const QString& question, const QString& answer)
{
    return markup::bold(markup::escaped(question)) + u' ' + markup::escaped(answer);
}

void showSelector(QSpinBox* selector, std::size_t index, std::size_t count, bool matters)
{
    const QSignalBlocker quiet(selector);
    selector->setMaximum(static_cast<int>(count));
    selector->setValue(static_cast<int>(index) + 1);
    selector->setSuffix(Tr::tr(" of %1").arg(count));
    selector->parentWidget()->setVisible(count > 1 && matters);
}

} // namespace

Stage::Stage()
    : m_signerKnows(new RichView(Tr::tr("Signer knows"), RichView::Height::Scrolling)),
      m_wire(new WireView),
      m_verifierKnows(new RichView(Tr::tr("Verifier knows"), RichView::Height::Scrolling)),
      m_showSecrets(new QCheckBox(Tr::tr("Show secrets"))),
      m_title(textLabel({}, "title")),
      m_round(spinBox(1, 1, 1)),
      m_symbol(spinBox(1, 1, 1)),
      m_formulas(new RichView(Tr::tr("Formulas"), RichView::Height::OfContent, "formula")),
      m_why(new RichView(Tr::tr("Why this step?"), RichView::Height::OfContent)),
      m_ifSkipped(new RichView(Tr::tr("What if it were skipped?"), RichView::Height::OfContent))
{
    m_title->setAccessibleName(Tr::tr("Step"));
    const auto caption = [](const QString& text) { return textLabel(text, "caption"); };
    const auto party = [](const Slot& heading, QWidget* content) {
        QBoxLayout* layout = column({heading, {content, 1}});
        layout->setSpacing(3);
        return card(layout);
    };
    QWidget* parties =
        columnsOrStack(42, {{party(row({{caption(Tr::tr("Signer knows")), 1}, m_showSecrets}), m_signerKnows), 1},
                            {party(caption(Tr::tr("On the wire")), m_wire), 1},
                            {party(caption(Tr::tr("Verifier knows")), m_verifierKnows), 1}});
    QWidget* heading = columnsOrStack(
        42, {{m_title, 1}, row({labelled(Tr::tr("Round"), m_round), labelled(Tr::tr("Symbol"), m_symbol)})});
    QWidget* reasons = columnsOrStack(42, {{column({m_why, {}}), 1}, {column({m_ifSkipped, {}}), 1}});
    QBoxLayout* step = column({heading, m_formulas, reasons});
    step->setSpacing(4);
    reasons->layout()->setSpacing(24);
    m_stepCard = card(step);
    setLayout(column({{parties, 1}, m_stepCard}));

    connect(m_showSecrets, &QCheckBox::clicked, this, &Stage::emitFocus);
    connect(m_round, &QSpinBox::valueChanged, this, &Stage::emitFocus);
    connect(m_symbol, &QSpinBox::valueChanged, this, &Stage::emitFocus);
}

void Stage::showStep(const RunView& view)
{
    m_step = view.focus().step;
    m_signerKnows->setMarkup(knowledgeOf(Role::Signer, view));
    m_verifierKnows->setMarkup(knowledgeOf(Role::Verifier, view));
    m_wire->showStep(view);

    const StepProse prose = stepProse(view.step().action, view.session().claim());
    m_title->setText(
        Tr::tr("Step %1 of %2: %3")
            .arg(QString::number(m_step + 1), QString::number(view.run().log.steps().size()), prose.title));
    QString formulas;
    for (const QString& line : stepFormulas(view)) {
        formulas += markup::paragraph(line);
    }
    m_formulas->setMarkup(formulas);
    m_why->setMarkup(explanation(m_why->accessibleName(), prose.why));
    m_ifSkipped->setMarkup(explanation(m_ifSkipped->accessibleName(), prose.ifSkipped));
    showSelectors(view);
}

void Stage::showSelectors(const RunView& view)
{
    const bool roundsBegan = view.step().action >= Action::Challenge;
    showSelector(m_round, view.focus().round, view.session().rounds(), roundsBegan);
    showSelector(m_symbol, view.focus().symbol, view.run().inquiry.symbols.size(), !roundsBegan || view.isDenial());
    m_showSecrets->setChecked(view.focus().showSecrets);
    m_showSecrets->setVisible(!view.run().key->isThrowAway());
}

void Stage::clear()
{
    for (RichView* view : {m_signerKnows, m_verifierKnows, m_formulas, m_why, m_ifSkipped}) {
        view->setMarkup({});
    }
    m_title->clear();
    m_wire->clear();
}

void Stage::emitFocus()
{
    emit focusChosen({m_step, static_cast<std::size_t>(m_round->value() - 1),
                      static_cast<std::size_t>(m_symbol->value() - 1), m_showSecrets->isChecked()});
}

} // namespace movalab
