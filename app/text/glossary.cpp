#include "text/glossary.h"

#include "common/resource_text.h"
#include "text/markup_pieces.h"

#include <QRegularExpression>

#include <map>

namespace movalab {
namespace {

using Meanings = std::map<std::pair<QString, QString>, QString>;

Meanings readGlossary()
{
    static const QRegularExpression entry(uR"(\A\| \*(.+?)\* \| (.+) \|\z)"_s);
    // A translated heading has the English one after it in brackets, as in "Puissances (Powers)".
    static const QRegularExpression heading(uR"(\A## (?|.+ \((.+)\)|(.+))\z)"_s);
    Meanings meanings;
    std::optional<QString> topic;
    for (const QString& line : resourceText(u"docs/user/glossary.md"_s).split(u'\n')) {
        if (const QRegularExpressionMatch title = heading.match(line); title.hasMatch()) {
            topic = topic ? title.captured(1) : QString();
        } else if (const QRegularExpressionMatch match = entry.match(line); match.hasMatch()) {
            meanings[{topic.value_or(QString()), match.captured(1)}] = match.captured(2);
        }
    }
    return meanings;
}

} // namespace

QString glossaryMeaning(const QString& symbol, const QString& topic)
{
    static const Meanings meanings = readGlossary();
    const auto found = meanings.find({topic, symbol});
    return found == meanings.end() ? QString() : found->second;
}

Markup glossaryTip(const QString& symbol, const QString& topic)
{
    const QString meaning = glossaryMeaning(symbol, topic);
    return meaning.isEmpty() ? Markup()
                             : markup::paragraph(Markup(Tr::tr("%1: %2")).arg(markup::bold(symbol), meaning));
}

} // namespace movalab
