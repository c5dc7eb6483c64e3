#include "gui/panels/lessons/slide_export.h"

#include "common/language.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/lesson_file.h"
#include <QJsonDocument>
#include <QProcess>

namespace movalab {

void exportSlides(const QString& lessonPath, const QString& slidesPath, bool withAnswers, Progress& progress)
{
    QStringList arguments{u"lesson"_s, u"export"_s, u"--json"_s, u"--out"_s, slidesPath};
    arguments << u"--language"_s << currentLanguage();
    arguments << (withAnswers ? QStringList() : QStringList{u"--no-answers"_s}) << u"--"_s
              << (lesson::isBuiltIn(lessonPath) ? lesson::entryFor(lessonPath).name : lessonPath);
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + u"/movalab-cli"_s, arguments);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (progress.isCancelled()) {
            process.kill();
            process.waitForFinished();
        }
    }
    progress.check();
    if (process.error() == QProcess::FailedToStart) {
        throw UserError(Tr::tr("Slides are made by the program movalab-cli, which is not beside this one."));
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QJsonDocument reply = QJsonDocument::fromJson(process.readAllStandardOutput());
        throw UserError(reply[u"error"].toString(Tr::tr("The slides could not be made.")));
    }
}

} // namespace movalab
