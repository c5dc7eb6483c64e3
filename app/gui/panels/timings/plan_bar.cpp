#include "gui/panels/timings/plan_bar.h"

#include "common/user_error.h"
#include "gui/panels/timings/parameter_controls.h"
#include "gui/widgets/spacing.h"
#include "text/results/case_names.h"
#include "text/results/summary_layout.h"
#include "workflow/timing/experiment_text.h"
#include "workflow/timing/results_file.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QWidgetAction>

#include <set>

namespace movalab {
namespace {

/// A field that is as wide as the sizes in it, within reason.
class SizesLine : public QLineEdit {
public:
    [[nodiscard]] QSize sizeHint() const override
    {
        const int typed = std::min(fontMetrics().horizontalAdvance(text()), em(this, 18));
        return {std::max({em(this, 7), typed, fontMetrics().horizontalAdvance(placeholderText())}) + em(this),
                QLineEdit::sizeHint().height()};
    }
};

QString listedNumbers(const std::set<long>& numbers)
{
    QStringList texts;
    std::ranges::transform(numbers, std::back_inserter(texts), [](long number) { return QString::number(number); });
    return texts.join(u", ");
}

std::vector<long> sizesFrom(const QString& typed)
{
    std::vector<long> sizes;
    for (const QString& word : typedWords(typed)) {
        if (sizes.emplace_back(word.toInt()) <= 0) {
            throw UserError(
                Tr::tr("“%1” is not a size. Type whole numbers, such as 1024, 2048.").arg(printable(word, 20)));
        }
    }
    return sizes;
}

} // namespace

PlanBar::PlanBar()
    : m_experiment(new QComboBox),
      m_paper(new QCheckBox(Tr::tr("Paper"))),
      m_casesButton(button({})),
      m_cases(new QListWidget),
      m_sizes(new SizesLine),
      m_parameters(new ParameterControls(this)),
      m_amount(spinBox(1, bench::Plan::mostSamples, 10)),
      m_unit(new ChoiceBox<LengthUnit>(
          {{LengthUnit::InSeconds, Tr::tr("seconds")}, {LengthUnit::InSamples, Tr::tr("samples")}}))
{
    for (const bench::Experiment& each : bench::experiments()) {
        m_experiment->addItem(experimentText(fromUtf8(each.id)).title, fromUtf8(each.id));
    }
    m_experiment->setAccessibleName(Tr::tr("Experiment"));
    m_paper->setToolTip(Tr::tr("Repeat the conditions of Oswald's report, and show its figures beside today's"));
    m_sizes->setAcceptDrops(false);
    m_unit->setAccessibleName(Tr::tr("Seconds or samples"));
    addCasesMenu();
    auto* length = new QWidget;
    length->setLayout(row({labelled(Tr::tr("Run for"), m_amount), m_unit}));
    setLayout(
        column({wrappingRow({m_experiment, m_paper, m_casesButton, labelled(Tr::tr("Sizes"), m_sizes),
                             m_parameters->orders(), m_parameters->signatureBits(), m_parameters->rounds(), length})}));

    connect(m_experiment, &QComboBox::currentIndexChanged, this, &PlanBar::fillForExperiment);
    connect(m_cases, &QListWidget::itemChanged, this, &PlanBar::noteCases);
    connect(m_parameters, &ParameterControls::changed, this, &PlanBar::changed);
    connect(m_paper, &QCheckBox::clicked, this, [this](bool paper) {
        if (paper) {
            showUsualSizes();
        }
        emit changed();
    });
    connect(m_sizes, &QLineEdit::textChanged, m_sizes, &QWidget::updateGeometry);
    connect(m_sizes, &QLineEdit::textEdited, this, [this] {
        m_paper->setChecked(m_paper->isChecked() && m_paper->isHidden()); // the paper has one size
        emit changed();
    });
    fillForExperiment();
}

void PlanBar::addCasesMenu()
{
    auto* menu = new QMenu(m_casesButton);
    auto* content = new QWidget;
    QPushButton* all = button(Tr::tr("All"));
    QPushButton* none = button(Tr::tr("None"));
    content->setLayout(column({row({all, none, {}}), m_cases}));
    setZoomedMargins(content->layout(), {8, 8, 8, 8});
    content->setFocusProxy(m_cases);
    auto* action = new QWidgetAction(menu);
    action->setDefaultWidget(content);
    menu->addAction(action);
    m_casesButton->setMenu(menu);
    m_casesButton->setAccessibleName(Tr::tr("Cases"));
    m_cases->setAccessibleName(Tr::tr("List of cases"));
    connect(menu, &QMenu::aboutToShow, this, [this] {
        m_cases->setMinimumSize(em(this, 20), std::min(em(this, 26), window()->height() * 2 / 3));
        m_cases->setFocus();
    });
    for (const QPushButton* each : {all, none}) {
        connect(each, &QPushButton::clicked, this, [this, isWanted = each == all] {
            tick([isWanted](const QString&) { return isWanted; });
            emit casesChanged();
        });
    }
}

const bench::Experiment& PlanBar::experiment() const
{
    return bench::experiments().at(m_experiment->currentIndex());
}

void PlanBar::chooseExperiment(const QString& id)
{
    if (const int index = m_experiment->findData(id); index >= 0) {
        m_experiment->setCurrentIndex(index);
    }
}

void PlanBar::chooseNextExperiment()
{
    m_experiment->setCurrentIndex((m_experiment->currentIndex() + 1) % m_experiment->count());
}

void PlanBar::chooseCases(const QStringList& ids)
{
    showUsualSizes();
    m_parameters->resetFor(experiment());
    tick([&ids](const QString& id) { return ids.isEmpty() || ids.contains(id); });
    emit changed();
}

void PlanBar::tickAllCases()
{
    tick([](const QString&) { return true; });
}

void PlanBar::showConditionsOf(const Results& results)
{
    std::set<long> sizes;
    std::set<long> orders;
    for (const Measurement& row : results.measurements) {
        sizes.insert(row.size);
        orders.insert(row.order);
    }
    orders.erase(0);
    m_sizes->setText(listedNumbers(sizes));
    m_parameters->showOrders(orders.size() > 1 ? listedNumbers(orders) : QString());
    m_paper->setChecked(results.repeatsPaper());
}

void PlanBar::chooseSeconds(int seconds)
{
    m_amount->setValue(seconds);
    m_unit->setValue(LengthUnit::InSeconds);
}

QStringList PlanBar::caseIds() const
{
    return untickedCases().isEmpty() ? QStringList() : casesThatAre(Qt::Checked);
}

QStringList PlanBar::untickedCases() const
{
    return casesThatAre(Qt::Unchecked);
}

bool PlanBar::hasCases(const QStringList& ids) const
{
    const auto isListed = [&ids](const QString& id) { return ids.isEmpty() || ids.contains(id); };
    return std::ranges::all_of(casesThatAre(Qt::Checked), isListed) && std::ranges::none_of(untickedCases(), isListed);
}

bool PlanBar::hasUsualValues() const
{
    return (m_sizes->text().isEmpty() || m_sizes->text() == m_sizes->placeholderText()) &&
           m_parameters->hasUsualValues();
}

void PlanBar::fillForExperiment()
{
    const QString id = fromUtf8(experiment().id);
    const std::vector<bench::Case>& cases = experiment().cases;
    {
        const QSignalBlocker quiet(m_cases);
        m_cases->clear();
        for (const bench::Case& each : cases) {
            auto* item = new QListWidgetItem(caseName(id, fromUtf8(each.id)).whole(), m_cases);
            item->setData(Qt::UserRole, fromUtf8(each.id));
            item->setToolTip(fromUtf8(each.id));
        }
    }
    m_paper->setVisible(experiment().hasPaperMode && std::ranges::any_of(cases, [](const bench::Case& each) {
                            return each.paper.milliseconds.has_value();
                        }));
    // The paper leaves out MOVA's hashing, which would flatter it in a summary beside other signatures.
    m_paper->setChecked(!summaryLayoutOf(id));
    chooseCases({});
}

void PlanBar::showUsualSizes()
{
    QStringList sizes;
    for (const long size : experiment().usualSizes()) {
        sizes << QString::number(size);
    }
    m_sizes->setText(sizes.join(u", "));
    m_sizes->setPlaceholderText(m_sizes->text());
    m_sizes->updateGeometry();
}

void PlanBar::tick(const std::function<bool(const QString&)>& isWanted)
{
    const QSignalBlocker quiet(this);
    for (int row = 0; row < m_cases->count(); ++row) {
        QListWidgetItem* item = m_cases->item(row);
        item->setCheckState(isWanted(item->data(Qt::UserRole).toString()) ? Qt::Checked : Qt::Unchecked);
    }
    noteCases();
}

void PlanBar::noteCases()
{
    m_casesButton->setText(Tr::tr("%1 of %2 &cases").arg(casesThatAre(Qt::Checked).size()).arg(m_cases->count()));
    emit casesChanged();
}

QStringList PlanBar::casesThatAre(Qt::CheckState state) const
{
    QStringList ids;
    for (int row = 0; row < m_cases->count(); ++row) {
        if (m_cases->item(row)->checkState() == state) {
            ids << m_cases->item(row)->data(Qt::UserRole).toString();
        }
    }
    return ids;
}

bench::Plan PlanBar::plan() const
{
    m_amount->interpretText();
    bench::Plan plan{.experiment = &experiment(),
                     .sizes = sizesFrom(m_sizes->text()),
                     .seconds = static_cast<double>(m_amount->value()),
                     .samples = m_unit->value() == LengthUnit::InSamples ? std::optional<long>(m_amount->value())
                                                                         : std::nullopt,
                     .paper = m_paper->isChecked() && !m_paper->isHidden()};
    if (casesThatAre(Qt::Checked).isEmpty()) {
        throw UserError(Tr::tr("Choose at least one case."));
    }
    // With all cases ticked the list stays empty, which lets each size skip the cases that do not support it.
    std::ranges::transform(caseIds(), std::back_inserter(plan.cases), &QString::toStdString);
    m_parameters->applyTo(plan);
    return plan;
}

} // namespace movalab
