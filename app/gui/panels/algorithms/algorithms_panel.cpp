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
      m_lessonHeading(textLabel({}, "heading")),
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
    m_introduction = buildIntroduction();
    m_lessonHeading->hide();
    setContent(column({m_lessonHeading, hideWhenPresenting(m_inputRow), m_introduction, m_problem, {m_run, 100}, {}}),
               steps);
    setFooter(columnsOrStack(0, {steps, {}}));
    setStepControls(steps);
    addPresenterAction(Tr::tr("Next algorithm"), Qt::Key_A, [this] {
        m_algorithm->setCurrentIndex((m_algorithm->currentIndex() + 1) % m_algorithm->count());
        takeAlgorithm();
    });

    connect(m_algorithm, &QComboBox::activated, this, &AlgorithmsPanel::takeAlgorithm);
    connect(m_diagram, &DiagramView::inputsChosen, this, &AlgorithmsPanel::takeInputs);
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
    const auto& content = std::get<AlgorithmState>(state.content);
    if (m_page) {
        m_page = {content.frame, state.hasControls, state.isUnlocked};
    }
    setState(content);
}

PanelState AlgorithmsPanel::panelState() const
{
    AlgorithmState state{std::string(explorer().id), typedInputs()};
    if (m_page && (!m_exploration || m_frame == openingFrame())) {
        state.frame = m_page->frame;
    } else if (m_exploration) {
        state.frame = m_frame;
    }
    return {state, m_page && m_page->hasControls, m_page && m_page->isUnlocked};
}

void AlgorithmsPanel::joinLesson()
{
    m_page = LessonPage();
    stepControls()->joinLesson();
    m_lessonHeading->show();
    // The lesson introduces the algorithm in its own words.
    for (QWidget* widget : {m_algorithm->parentWidget(), m_introduction, stepControls()->parentWidget()}) {
        widget->hide();
    }
    // The room beside a lesson is narrow and tall, so the working goes below the diagram and the table.
    auto* arranged = new QWidget;
    arranged->setLayout(column(
        {{row({{m_diagram->parentWidget(), 11}, {m_table->parentWidget(), 9}}), 7}, {m_working->parentWidget(), 3}}));
    delete m_run->parentWidget()->layout()->replaceWidget(m_run, arranged);
    delete std::exchange(m_run, arranged);
    explore();
}

void AlgorithmsPanel::setState(const AlgorithmState& state)
{
    chooseId(m_algorithm, state.algorithm);
    takeAlgorithm();
    const QStringList inputs = explorer().completed(state.inputs);
    for (qsizetype i = 0; i < m_inputs.size(); ++i) {
        m_inputs[i]->setText(inputs.at(i));
    }
    explore();
    if (state.frame) {
        showFrame(*state.frame);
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
    m_lessonHeading->setText(explorer().title);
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
        QLineEdit* field =
            m_inputs.emplace_back(lineField(example.size() > 6 ? 9 : 5.5, Explorer::mostInputCharacters));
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

void AlgorithmsPanel::takeInputs(const QStringList& inputs)
{
    const std::size_t frame = m_frame;
    for (qsizetype i = 0; i < inputs.size(); ++i) {
        m_inputs.at(i)->setText(inputs[i]);
    }
    explore();
    if (!m_page) {
        showFrame(frame);
    }
}

QStringList AlgorithmsPanel::typedInputs() const
{
    QStringList typed;
    std::ranges::transform(m_inputs, std::back_inserter(typed), &QLineEdit::text);
    return typed;
}

void AlgorithmsPanel::explore()
{
    m_exploration.reset();
    m_problem->clear();
    m_problem->attempt([&] { m_exploration = explorer().explore(typedInputs()); });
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
    m_table->setExploration(*m_exploration);
    showFrame(openingFrame());
}

std::size_t AlgorithmsPanel::openingFrame() const
{
    if (!m_exploration) {
        return 0;
    }
    return std::min(m_page && m_page->frame ? *m_page->frame : m_exploration->opening,
                    m_exploration->frames.size() - 1);
}

std::size_t AlgorithmsPanel::furthestFrame() const
{
    return !m_exploration || (m_page && !m_page->isUnlocked) ? openingFrame() : m_exploration->frames.size() - 1;
}

void AlgorithmsPanel::showFrame(std::size_t frame)
{
    if (!m_exploration) {
        return;
    }
    m_frame = std::min(frame, furthestFrame());
    const Frame& step = m_exploration->frames.at(m_frame);
    stepControls()->setPosition(m_frame, furthestFrame());
    m_title->setText(
        m_page ? step.rule
               : Tr::tr("Step %1 of %2: %3")
                     .arg(QString::number(m_frame + 1), QString::number(m_exploration->frames.size()), step.rule));
    m_working->setWorking(step.working, step.reason);
    // A lesson has no Next button, so its table keeps the rows that lead forward again.
    m_table->showFrame(m_frame, m_page ? furthestFrame() : m_frame);
    showDiagram(*m_exploration);
}

void AlgorithmsPanel::showDiagram(const Exploration& exploration)
{
    const bool hasFixedInputs = m_page && !m_page->hasControls;
    const bool hasHandles = !exploration.planeSteps.empty() && !hasFixedInputs;
    m_diagram->setVisible(!hasHandles);
    m_plane->setVisible(hasHandles);
    if (hasHandles) {
        m_plane->setStep(exploration.planeSteps.at(m_frame));
        return;
    }
    Diagram diagram = exploration.diagram(m_frame);
    if (hasFixedInputs) {
        diagram.invitation.clear();
        for (Diagram::Dot& dot : diagram.dots) {
            dot.inputsOnClick.clear();
        }
    }
    m_diagram->setDiagram(std::move(diagram));
}

} // namespace movalab
