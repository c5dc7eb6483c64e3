#pragma once

#include "support/files.h"

#include <QDir>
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

    /// Copies every file of a folder of tests/samples into the working folder.
    void copySamples(const QString& folder) const
    {
        for (const QFileInfo& file : QDir(samplePath(folder)).entryInfoList(QDir::Files)) {
            put(m_folder.filePath(file.fileName()), contentOf(file.filePath()));
        }
    }

    /// The command is split as a shell would split it, at spaces outside double quotes.
    /// On Unix, `inChild` runs in the new process first, to set its limits.
    [[nodiscard]] std::unique_ptr<QProcess> start(const QByteArray& command,
                                                  [[maybe_unused]] const std::function<void()>& inChild = {},
                                                  const QString& locale = QStringLiteral("C")) const
    {
        auto process = std::make_unique<QProcess>();
        QProcessEnvironment environment;
        environment.insert(QStringLiteral("PATH"), qEnvironmentVariable("PATH"));
        environment.insert(QStringLiteral("MOVALAB_HOME"), path("home"));
        environment.insert(QStringLiteral("LANG"), locale);
        process->setProcessEnvironment(environment);
        process->setWorkingDirectory(m_folder.path());
#ifdef Q_OS_UNIX
        process->setChildProcessModifier(inChild);
#endif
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

/// A running `serve` for the key k.smova, on a free port of loopback.
struct Serving {
    std::unique_ptr<QProcess> process;
    QByteArray address;

    Serving(const CommandLine& cli, const QByteArray& options, const std::function<void()>& inChild = {})
        : process(cli.start("serve --key k.smova --listen 127.0.0.1:0 " + options, inChild))
    {
        while (!process->canReadLine() && process->waitForReadyRead(60'000)) {
        }
        const QByteArray line = process->readLine().trimmed();
        address = line.startsWith("listening on 127.0.0.1:") ? line.mid(13) : line;
    }
    Serving(const Serving&) = delete;
    Serving& operator=(const Serving&) = delete;
    ~Serving()
    {
        process->kill();
        process->waitForFinished();
    }

    [[nodiscard]] QByteArray ask() const
    {
        return "ask --json --key k.pmova --signature doc.movasig --connect " + address + ' ';
    }
};

} // namespace movalab::test
