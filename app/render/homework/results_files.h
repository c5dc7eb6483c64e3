#pragma once

#include "teaching/homework/gradebook.h"

namespace movalab::homework {

/// Where the results of marking go. For "grades.csv" the others are "grades-feedback" and "grades-steps.pdf".
struct ResultPaths {
    explicit ResultPaths(const QString& gradesPath);

    QString grades;
    QString feedbackFolder;
    QString chart;
};

/// Writes the gradebook, a web page of feedback for each student, and the chart. They replace those of an earlier
/// marking, but never a file that was marked. Needs a QGuiApplication, but may run on any thread. Throws UserError.
void writeResults(const Gradebook& gradebook, const ResultPaths& paths, const QStringList& inputs,
                  Progress& progress = Progress::unwatched());

} // namespace movalab::homework
