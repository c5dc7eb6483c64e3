#pragma once

#include <QJsonDocument>
#include <QJsonValue>
#include <QProcess>
#include <QTemporaryDir>

namespace movalab::test {

/// Runs movalab-cli in a fresh folder, which is its home too, with no display and no UTF-8 locale.
class CommandLine {
public:
    struct Finished {
        int status;
        QString out;
        QString err;

        [[nodiscard]] QJsonValue operator[](QStringView field) const
        {
            return QJsonDocument::fromJson(out.toUtf8())[field];
        }
    };

    [[nodiscard]] QString path(const char* name) const { return m_folder.filePath(QString::fromUtf8(name)); }

    /// The command is split as a shell would split it, at spaces outside double quotes.
    [[nodiscard]] std::unique_ptr<QProcess> start(const QByteArray& command) const
    {
        auto process = std::make_unique<QProcess>();
        QProcessEnvironment environment;
        environment.insert(QStringLiteral("PATH"), qEnvironmentVariable("PATH"));
        environment.insert(QStringLiteral("MOVALAB_HOME"), path("home"));
        process->setProcessEnvironment(environment);
        process->setWorkingDirectory(m_folder.path());
        process->start(QString::fromUtf8(MOVALAB_CLI), QProcess::splitCommand(QString::fromUtf8(command)));
        return process;
    }

    static Finished finish(QProcess& process)
    {
        const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    Finished operator()(const QByteArray& command, const QByteArray& input = {}) const
    {
        const std::unique_ptr<QProcess> process = start(command);
        process->write(input);
        process->closeWriteChannel();
        return finish(*process);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace movalab::test
