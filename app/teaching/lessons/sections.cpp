#include "teaching/lessons/sections.h"

#include "common/enum_names.h"
#include "teaching/lessons/limits.h"

#include <QRegularExpression>

namespace movalab::lesson {
namespace {

const EnumNames<Line::Kind> instructionNames{{Line::Kind::Show, "show"},     {Line::Kind::Reveal, "reveal"},
                                             {Line::Kind::Action, "do"},     {Line::Kind::Hint, "hint"},
                                             {Line::Kind::Answer, "answer"}, {Line::Kind::Wrong, "wrong"},
                                             {Line::Kind::Until, "until"},   {Line::Kind::Draw, "draw"},
                                             {Line::Kind::Let, "let"},       {Line::Kind::Require, "require"}};

/// The word before a line's colon, in lower case, and what follows the colon. Both are empty if there is no such word.
std::pair<QString, QString> splitAtKeyword(const QString& text)
{
    static const QRegularExpression keyword(uR"(\A([A-Za-z]{1,20}) ?:)"_s);
    const QString trimmed = text.trimmed();
    const QRegularExpressionMatch match = keyword.match(trimmed);
    if (!match.hasMatch()) {
        return {};
    }
    return {match.captured(1).toLower(), trimmed.sliced(match.capturedEnd()).trimmed()};
}

Line classifiedLine(int number, const QString& text)
{
    const QString trimmed = text.trimmed();
    if (trimmed.startsWith(u'?')) {
        return {number, Line::Kind::Question, trimmed.sliced(1).trimmed()};
    }
    const auto [keyword, rest] = splitAtKeyword(text);
    if (const std::optional<Line::Kind> kind = instructionNames.valueOf(keyword)) {
        return {number, *kind, rest};
    }
    if (rest.startsWith(u'{')) {
        throw Mistake(number, Tr::tr("“%1:” is no instruction. The instructions are %2.")
                                  .arg(keyword, instructionNames.names().join(u", ")));
    }
    const bool isEscaped = trimmed.startsWith(u'\\') && !splitAtKeyword(trimmed.sliced(1)).first.isEmpty();
    return {number, Line::Kind::Text, isEscaped ? trimmed.sliced(1) : text};
}

/// The title after exactly `level` hash signs, if the line is such a heading.
std::optional<QString> headingIn(int number, const QString& text, qsizetype level)
{
    const QString trimmed = text.trimmed();
    if (!trimmed.startsWith(QString(level, u'#')) || trimmed.startsWith(QString(level + 1, u'#'))) {
        return std::nullopt;
    }
    const QString title = trimmed.sliced(level).simplified().normalized(QString::NormalizationForm_C);
    if (title.isEmpty() || title.size() > limits::titleCharacters) {
        throw Mistake(number, Tr::tr("A title has from 1 to %1 characters.").arg(limits::titleCharacters));
    }
    return printable(title);
}

void addToOutline(Outline& outline, int number, const QString& text)
{
    const auto [keyword, rest] = splitAtKeyword(text);
    if (keyword == u"part") {
        outline.part = printable(rest);
    } else if (keyword == u"glossary") {
        outline.glossaryTopic = printable(rest);
    } else if (classifiedLine(number, text).kind != Line::Kind::Text) {
        throw Mistake(number, Tr::tr("This line belongs on a page. Start one above it, as in “## First page”."));
    } else {
        outline.summary = printable((outline.summary + u' ' + text).simplified());
    }
}

void addToSections(Sections& sections, int number, const QString& text)
{
    const std::optional<QString> title = headingIn(number, text, 1);
    if (sections.outline.title.isEmpty()) {
        if (!title && !text.trimmed().isEmpty()) {
            throw Mistake(number, Tr::tr("A lesson starts with its title, as in “# My lesson”."));
        }
        sections.outline.title = title.value_or(QString());
    } else if (title) {
        throw Mistake(number, Tr::tr("A lesson has only one title. A page starts with “##”."));
    } else if (const std::optional<QString> pageTitle = headingIn(number, text, 2)) {
        if (std::ssize(sections.pages) == limits::pages) {
            throw Mistake(number, Tr::tr("A lesson may have at most %1 pages.").arg(limits::pages));
        }
        sections.pages.push_back({*pageTitle, number});
    } else if (sections.pages.empty()) {
        addToOutline(sections.outline, number, text);
    } else {
        sections.pages.back().lines.push_back(classifiedLine(number, text));
    }
}

void checkLengthOf(const Section& page)
{
    qsizetype length = 0;
    for (const Line& line : page.lines) {
        length += line.text.size() + 1;
    }
    if (length > limits::pageCharacters) {
        throw Mistake(
            page.line,
            Tr::tr("A page may have at most %1 characters. Divide this one with “##”.").arg(limits::pageCharacters));
    }
}

} // namespace

Mistake::Mistake(int line, const QString& cause, const QString& path)
    : UserError(path.isEmpty() ? Tr::tr("Line %1: %2").arg(QString::number(line), cause)
                               : Tr::tr("%1, line %2: %3").arg(printable(path, 500), QString::number(line), cause)),
      m_line(line),
      m_cause(cause)
{
}

QStringList linesOf(const QString& text)
{
    return QString(text).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n');
}

Sections sectionsOf(const QString& text)
{
    Sections sections;
    int number = 0;
    std::optional<int> openFence;
    for (const QString& line : linesOf(text)) {
        ++number;
        const bool isFence = !sections.pages.empty() && line.trimmed().startsWith(u"```");
        if (isFence || openFence) {
            sections.pages.back().lines.push_back({number, Line::Kind::Code, line});
        } else {
            addToSections(sections, number, line);
        }
        if (isFence) {
            openFence = openFence ? std::nullopt : std::optional(number);
        }
    }
    if (openFence) {
        throw Mistake(*openFence, Tr::tr("This block of code is never closed. End it with a line “```”."));
    }
    if (sections.pages.empty()) {
        throw Mistake(1, Tr::tr("A lesson needs a title and a page, as in “# My lesson” and “## First page”."));
    }
    std::ranges::for_each(sections.pages, checkLengthOf);
    sections.outline.pageCount = sections.pages.size();
    return sections;
}

} // namespace movalab::lesson
