#include "text/escaping.h"

#include "common/text.h"

#include <QMap>
#include <QRegularExpression>

namespace movalab {
namespace {

/// What LaTeX's maths mode needs for each character outside ASCII that the program's formulas use.
const QMap<QChar, QString>& mathCommands()
{
    static const QMap<QChar, QString> commands{
        {u'α', u"\\alpha"_s},      {u'β', u"\\beta"_s},       {u'γ', u"\\gamma"_s},  {u'δ', u"\\delta"_s},
        {u'θ', u"\\theta"_s},      {u'λ', u"\\lambda"_s},     {u'μ', u"\\mu"_s},     {u'µ', u"\\mu"_s},
        {u'π', u"\\pi"_s},         {u'ρ', u"\\rho"_s},        {u'σ', u"\\sigma"_s},  {u'τ', u"\\tau"_s},
        {u'χ', u"\\chi"_s},        {u'ω', u"\\omega"_s},      {u'Δ', u"\\Delta"_s},  {u'ℓ', u"\\ell"_s},
        {u'×', u"\\times"_s},      {u'·', u"\\cdot"_s},       {u'•', u"\\bullet"_s}, {u'…', u"\\ldots"_s},
        {u'≡', u"\\equiv"_s},      {u'≢', u"\\not\\equiv"_s}, {u'≠', u"\\neq"_s},    {u'≈', u"\\approx"_s},
        {u'≤', u"\\leq"_s},        {u'≥', u"\\geq"_s},        {u'±', u"\\pm"_s},     {u'⊕', u"\\oplus"_s},
        {u'→', u"\\rightarrow"_s}, {u'←', u"\\leftarrow"_s},  {u'√', u"\\surd"_s},   {u'−', u"-"_s},
        {u'✓', u"\\checkmark"_s},  {u'✗', u"\\times"_s},      {u'′', u"'"_s}};
    return commands;
}

} // namespace

QString csvText(QString text)
{
    static const QRegularExpression formula(uR"(\A\s*[=+\-@])"_s);
    static const QRegularExpression needsQuotes(u"[\",;]"_s);
    text = printable(text);
    if (text.contains(formula)) {
        text.prepend(u'\'');
    }
    return text.contains(needsQuotes) ? u'"' + text.replace(u'"', u"\"\""_s) + u'"' : text;
}

QByteArray csvTable(const QList<QStringList>& rows)
{
    QString text;
    for (QStringList cells : rows) {
        std::ranges::transform(cells, cells.begin(), csvText);
        text += cells.join(u',') + u'\n';
    }
    return text.toUtf8();
}

QByteArray csvFile(const QList<QStringList>& rows)
{
    return QString(QChar(QChar::ByteOrderMark)).toUtf8() + csvTable(rows);
}

QString latexText(const QString& text)
{
    static const QMap<QChar, QString> commands = [] {
        QMap<QChar, QString> table{{u'\\', uR"(\textbackslash{})"_s},
                                   {u'~', uR"(\textasciitilde{})"_s},
                                   {u'^', uR"(\textasciicircum{})"_s},
                                   {u'<', uR"(\textless{})"_s},
                                   {u'>', uR"(\textgreater{})"_s},
                                   {u'|', uR"(\textbar{})"_s},
                                   {u'…', uR"(\ldots{})"_s},
                                   {u'\u00a0', u"~"_s},
                                   {u'\u202f', uR"(\,)"_s},
                                   {u'\u2060', QString()},
                                   // After the \\ that ends a table row,
                                   // LaTeX would read [ or * as part of that command.
                                   {u'[', u"{[}"_s},
                                   {u'*', u"{*}"_s}};
        for (const auto& [character, command] : mathCommands().asKeyValueRange()) {
            if (!table.contains(character)) {
                table[character] = u'$' + command + u'$';
            }
        }
        for (int digit = 0; digit < 10; ++digit) {
            table[QChar(u'₀' + digit)] = u"\\textsubscript{%1}"_s.arg(digit);
            table[QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit)] = u"\\textsuperscript{%1}"_s.arg(digit);
        }
        return table;
    }();
    // TeX's fonts join these pairs into dashes, quotation marks and inverted signs, unless a kern stands between.
    static const QStringList ligatures{u"--"_s, u",,"_s, u"``"_s, u"''"_s, u"!`"_s, u"?`"_s, u"–-"_s};
    QString escaped;
    for (const QChar character : text) {
        if (ligatures.contains(escaped.right(1) + character)) {
            escaped += uR"(\kern0pt{})";
        }
        const bool needsBackslash = QStringView(u"#$%&_{}").contains(character);
        escaped += needsBackslash ? u'\\' + QString(character) : commands.value(character, character);
    }
    return escaped;
}

QString latexSymbols(const QString& symbols)
{
    QString written;
    for (const QChar character : symbols) {
        const QString command = mathCommands().value(character, character);
        // The space keeps a command apart from a letter that follows it.
        written += command.startsWith(u'\\') ? command + u' ' : command;
    }
    return written.trimmed();
}

} // namespace movalab
