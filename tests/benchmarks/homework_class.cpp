// Sets homework with five exercises for a class through movalab-cli, and marks what the class hands in:
// `homework_class [STUDENTS]`. It reports the time and the peak memory of each command, beside the time that a plain
// copy of the same files takes.

#include "storage/stored_file.h"
#include "storage/table.h"
#include "support/files.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <iostream>

namespace movalab::test {
namespace {

double secondsOf(const QString& program, const QString& arguments)
{
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    process.start(program, arguments.split(u' '));
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw std::runtime_error(process.readAllStandardError().toStdString());
    }
    return static_cast<double>(timer.elapsed()) / 1000;
}

/// The largest memory that any finished command has had, in MiB.
long peakOfCommands()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage.ru_maxrss / 1024;
}

/// Turns each task into an answer file in the folder. Every `wrongEvery`-th answer is wrong.
void handIn(const QString& folder, qsizetype wrongEvery)
{
    const Table key = tableFromText(readTableText(u"homework/answer-key.csv"_s));
    const QStringList& columns = key.rows.first().cells;
    QDir().mkdir(folder);
    for (const QFileInfo& task : QDir(u"homework/tasks"_s).entryInfoList(QDir::Files)) {
        QJsonObject file = jsonOf(task.filePath());
        const int sheet = file[u"sheet"].toInt();
        QJsonObject answers;
        for (qsizetype place = 3; place < columns.size(); ++place) {
            const long slip = (place + sheet) % wrongEvery == 0 ? 2 : 0;
            answers[columns[place]] = QString::number(key.rows[sheet].cells[place].toLong() + slip);
        }
        file[u"format"] = formatId(Format::Answers);
        file[u"answers"] = answers;
        put(folder + u'/' + task.completeBaseName() + fileEnding(Format::Answers), serialize(file));
    }
}

void measure(int students)
{
    const QString cli = fromUtf8(MOVALAB_CLI);
    QByteArray roster = "Name,ID\n";
    for (int number = 1; number <= students; ++number) {
        roster += u"Student %1,%2\n"_s.arg(number).arg(100'000 + number).toUtf8();
    }
    put(u"class.csv"_s, roster);
    const double making =
        secondsOf(cli, u"homework make --roster class.csv --seed a-phrase-for-the-benchmark --exercise "
                       "protocol,transcript,careless,risk,chaum --out homework"_s);
    std::cout << students << " students, five exercises\nmake: " << making << " s, " << peakOfCommands()
              << " MiB; copying its files takes " << secondsOf(u"cp"_s, u"-r homework copy"_s) << " s\n";
    for (const qsizetype wrongEvery : {5, 1}) {
        const QString folder = u"answers-%1"_s.arg(wrongEvery);
        handIn(folder, wrongEvery);
        std::cout << "mark, with one answer in " << wrongEvery
                  << " wrong: " << secondsOf(cli, u"homework mark --assignment homework --out %1.csv %1"_s.arg(folder))
                  << " s\n";
    }
    std::cout << "peak memory of all commands: " << peakOfCommands() << " MiB\n";
}

} // namespace
} // namespace movalab::test

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    QDir::setCurrent(folder.path());
    try {
        movalab::test::measure(argc > 1 ? QCoreApplication::arguments().at(1).toInt() : 1000);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
