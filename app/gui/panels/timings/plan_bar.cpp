#include "gui/panels/timings/plan_bar.h"

#include "common/user_error.h"
#include "gui/widgets/spacing.h"
#include "workflow/timing/experiment_text.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QRegularExpression>
#include <QWidgetAction>

namespace movalab {
namespace {

/// A field that is as wide as its placeholder text, which lists the experiment's usual sizes.
class SizesLine : public QLineEdit {
public:
    [[nodiscard]] QSize sizeHint() const override
    {
        return {std::max(em(this, 9), fontMetrics().horizontalAdvance(placeholderText()) + em(this)),
                QLineEdit::sizeHint().height()};
    }
};

std::vector<long> sizesFrom(const QString& typed)
{
    static const QRegularExpression separators(uR"([\s,;]+)"_s);
    std::vector<long> sizes;
    for (const QString& word : typed.split(separators, Qt::SkipEmptyParts)) {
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
      m_amount(spinBox(1, bench::Plan::mostSamples, 10)),
      m_unit(new ChoiceBox<LengthUnit>(
          {{LengthUnit::Seconds, Tr::tr("seconds")}, {LengthUnit::Samples, Tr::tr("samples")}}))
{
    for (const bench::Experiment& each : bench::experiments()) {
        m_experiment->addItem(experimentText(fromUtf8(each.id)).title, fromUtf8(each.id));
    }
    m_experiment->setAccessibleName(Tr::tr("Experiment"));
    m_paper->setToolTip(Tr::tr("Repeat the conditions of Oswald's report, and show its figures beside today's"));
    m_paper->setChecked(true);
    m_sizes->setAcceptDrops(false);
    m_unit->setAccessibleName(Tr::tr("Unit of length"));
    addCasesMenu();
    setLayout(column({wrappingRow({m_experiment, m_paper, m_casesButton, labelled(Tr::tr("Sizes"), m_sizes),
                                   labelled(Tr::tr("Length"), m_amount), m_unit})}));

    connect(m_experiment, &QComboBox::currentIndexChanged, this, &PlanBar::fillForExperiment);
    connect(m_cases, &QListWidget::itemChanged, this, &PlanBar::noteChange);
    connect(m_paper, &QCheckBox::clicked, this, [this](bool paper) {
        if (paper) {
            showUsualSizes();
        }
        noteChange();
    });
    connect(m_sizes, &QLineEdit::textEdited, this, [this] {
        m_paper->setChecked(m_paper->isChecked() && m_paper->isHidden()); // the paper has one size
        noteChange();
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
    connect(all, &QPushButton::clicked, this, [this] { checkAll(true); });
    connect(none, &QPushButton::clicked, this, [this] { checkAll(false); });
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
    checkAll(ids.isEmpty());
    for (const QString& id : ids) {
        for (QListWidgetItem* item : m_cases->findItems(id, Qt::MatchExactly)) {
            item->setCheckState(Qt::Checked);
        }
    }
}

void PlanBar::chooseSeconds(int seconds)
{
    m_amount->setValue(seconds);
    m_unit->setValue(LengthUnit::Seconds);
}

QStringList PlanBar::caseIds() const
{
    QStringList ids;
    for (const std::string& id : chosenCases()) {
        ids << fromUtf8(id);
    }
    return ids.size() == m_cases->count() ? QStringList() : ids;
}

bool PlanBar::hasCases(const QStringList& ids) const
{
    for (int row = 0; row < m_cases->count(); ++row) {
        const QListWidgetItem* item = m_cases->item(row);
        if ((item->checkState() == Qt::Checked) != (ids.isEmpty() || ids.contains(item->text()))) {
            return false;
        }
    }
    return true;
}

bool PlanBar::hasUsualSizes() const
{
    return m_sizes->text().isEmpty() || m_sizes->text() == m_sizes->placeholderText();
}

void PlanBar::fillForExperiment()
{
    const std::vector<bench::Case>& cases = experiment().cases;
    m_cases->clear();
    for (const bench::Case& each : cases) {
        m_cases->addItem(fromUtf8(each.id));
    }
    m_paper->setVisible(experiment().hasPaperMode && std::ranges::any_of(cases, [](const bench::Case& each) {
                            return each.paper.milliseconds.has_value();
                        }));
    showUsualSizes(); // a size means something else in each experiment
    checkAll(true);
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

void PlanBar::checkAll(bool checked)
{
    m_cases->blockSignals(true);
    for (int row = 0; row < m_cases->count(); ++row) {
        m_cases->item(row)->setCheckState(checked ? Qt::Checked : Qt::Unchecked);
    }
    m_cases->blockSignals(false);
    noteChange();
}

void PlanBar::noteChange()
{
    m_casesButton->setText(Tr::tr("%1 of %2 &cases").arg(chosenCases().size()).arg(m_cases->count()));
    emit changed();
}

std::vector<std::string> PlanBar::chosenCases() const
{
    std::vector<std::string> chosen;
    for (int row = 0; row < m_cases->count(); ++row) {
        if (m_cases->item(row)->checkState() == Qt::Checked) {
            chosen.push_back(m_cases->item(row)->text().toStdString());
        }
    }
    return chosen;
}

bench::Plan PlanBar::plan() const
{
    m_amount->interpretText();
    bench::Plan plan{.experiment = &experiment(),
                     .sizes = sizesFrom(m_sizes->text()),
                     .cases = chosenCases(),
                     .seconds = static_cast<double>(m_amount->value()),
                     .samples =
                         m_unit->value() == LengthUnit::Samples ? std::optional<long>(m_amount->value()) : std::nullopt,
                     .paper = m_paper->isChecked() && !m_paper->isHidden()};
    if (plan.cases.empty()) {
        throw UserError(Tr::tr("Choose at least one case."));
    }
    if (plan.cases.size() == experiment().cases.size()) {
        plan.cases.clear(); // an empty list lets each size skip the cases that do not support it
    }
    return plan;
}

} // namespace movalab
