#pragma once

#include "cli/invocation.h"
#include "report/presentation.h"
#include "schemes/ordinary.h"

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
[[nodiscard]] Command batchCommand();
[[nodiscard]] Command serveCommand();
[[nodiscard]] Command askCommand();
[[nodiscard]] Command getKeyCommand();
[[nodiscard]] Command convertCommand();
[[nodiscard]] Command verifyCommand();
[[nodiscard]] Command cheatCommand();
[[nodiscard]] Command benchCommand();

/// Runs the command that the arguments after the program's name ask for, and prints its reply or its error.
[[nodiscard]] ExitStatus runCommandLine(const QStringList& arguments);

/// A table with its findings, or the results file.
[[nodiscard]] Reply timingsReply(const Presentation& presentation);

/// The rows as lines, with their columns aligned.
[[nodiscard]] QStringList alignedLines(const QList<QStringList>& rows);

/// Every line passes through here, so that no name or path can steer the terminal. Returns whether it was written.
bool printLines(std::FILE* stream, const QStringList& lines);
/// JSON's own escapes keep the text whole and the terminal safe.
[[nodiscard]] QString asciiJson(const QJsonObject& object);

[[nodiscard]] QStringList signatureLines(const OrdinarySignature& signature);

} // namespace movalab
