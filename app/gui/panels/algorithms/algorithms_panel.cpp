#include "gui/panels/algorithms/algorithms_panel.h"

#include "gui/panels/algorithms/gaussian_plane_view.h"
#include "gui/panels/algorithms/step_table.h"
#include "gui/widgets/formula_picture.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/step_controls.h"
#include "teaching/panel_states/panel_state.h"
#include "text/formula/writers.h"
#include "text/glossary.h"

namespace movalab {

AlgorithmsPanel::AlgorithmsPanel()
    : m_algorithm(new QComboBox),
      m_inputRow(wrappingRow({labelled(Tr::tr("Algorithm"), m_algorithm)})),
      m_computesHeading(textLabel({}, "caption")),
      m_computes(textLabel({})),
      m_purposeHeading(textLabel({}, "caption")),
      m_purpose(textLabel({})),
      m_problem(new Notice(Tr::tr("Why the input does not fit"))),
      m_diagram(new DiagramView),
      m_plane(new GaussianPlaneView),
      m_title(textLabel({}, "title")),
      m_working(new FormulaPicture({430, 160}, 25, Tr::tr("Working"))),
      m_table(new StepTable),
      m_run(columnsOrStack(
          40, {{card(column({m_diagram, m_plane})), 9},
               {column({{card(column({m_title, {m_working, 1}})), 1}, {card(column({m_table})), 1}}), 11}}))
{
    for (const Explorer& each : explorers()) {
        m_algorithm->addItem(each.title, fromUtf8(each.id));
    }
    m_algorithm->setMaxVisibleItems(m_algorithm->count());
    m_title->setAccessibleName(Tr::tr("Step"));
    m_title->parentWidget()->layout()->setSpacing(0);
    auto* steps = new StepControls(std::chrono::milliseconds(1200));
    setContent(column({hideWhenPresenting(m_inputRow), buildIntroduction(), m_problem, {m_run, 100}, {}}), steps);
    setFooter(columnsOrStack(0, {steps, {}}));
    setStepControls(steps);
    addPresenterAction(Tr::tr("Next algorithm"), Qt::Key_A, [this] {
        m_algorithm->setCurrentIndex((m_algorithm->currentIndex() + 1) % m_algorithm->count());
        takeAlgorithm();
    });

    connect(m_algorithm, &QComboBox::activated, this, &AlgorithmsPanel::takeAlgorithm);
    connect(m_plane, &GaussianPlaneView::argumentsMoved, this, &AlgorithmsPanel::takeArguments);
    connect(m_table, &StepTable::frameChosen, steps, &StepControls::pause);
    connect(m_table, &StepTable::frameChosen, this, &AlgorithmsPanel::showFrame);
    connect(steps, &StepControls::moved, this, [this](std::size_t frame) {
        showFrame(frame);
        reveal(m_working->parentWidget());
    });
    takeAlgorithm();
}

QWidget* AlgorithmsPanel::buildIntroduction()
{
    m_computes->setAccessibleName(Tr::tr("What it computes"));
    m_purpose->setAccessibleName(Tr::tr("Why it is needed"));
    const auto half = [](QLabel* heading, QLabel* text) {
        QBoxLayout* both = column({heading, {text, 1}});
        both->setSpacing(0);
        both->setContentsMargins(4, 0, 10, 0);
        text->setAlignment(Qt::AlignTop);
        return both;
    };
    return columnsOrStack(40, {{half(m_computesHeading, m_computes), 1}, {half(m_purposeHeading, m_purpose), 1}});
}

void AlgorithmsPanel::showState(const PanelState& state)
{
    setState(std::get<AlgorithmState>(state.content));
}

PanelState AlgorithmsPanel::panelState() const
{
    return {AlgorithmState()};
}

void AlgorithmsPanel::joinLesson() {}

void AlgorithmsPanel::setState(const AlgorithmState& state)
{
    chooseId(m_algorithm, state.algorithm);
    takeAlgorithm();
    for (qsizetype i = 0; i < m_inputs.size(); ++i) {
        m_inputs[i]->setText(state.inputs.value(i, explorer().inputs.at(i).example));
    }
    explore();
    if (m_exploration && state.frame) {
        showFrame(std::min(*state.frame, m_exploration->frames.size() - 1));
    }
    reveal(m_working->parentWidget());
}

const Explorer& AlgorithmsPanel::explorer() const
{
    return explorers().at(m_algorithm->currentIndex());
}

void AlgorithmsPanel::takeAlgorithm()
{
    const Explorer::Introduction& introduction = explorer().introduction;
    m_computesHeading->setText(Tr::tr("%1: what it computes").arg(explorer().title));
    m_computes->setText(introduction.computes);
    m_purposeHeading->setText(introduction.purposeHeading);
    m_purpose->setText(introduction.purpose);
    offerInputs();
    explore();
}

void AlgorithmsPanel::offerInputs()
{
    // Algorithms that solve the same problem keep the inputs, so that they can be compared.
    const bool keepsInputs = explorer().topic == m_topic && explorer().inputs.size() == 2 && m_inputs.size() == 2;
    m_topic = explorer().topic;
    if (keepsInputs) {
        return;
    }
    for (const QLineEdit* old : std::exchange(m_inputs, {})) {
        delete old->parentWidget();
    }
    QWidget* previous = m_algorithm;
    for (const auto& [name, example] : explorer().inputs) {
        QLineEdit* field = m_inputs.emplace_back(lineField(example.size() > 6 ? 9 : 5.5, 60));
        field->setText(example);
        m_inputRow->layout()->addWidget(labelled(name, field));
        field->parentWidget()->setToolTip(glossaryTip(name, m_topic).html());
        setTabOrder(std::exchange(previous, field), field);
        connect(field, &QLineEdit::textEdited, this, &AlgorithmsPanel::explore);
    }
}

void AlgorithmsPanel::takeArguments(const SymbolArguments& arguments)
{
    m_inputs.at(0)->setText(formula::plainText(gaussianFormula(arguments.alpha), formula::Digits::All));
    m_inputs.at(1)->setText(formula::plainText(gaussianFormula(arguments.beta), formula::Digits::All));
    explore();
}

void AlgorithmsPanel::explore()
{
    QStringList typed;
    std::ranges::transform(m_inputs, std::back_inserter(typed), &QLineEdit::text);
    m_exploration.reset();
    m_problem->clear();
    m_problem->attempt([&] { m_exploration = explorer().explore(typed); });
    stepControls()->pause();
    m_run->setVisible(m_exploration.has_value());
    if (!m_exploration) {
        stepControls()->setPosition(0, 0);
        return;
    }
    for (CanvasView* view : std::initializer_list<CanvasView*>{m_diagram, m_plane, m_working, m_table}) {
        view->setGlossaryTopic(m_topic);
        view->setLetterOrigins(m_exploration->ownLetters);
    }
    m_diagram->setVisible(m_exploration->planeSteps.empty());
    m_plane->setVisible(!m_exploration->planeSteps.empty());
    m_table->setExploration(*m_exploration);
    showFrame(m_exploration->opening);
}

void AlgorithmsPanel::showFrame(std::size_t frame)
{
    if (!m_exploration) {
        return;
    }
    const Frame& step = m_exploration->frames.at(frame);
    stepControls()->setPosition(frame, m_exploration->frames.size() - 1);
    m_title->setText(Tr::tr("Step %1 of %2: %3")
                         .arg(QString::number(frame + 1), QString::number(m_exploration->frames.size()), step.rule));
    m_working->setWorking(step.working, step.reason);
    m_table->showUpTo(frame);
    if (m_exploration->planeSteps.empty()) {
        m_diagram->setDiagram(m_exploration->diagram(frame));
    } else {
        m_plane->setStep(m_exploration->planeSteps.at(frame));
    }
}

} // namespace movalab
