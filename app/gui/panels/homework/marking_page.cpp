#include "gui/panels/homework/marking_page.h"

#include "gui/panels/homework/plain_table.h"
#include "gui/panels/homework/tall_picture.h"
#include "gui/widgets/form.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "render/homework/results_files.h"
#include "render/homework/step_chart.h"

#include <QDir>
#include <QPlainTextEdit>

namespace movalab::homework {
namespace {

bool isAssignmentPath(const QString& path)
{
    return QFileInfo(path).fileName() == assignmentFileName ||
           QFileInfo::exists(path + u'/' + assignmentFileName.toString());
}

/// The homework goes by its folder, unless its assignment file has been renamed.
QString shownAssignmentPath(const QString& path)
{
    return QFileInfo(path).isDir() || !isAssignmentPath(path) ? path : QFileInfo(path).path();
}

QWidget* widgetOf(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

} // namespace

MarkingPage::MarkingPage()
    : m_assignmentLabel(textLabel({})),
      m_handInsLabel(textLabel({})),
      m_grades(plainTable(Tr::tr("Gradebook"), {Tr::tr("ID"), Tr::tr("Sheet"), Tr::tr("Points"), Tr::tr("Name")})),
      m_remarks(new QPlainTextEdit),
      m_chart(new TallPicture(Tr::tr("Which steps the class got wrong"))),
      m_save(button(Tr::tr("&Save the results…"), "primary")),
      m_notice(new Notice(Tr::tr("Marking message")))
{
    m_remarks->setAccessibleName(Tr::tr("Skipped hand-ins and notes"));
    m_remarks->setReadOnly(true);
    m_remarks->setTabChangesFocus(true);
    m_remarks->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_remarks->setMinimumHeight(em(this, 4));
    QPushButton* choose = button(Tr::tr("&Choose its folder…"));
    QPushButton* addFolder = button(Tr::tr("&Add a folder…"));
    QPushButton* addFile = button(Tr::tr("Add a &table or a file…"));
    QPushButton* forget = button(Tr::tr("Clea&r"));
    m_results = columnsOrStack(50, {{column({{m_grades, 3}, {m_remarks, 2}}), 4}, {m_chart->inScrollArea(), 5}});
    setLayout(
        column({formCard({{Tr::tr("Homework set"), widgetOf(row({{m_assignmentLabel, 1}, choose}))},
                          {Tr::tr("Handed in"), widgetOf(row({{m_handInsLabel, 1}, addFolder, addFile, forget}))}}),
                {m_results, 100},
                row({m_save, {m_notice, 100}, {new JobBar(m_job), 100}, {}}),
                {}}));

    const auto take = [this](const QString& path) { takePaths({path}); };
    connect(choose, &QPushButton::clicked, this, [this] {
        chooseFolder(this, Tr::tr("Choose the folder that was made with the sheets"),
                     std::bind_front(&MarkingPage::setAssignment, this));
    });
    connect(addFolder, &QPushButton::clicked, this,
            [this, take] { chooseFolder(this, Tr::tr("Choose a folder of answer files"), take); });
    connect(addFile, &QPushButton::clicked, this, [this, take] {
        chooseFileToOpen(this, Tr::tr("Choose answers"), Tr::tr("Answers (*.csv *.tsv *.movaanswer)"), take);
    });
    connect(forget, &QPushButton::clicked, this, [this] {
        m_handIns.clear();
        mark();
    });
    connect(m_save, &QPushButton::clicked, this, &MarkingPage::saveResults);
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
    mark();
}

void MarkingPage::setAssignment(const QString& path)
{
    m_assignment = shownAssignmentPath(path);
    mark();
}

void MarkingPage::takePaths(const QStringList& paths)
{
    for (const QString& path : paths) {
        if (isAssignmentPath(path)) {
            m_assignment = shownAssignmentPath(path);
        } else if (!m_handIns.contains(path)) {
            m_handIns << path;
        }
    }
    mark();
}

void MarkingPage::mark()
{
    m_job.cancel();
    showGradebook(std::nullopt);
    QStringList names;
    for (const QString& path : std::as_const(m_handIns)) {
        names << QFileInfo(QDir::cleanPath(path)).fileName();
    }
    m_assignmentLabel->setText(m_assignment.isEmpty()
                                   ? Tr::tr("Drop the folder that “Set homework” made, or choose it.")
                                   : printable(QDir::toNativeSeparators(m_assignment)));
    m_handInsLabel->setText(names.isEmpty() ? Tr::tr("Drop a folder of answer files, or a table from an online form.")
                                            : printable(names.join(u", "), 120));
    if (!m_assignment.isEmpty()) {
        m_job.start([assignment = m_assignment, handIns = m_handIns](
                        Progress& progress) { return markClass(readAssignment(assignment), handIns, progress); },
                    [this](const Gradebook& gradebook) { showGradebook(gradebook); });
    }
}

void MarkingPage::showGradebook(std::optional<Gradebook> gradebook)
{
    m_gradebook = std::move(gradebook);
    m_save->setEnabled(m_gradebook && !m_handIns.isEmpty());
    m_results->setVisible(m_save->isEnabled());
    m_notice->clear();
    m_grades->clear();
    if (!m_gradebook) {
        return;
    }
    if (m_handIns.isEmpty()) {
        m_notice->showMessage(Tone::Info,
                              Tr::tr("Students: %1. Now add their answers.").arg(m_gradebook->grades.size()));
        return;
    }
    for (const Grade& grade : m_gradebook->gradesById()) {
        const std::optional<double> points = grade.points();
        const QString result = points
                                   ? filled(Tr::tr("%1 of %2"), pointsText(*points), m_gradebook->assignment.points())
                                   : Tr::tr("nothing handed in");
        m_grades->addTopLevelItem(new QTreeWidgetItem(
            {grade.owner.student.id, QString::number(grade.owner.number), result, grade.owner.student.name}));
    }
    QStringList remarks;
    for (const Skipped& each : m_gradebook->skipped) {
        remarks << each.text(printable(QDir::toNativeSeparators(each.file), 300));
    }
    remarks << m_gradebook->notes;
    m_remarks->setPlainText(remarks.join(u"\n\n"));
    m_remarks->setVisible(!remarks.isEmpty());
    const StepChart chart(*m_gradebook);
    constexpr double margin = 10;
    const QSizeF size(StepChart::width + 2 * margin, chart.height() + 2 * margin);
    m_chart->setDrawing(size, [chart, size](Canvas& canvas) {
        canvas.card(QRectF({}, size).adjusted(1, 1, -1, -1), canvas.colours().card, canvas.colours().border);
        canvas.painter().translate(margin, margin);
        chart.paint(canvas);
    });
    m_notice->showMessage(remarks.isEmpty() ? Tone::Info : Tone::Caution, m_gradebook->summary());
}

void MarkingPage::saveResults()
{
    const QString folder = QFileInfo(m_assignment).isDir() ? m_assignment : QFileInfo(m_assignment).path();
    chooseFileToSave(
        this, Tr::tr("Save the gradebook"), folder + u"/grades.csv"_s, [this, folder](const QString& path) {
            if (!m_gradebook) {
                return;
            }
            m_job.start(
                [gradebook = *m_gradebook, path,
                 inputs = m_handIns + QStringList{folder + u"/answer-key.csv"_s}](Progress& progress) {
                    ResultPaths paths(path);
                    writeResults(gradebook, paths, inputs, progress);
                    return paths;
                },
                [this](const ResultPaths& paths) {
                    m_notice->showMessage(
                        Tone::Good, Tr::tr("Saved %1. Beside it are the chart %2, and a page for each student in %3.")
                                        .arg(QDir::toNativeSeparators(paths.grades), QFileInfo(paths.chart).fileName(),
                                             QFileInfo(paths.feedbackFolder).fileName()));
                });
        });
}

} // namespace movalab::homework
