#include "report/escaping.h"

#include "store/text.h"

#include <QMap>
#include <QRegularExpression>

namespace movalab {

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

QString latexText(const QString& text)
{
    static const QMap<QChar, QString> commands{{u'\\', uR"(\textbackslash{})"_s},
                                               {u'~', uR"(\textasciitilde{})"_s},
                                               {u'^', uR"(\textasciicircum{})"_s},
                                               {u'<', uR"(\textless{})"_s},
                                               {u'>', uR"(\textgreater{})"_s},
                                               {u'|', uR"(\textbar{})"_s},
                                               {u'µ', uR"($\mu$)"_s},
                                               {u'×', uR"($\times$)"_s},
                                               {u'…', uR"(\ldots{})"_s},
                                               {u'[', u"{[}"_s},
                                               {u'*', u"{*}"_s}}; // a row's closing \\ would take either as its own
    QString escaped;
    for (const QChar character : text) {
        const bool needsBackslash = QStringView(u"#$%&_{}").contains(character);
        escaped += needsBackslash ? u'\\' + QString(character) : commands.value(character, character);
    }
    return escaped;
}

} // namespace movalab
