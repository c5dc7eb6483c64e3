#include "text/prose.h"

#include "common/user_error.h"
#include "text/formula/latex_reader.h"
#include "text/formula/writers.h"

#include <QRegularExpression>

namespace movalab {
namespace {

/// Qt would open whatever file a picture names, so none may reach its reading of Markdown.
void refusePictureIn(const QString& markdown)
{
    if (markdown.contains(u"![")) {
        throw UserError(Tr::tr("A picture stands on a line of its own in a page's text, as in ![A clock](clock.png)."));
    }
}

} // namespace

Prose::Prose(const QString& source)
{
    // An escaped character and a span of code are passed over. A formula has no space just inside its dollar signs and
    // no digit after them, so that "$5 and $6" stays text.
    static const QRegularExpression formulaOrOther(uR"(\\.|`[^`]*`|\$(?<formula>[^\s$](?:[^$]*[^\s$])?)\$(?!\d))"_s);
    const QString text = QString(source).replace(formulaMark, QChar::ReplacementCharacter);
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : formulaOrOther.globalMatch(text)) {
        if (match.hasCaptured(u"formula")) {
            m_markdown += text.sliced(copied, match.capturedStart() - copied) + formulaMark;
            m_formulas << formula::fromLatex(match.captured(u"formula"));
            copied = match.capturedEnd();
        }
    }
    m_markdown += text.sliced(copied);
    refusePictureIn(m_markdown);
}

Prose Prose::verbatim(const QString& line)
{
    Prose code;
    code.m_markdown = QString(line).replace(formulaMark, QChar::ReplacementCharacter);
    refusePictureIn(code.m_markdown);
    return code;
}

Prose Prose::plain(const QString& text)
{
    // Markdown lets a backslash stand before any ASCII punctuation.
    static const QRegularExpression punctuation(uR"(([!-/:-@\[-`{-~]))"_s);
    return Prose(text.simplified().replace(punctuation, uR"(\\1)"_s));
}

Prose Prose::strong(const QString& text)
{
    static const QRegularExpression markdownSign(uR"(([\\`*_\[\]<>&~$]))"_s);
    return Prose(u"**%1**"_s.arg(text.trimmed().replace(markdownSign, uR"(\\1)"_s)));
}

QString Prose::plainText() const
{
    QString text;
    auto next = m_formulas.begin();
    bool isEscaped = false;
    for (const QChar character : m_markdown) {
        if (character == formulaMark) {
            text += formula::plainText(*next++);
        } else if (isEscaped || (character != u'*' && character != u'\\')) {
            text += character;
        }
        isEscaped = !isEscaped && character == u'\\';
    }
    return text.simplified();
}

void Prose::addLine(const Prose& line)
{
    m_markdown += (m_markdown.isEmpty() ? QString() : u"\n"_s) + line.m_markdown;
    m_formulas << line.m_formulas;
}

void Prose::addParagraph(const Prose& paragraph)
{
    addLine({});
    addLine(paragraph);
}

} // namespace movalab
