#include "render/homework/results_files.h"

#include "render/export/article_export.h"
#include "render/homework/step_chart.h"
#include "storage/safe_write.h"
#include "teaching/homework/feedback.h"

namespace movalab::homework {

ResultPaths::ResultPaths(const QString& gradesPath) : grades(gradesPath)
{
    if (!gradesPath.endsWith(u".csv", Qt::CaseInsensitive)) {
        throw fileError(gradesPath, Tr::tr("A gradebook is a table, so its name must end in .csv."));
    }
    const QString stem = gradesPath.chopped(4);
    feedbackFolder = stem + u"-feedback"_s;
    chart = stem + u"-steps.pdf"_s;
}

void writeResults(const Gradebook& gradebook, const ResultPaths& paths, const QStringList& inputs, Progress& progress)
{
    checkNotAnInput(paths.grades, inputs);
    writeFile(paths.grades, gradesCsv(gradebook), IfExists::Replace);
    writeFile(paths.chart, StepChart(gradebook).pdf(), IfExists::Replace);
    QDir().mkdir(paths.feedbackFolder);
    // These pages can be made again at any time, so they do without the slow care that writeFile() takes.
    for (const Grade& grade : gradebook.grades) {
        progress.report<qsizetype>(grade.owner.number - 1, gradebook.grades.size());
        const QByteArray page = htmlOf(feedbackOn(grade, gradebook.assignment));
        QFile file(u"%1/%2.html"_s.arg(paths.feedbackFolder, grade.owner.fileStem(gradebook.grades.size())));
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, page)) {
            throw fileError(file.fileName(), Tr::tr("The file cannot be written (%1).").arg(file.errorString()));
        }
    }
}

} // namespace movalab::homework
