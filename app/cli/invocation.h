#pragma once

#include "storage/safe_write.h"
#include "workflow/document.h"

#include <QCommandLineParser>

namespace movalab {

/// The options and operands of one command. Its functions throw UserError for anything that is wrong with them.
class Invocation {
public:
    Invocation(const QList<QCommandLineOption>& options, const QStringList& arguments);

    [[nodiscard]] bool has(const QString& option) const { return m_parser.isSet(option); }
    /// The option's value, or an empty string if the option is absent.
    [[nodiscard]] QString text(const QString& option) const;
    [[nodiscard]] QString required(const QString& option) const;
    /// The path that a required option names, for a file to read or a file to write.
    [[nodiscard]] QString inputPath(const QString& option) const;
    [[nodiscard]] QString outputPath(const QString& option) const;
    /// Every value of an option that may be repeated.
    [[nodiscard]] QStringList all(const QString& option) const { return m_parser.values(option); }
    /// Every value of the option, split at commas, trimmed and in lower case.
    [[nodiscard]] QStringList commaList(const QString& option) const;
    [[nodiscard]] std::optional<long> integer(const QString& option) const;
    [[nodiscard]] std::optional<long> integerIn(const QString& option, long least, long most) const;
    /// The option as a number of seconds, which must be above 0 and at most a day.
    [[nodiscard]] std::optional<double> seconds(const QString& option) const;

    /// The one operand, called `name` in messages.
    [[nodiscard]] QString operand(const QString& name) const;
    void requireNoOperand() const;
    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments(); }
    /// The operand as a file, or as standard input if it is "-".
    [[nodiscard]] Document document() const;
    /// The operands as files. A signature is left out if its document is listed and it has no signature of its own,
    /// so that "*" names the documents of a folder.
    [[nodiscard]] QStringList documentPaths() const;
    /// The code that --language gives for the text of sheets or slides, or else English's.
    [[nodiscard]] QString language() const;
    /// Whether an existing output file may be replaced, which --force allows.
    [[nodiscard]] IfExists ifExists() const;

private:
    QCommandLineParser m_parser;
};

[[nodiscard]] long parseInteger(const QString& option, const QString& value);

} // namespace movalab
