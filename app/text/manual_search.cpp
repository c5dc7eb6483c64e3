#include "text/manual_search.h"

#include "common/text.h"

#include <QRegularExpression>

#include <map>

namespace movalab {
namespace {

/// The text in small letters, without accents, and with one kind of apostrophe.
QString foldedForSearch(const QString& text)
{
    static const QRegularExpression accents(uR"(\p{Mn})"_s);
    return text.normalized(QString::NormalizationForm_KD).remove(accents).replace(u'’', u'\'').toCaseFolded();
}

/// How well the section fits the words, or 0 if it lacks one.
qsizetype searchScore(const ManualSection& section, const QStringList& words)
{
    constexpr qsizetype headingWeight = 100;
    const QString heading = foldedForSearch(section.heading);
    const QString text = foldedForSearch(section.text);
    qsizetype score = 0;
    for (const QString& word : words) {
        const qsizetype uses = (headingWeight * heading.count(word)) + text.count(word);
        if (uses == 0) {
            return 0;
        }
        score += uses;
    }
    return score;
}

} // namespace

std::vector<ManualSection> sectionsOf(const QString& page, const QString& markdown)
{
    static const QRegularExpression heading(uR"(\A#+ (.+))"_s);
    static const QRegularExpression markup(uR"(!\[.*?\]\(.*?\)|\]\(.*?\)|[\[*`])"_s);
    std::vector<ManualSection> sections;
    bool isInCode = false;
    for (QString line : markdown.split(u'\n')) {
        isInCode ^= line.startsWith(u"```");
        if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch() && !isInCode) {
            const QString title = match.captured(1).remove(markup);
            sections.push_back({page, sections.empty() ? title : sections.front().heading, title, {}});
        } else if (!sections.empty()) {
            sections.back().text += line.remove(markup) + u' ';
        }
    }
    return sections;
}

std::vector<ManualSection> searchManual(const std::vector<ManualSection>& sections, const QStringList& words)
{
    QStringList folded;
    std::ranges::transform(words, std::back_inserter(folded), foldedForSearch);
    std::multimap<qsizetype, const ManualSection*, std::greater<>> ranked;
    for (const ManualSection& section : sections) {
        if (const qsizetype score = searchScore(section, folded); score > 0) {
            ranked.emplace(score, &section);
        }
    }
    std::vector<ManualSection> found;
    std::ranges::transform(ranked, std::back_inserter(found), [](const auto& entry) { return *entry.second; });
    return found;
}

} // namespace movalab
