#include "teaching/homework/worksheet.h"

namespace movalab::homework {

QList<Rule> Worksheet::rules() const
{
    QList<Rule> all;
    for (const Part& part : parts) {
        for (const Blank& blank : part.blanks) {
            all << blank.rule;
        }
    }
    return all;
}

QStringList Worksheet::columns() const
{
    QStringList all;
    for (qsizetype part = 0; part < parts.size(); ++part) {
        for (qsizetype place = 0; place < parts[part].blanks.size(); ++place) {
            all << id + u' ' + blankNumber(part, place);
        }
    }
    return all;
}

QString Worksheet::headline(qsizetype index) const
{
    return filled(Tr::plural("Exercise %1: %2, %n points", "Exercise %1: %2, %n point", points), index + 1, title);
}

QString blankNumber(qsizetype partIndex, qsizetype place)
{
    return QString::number(partIndex + 1) + QChar(u'a' + static_cast<int>(place));
}

QString numberedTitle(const Part& part, qsizetype index)
{
    return u"%1. %2"_s.arg(QString::number(index + 1), part.title);
}

bool isDisplayed(const QString& line)
{
    return line.startsWith(u'$') && line.indexOf(u'$', 1) == line.size() - 1;
}

} // namespace movalab::homework
