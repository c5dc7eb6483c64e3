#pragma once

#include "cli/invocation.h"
#include "report/presentation.h"

namespace movalab {

struct Command {
    QString name;
    QString usage;
    QString summary;
    QList<QCommandLineOption> options;
    Reply (*run)(const Invocation& invocation);
};

[[nodiscard]] Command keygenCommand();
[[nodiscard]] Command inspectCommand();
[[nodiscard]] Command signCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command cheatCommand();
[[nodiscard]] Command benchCommand();

/// Runs the command that the arguments after the program's name ask for, and prints its reply or its error.
[[nodiscard]] ExitStatus runCommandLine(const QStringList& arguments);

/// A table with its findings, or the results file.
[[nodiscard]] Reply timingsReply(const Presentation& presentation);

/// The rows as lines, with their columns aligned.
[[nodiscard]] QStringList alignedLines(const QList<QStringList>& rows);

} // namespace movalab
