#pragma once

#include "cli/invocation.h"
#include "cli/reply.h"
#include "ordinary/scheme.h"

namespace movalab {

/// One subcommand of movalab-cli: its name, its help, its options and the function that runs it.
struct Command {
    QString name;
    QString usage;
    QString summary;
    QList<QCommandLineOption> options;
    Reply (*run)(const Invocation& invocation);
};

[[nodiscard]] Command keygenCommand();
[[nodiscard]] Command passphraseCommand();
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
[[nodiscard]] Command plotCommand();
[[nodiscard]] Command lessonCommand();
[[nodiscard]] Command homeworkCommand();

/// Runs the command that the arguments after the program's name ask for, and prints its reply or its error.
[[nodiscard]] ExitStatus runCommandLine(const QStringList& arguments);

/// The file that --signature names, or else the DOCUMENT.movasig beside the document. Throws UserError if there is
/// neither; `howToGiveIt` is the sentence that then says what to do.
[[nodiscard]] QString signatureFileOf(const Invocation& invocation, const Document& document,
                                      const QString& howToGiveIt);

[[nodiscard]] QStringList signatureLines(const ordinary::Signature& signature);

} // namespace movalab
