#include "cli/invocation.h"

#include "common/typed_path.h"
#include "common/user_error.h"

#include <QSet>

namespace movalab {

long parseInteger(const QString& option, const QString& value)
{
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    if (!isNumber) {
        throw UserError(Tr::tr("--%1 needs a whole number of at most nine digits, not “%2”.").arg(option, value));
    }
    return number;
}

Invocation::Invocation(const QList<QCommandLineOption>& options, const QStringList& arguments)
{
    m_parser.addOptions(options);
    if (!m_parser.parse(arguments)) {
        throw UserError(Tr::tr("%1 Add --help to see the options.").arg(m_parser.errorText()));
    }
}

QString Invocation::text(const QString& option) const
{
    if (all(option).size() > 1) {
        throw UserError(Tr::tr("--%1 is given more than once.").arg(option));
    }
    return m_parser.value(option);
}

QString Invocation::required(const QString& option) const
{
    if (text(option).isEmpty()) {
        throw UserError(Tr::tr("--%1 is needed. Add --help to see the options.").arg(option));
    }
    return text(option);
}

QString Invocation::inputPath(const QString& option) const
{
    return typedInputPath(required(option));
}

QString Invocation::outputPath(const QString& option) const
{
    return typedOutputPath(required(option));
}

QStringList Invocation::commaList(const QString& option) const
{
    QStringList items;
    for (const QString& value : all(option)) {
        for (const QString& item : value.split(u',')) {
            items << item.trimmed().toLower();
        }
    }
    return items;
}

std::optional<long> Invocation::integer(const QString& option) const
{
    return has(option) ? std::optional(parseInteger(option, text(option))) : std::nullopt;
}

std::optional<long> Invocation::integerIn(const QString& option, long least, long most) const
{
    const std::optional<long> value = integer(option);
    if (value && (*value < least || *value > most)) {
        throw UserError(Tr::tr("--%1 must be from %2 to %3.").arg(option).arg(least).arg(most));
    }
    return value;
}

std::optional<double> Invocation::seconds(const QString& option) const
{
    constexpr double mostSeconds = 86'400;
    if (!has(option)) {
        return std::nullopt;
    }
    // toDouble() returns 0 for text that is not a number, so the range check refuses that too.
    if (const double value = text(option).toDouble(); value > 0 && value <= mostSeconds) {
        return value;
    }
    throw UserError(Tr::tr("--%1 needs a number above 0 and up to %2, such as 2.5.").arg(option).arg(mostSeconds));
}

QString Invocation::operand(const QString& name) const
{
    const QStringList operands = m_parser.positionalArguments();
    if (operands.size() != 1) {
        throw UserError(Tr::tr("One %1 is needed, but %2 were given. Put quotes around anything with spaces in it.")
                            .arg(name)
                            .arg(operands.size()));
    }
    return operands.first();
}

void Invocation::requireNoOperand() const
{
    if (const QStringList operands = m_parser.positionalArguments(); !operands.isEmpty()) {
        throw UserError(
            Tr::tr("“%1” was not expected. Put quotes around anything with spaces in it.").arg(operands.first()));
    }
}

Document Invocation::document() const
{
    const QString path = operand(u"DOCUMENT"_s);
    return path == u"-" ? Document{Document::Source::StandardInput} : Document::file(typedInputPath(path));
}

QStringList Invocation::documentPaths() const
{
    QStringList paths;
    QSet<QString> listed;
    for (const QString& operand : operands()) {
        paths << typedInputPath(operand);
        listed << QFileInfo(paths.last()).absoluteFilePath();
    }
    const QString ending = fileEnding(Format::Signature);
    paths.removeIf([&](const QString& path) {
        return path.endsWith(ending) && listed.contains(QFileInfo(path.chopped(ending.size())).absoluteFilePath()) &&
               !QFileInfo::exists(path + ending);
    });
    return paths;
}

QString Invocation::language() const
{
    return has(u"language"_s) ? text(u"language"_s).trimmed().toLower() : u"en"_s;
}

IfExists Invocation::ifExists() const
{
    return has(u"force"_s) ? IfExists::Replace : IfExists::Refuse;
}

} // namespace movalab
