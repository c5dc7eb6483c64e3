#include "support/programs.h"

#include <QDebug>
#include <QFileInfo>
#include <QProcess>

namespace movalab::test {
namespace {

using namespace Qt::StringLiterals;

QString outputOf(const QString& program, const QStringList& options, const QString& path, const QStringList& more = {})
{
    QProcess process;
    process.setWorkingDirectory(QFileInfo(path).path());
    process.start(program, options + QStringList{QFileInfo(path).fileName()} + more);
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    QString output = QString::fromUtf8(process.readAllStandardOutput());
    if (!exited || process.exitCode() != 0) {
        qWarning().noquote() << program << process.errorString() << output.right(1500);
        throw std::runtime_error("a program failed");
    }
    return output;
}

} // namespace

QString textOfPdf(const QString& path)
{
    return outputOf(u"pdftotext"_s, {u"-layout"_s}, path, {u"-"_s}).simplified();
}

QString compileLatex(const QString& path)
{
    outputOf(u"pdflatex"_s, {u"-interaction=nonstopmode"_s, u"-halt-on-error"_s, u"-no-shell-escape"_s}, path);
    return path.chopped(3) + u"pdf"_s;
}

} // namespace movalab::test
