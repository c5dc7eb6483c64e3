#include "cli/commands.h"

#include "store/user_error.h"

#include <QJsonDocument>

#include <cstdio>

namespace movalab {
namespace {

std::vector<Command> allCommands()
{
    std::vector<Command> commands{keygenCommand(),  inspectCommand(), signCommand(),  checkCommand(),
                                  batchCommand(),   serveCommand(),   askCommand(),   getKeyCommand(),
                                  convertCommand(), verifyCommand(),  cheatCommand(), benchCommand()};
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
    try {
        reply = dispatch(arguments);
    } catch (const std::exception& error) {
        printLines(stderr, {u"movalab-cli: "_s + errorText(error)});
        reply = {{}, {{u"error"_s, errorText(error)}}, ExitStatus::BadInput};
    }
    // Read apart from the parser, so that a usage error is JSON too.
    const bool wantsJson = arguments.mid(0, arguments.indexOf(u"--")).contains(u"--json");
    if (!printLines(stdout, wantsJson ? QStringList{asciiJson(reply.json)} : reply.lines)) {
        printLines(stderr, {u"movalab-cli: "_s + Tr::tr("Standard output cannot be written.")});
        return ExitStatus::BadInput;
    }
    return reply.status;
}

QStringList alignedLines(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QStringList lines;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            row[column] = row[column].leftJustified(widths[column]);
        }
        lines << row.join(u"  ");
    }
    return lines;
}

bool printLines(std::FILE* stream, const QStringList& lines)
{
    for (const QString& line : lines) {
        std::fputs((printable(line, line.size()) + u'\n').toUtf8().constData(), stream);
    }
    return std::fflush(stream) == 0 && std::ferror(stream) == 0;
}

QString asciiJson(const QJsonObject& object)
{
    QString text;
    for (const QChar character : QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))) {
        const uint code = character.unicode();
        text += code < 0x7f ? QString(character) : u"\\u%1"_s.arg(code, 4, 16, QChar(u'0'));
    }
    return text;
}

} // namespace movalab
