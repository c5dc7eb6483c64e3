#include "cli/commands.h"

#include "cli/interruption.h"
#include "common/user_error.h"

namespace movalab {
namespace {

std::vector<Command> allCommands()
{
    std::vector<Command> commands{keygenCommand(), passphraseCommand(), inspectCommand(), signCommand(),
                                  checkCommand(),  batchCommand(),      serveCommand(),   askCommand(),
                                  getKeyCommand(), convertCommand(),    verifyCommand(),  cheatCommand(),
                                  benchCommand(),  plotCommand(),       lessonCommand(),  homeworkCommand()};
    for (Command& command : commands) {
        command.options << QCommandLineOption(u"json"_s, Tr::tr("Print one JSON object."))
                        << QCommandLineOption({u"h"_s, u"help"_s}, Tr::tr("Show this help."));
    }
    return commands;
}

Reply textReply(const QStringList& lines)
{
    return {lines, {{u"text"_s, lines.join(u'\n')}}};
}

Reply overview(const std::vector<Command>& commands)
{
    QList<QStringList> rows;
    for (const Command& command : commands) {
        rows.append({QString(), command.name, command.summary});
    }
    return textReply(QStringList{Tr::tr("Usage: movalab-cli COMMAND [OPTIONS]"), QString()}
                     << alignedLines(rows) << QString()
                     << Tr::tr("movalab-cli COMMAND --help lists a command's options.")
                     << Tr::tr("Exit status: 0 done, confirmed or valid, 1 denied, 2 bad usage or input, 3 no proof."));
}

Reply helpFor(const Command& command)
{
    QList<QStringList> rows;
    for (const QCommandLineOption& option : command.options) {
        rows.append(
            {QString(), u"--%1 %2"_s.arg(option.names().constLast(), option.valueName()), option.description()});
    }
    return textReply(
        QStringList{Tr::tr("Usage: movalab-cli %1 %2").arg(command.name, command.usage), command.summary, QString()}
        << alignedLines(rows));
}

Reply dispatch(const QStringList& arguments)
{
    const std::vector<Command> commands = allCommands();
    const QString name = arguments.value(0);
    if (name == u"--help" || name == u"-h" || name == u"help") {
        return overview(commands);
    }
    if (name == u"--version") {
        return textReply({u"MOVA Lab "_s + fromUtf8(MOVALAB_VERSION)});
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        QStringList names;
        std::ranges::transform(commands, std::back_inserter(names), &Command::name);
        throw UserError(Tr::tr("Start with one of the commands %1, or with --help.").arg(names.join(u", ")));
    }
    const Invocation invocation(command->options, arguments);
    return invocation.has(u"help"_s) ? helpFor(*command) : command->run(invocation);
}

} // namespace

ExitStatus runCommandLine(const QStringList& arguments)
{
    Reply reply;
    reply.attempt([&] { reply = dispatch(arguments); });
    // --json is looked for without the parser, so that a usage error is printed as JSON too.
    const bool wantsJson = arguments.mid(0, arguments.indexOf(u"--")).contains(u"--json");
    const ExitStatus status = printReply(std::move(reply), wantsJson);
    endIfInterrupted();
    return status;
}

} // namespace movalab
