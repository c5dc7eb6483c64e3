#include "teaching/homework/roster.h"

#include <QHash>
#include <QRegularExpression>

namespace movalab::homework {
namespace {

/// A header is looked for in this many rows, which leaves room for a title above it.
constexpr qsizetype mostRowsToHeader = 20;

const QStringList wholeNameHeaders{u"name"_s, u"names"_s, u"fullname"_s, u"student"_s, u"students"_s, u"studentname"_s};
const QStringList firstNameHeaders{u"firstname"_s, u"givenname"_s, u"forename"_s};
const QStringList lastNameHeaders{u"lastname"_s, u"surname"_s, u"familyname"_s};
const QStringList idHeaders{u"id"_s, u"idnumber"_s, u"studentid"_s, u"studentnumber"_s, u"matriculationnumber"_s};

QList<qsizetype> columnsCalled(const QStringList& headers, const QStringList& keys)
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < headers.size(); ++column) {
        if (keys.contains(headerKey(headers[column]))) {
            columns << column;
        }
    }
    return columns;
}

bool isColumnNumber(const QString& choice)
{
    static const QRegularExpression digits(uR"(\A\s*[0-9]{1,9}\s*\z)"_s);
    return choice.contains(digits);
}

/// Whether the row has an id or an e-mail address, which no header has.
bool looksLikeStudent(const Table::Row& row)
{
    static const QRegularExpression idOrAddress(uR"([0-9]{3}|\A[0-9]+\z|\S@\S)"_s);
    return std::ranges::any_of(row.cells, [](const QString& cell) { return cell.contains(idOrAddress); });
}

std::optional<qsizetype> findHeaderRow(const Table& table, const RosterChoices& choices)
{
    QStringList known = wholeNameHeaders + firstNameHeaders + lastNameHeaders + idHeaders;
    for (const QString& choice : choices.nameColumns + QStringList{choices.idColumn.value_or(u"0"_s)}) {
        if (!isColumnNumber(choice)) {
            known << headerKey(choice);
        }
    }
    // In a table of several columns, a row with one cell is a title, even if it says "Students".
    const qsizetype leastCells = std::min<qsizetype>(table.width(), 2);
    const QList<Table::Row> top = table.rows.mid(0, leastCells == 1 ? 2 : mostRowsToHeader);
    for (const Table::Row& row : top) {
        if (row.cells.size() >= leastCells && !columnsCalled(row.cells, known).isEmpty()) {
            return row.number;
        }
    }
    if (leastCells <= 1) {
        return 0;
    }
    const auto first = std::ranges::find_if(top, [](const Table::Row& row) { return row.cells.size() > 1; });
    if (first != top.end() && looksLikeStudent(*first)) {
        return first == top.begin() ? std::optional<qsizetype>(0) : std::nullopt;
    }
    const bool studentFollows = first != top.end() && first + 1 != top.end() && looksLikeStudent(*(first + 1));
    return studentFollows ? std::optional(first->number) : std::nullopt;
}

QStringList headersOf(const Table& table, const RosterLayout& layout)
{
    const auto row = std::ranges::find(table.rows, layout.headerRow, &Table::Row::number);
    return row == table.rows.end() ? QStringList() : row->cells;
}

qsizetype chosenColumn(const Table& table, const RosterLayout& layout, const QString& choice)
{
    const QList<qsizetype> columns = isColumnNumber(choice)
                                         ? QList<qsizetype>{choice.toLong() - 1}
                                         : columnsCalled(headersOf(table, layout), {headerKey(choice)});
    if (columns.size() > 1) {
        throw UserError(Tr::tr("Several columns are called “%1”. Name one by its number: %2.")
                            .arg(printable(choice, 40), columnListText(table, layout)));
    }
    if (columns.isEmpty() || columns.first() < 0 || columns.first() >= table.width()) {
        throw UserError(Tr::tr("The class list has no column “%1”. Its columns are %2.")
                            .arg(printable(choice, 40), columnListText(table, layout)));
    }
    return columns.first();
}

QList<qsizetype> recognisedNameColumns(const QStringList& headers)
{
    const QList<qsizetype> whole = columnsCalled(headers, wholeNameHeaders);
    const QList<qsizetype> first = columnsCalled(headers, firstNameHeaders);
    const QList<qsizetype> last = columnsCalled(headers, lastNameHeaders);
    if (first.size() == 1 && last.size() == 1) {
        return first + last;
    }
    // "Name" beside "First name" may be the whole name or the last one.
    const QList<qsizetype> all = whole + first + last;
    return all.size() == 1 ? all : QList<qsizetype>();
}

Student studentOf(const Table::Row& row, const RosterLayout& layout)
{
    QStringList parts;
    for (const qsizetype column : layout.nameColumns) {
        parts << row.cells.value(column);
    }
    const QString name = parts.join(u' ').simplified();
    const QString id = row.cells.value(layout.idColumn.value_or(-1));
    if (name.isEmpty()) {
        throw UserError(Tr::tr("Row %1 has no name. Fill it in, or delete the row.").arg(row.number));
    }
    if (std::max(name.size(), id.size()) > Student::mostNameLength) {
        throw UserError(Tr::tr("Row %1 has a name or an id that is longer than %2 characters.")
                            .arg(row.number)
                            .arg(Student::mostNameLength));
    }
    return {printable(name), printable(id)};
}

} // namespace

RosterLayout layoutOf(const Table& table, const RosterChoices& choices)
{
    RosterLayout layout{choices.headerRow ? choices.headerRow : findHeaderRow(table, choices)};
    const QStringList headers = headersOf(table, layout);
    for (const QString& choice : choices.nameColumns) {
        layout.nameColumns << chosenColumn(table, layout, choice);
    }
    if (choices.nameColumns.isEmpty()) {
        layout.nameColumns = table.width() <= 1 ? QList<qsizetype>{0} : recognisedNameColumns(headers);
    }
    if (!choices.idColumn) {
        const QList<qsizetype> ids = columnsCalled(headers, idHeaders);
        layout.idColumn = ids.size() == 1 ? std::optional(ids.first()) : std::nullopt;
        layout.isIdAmbiguous = ids.size() > 1;
    } else if (choices.idColumn->trimmed() != u"0") {
        layout.idColumn = chosenColumn(table, layout, *choices.idColumn);
    }
    return layout;
}

QStringList columnTitles(const Table& table, const RosterLayout& layout)
{
    QStringList titles = headersOf(table, layout);
    if (titles.isEmpty() && !table.rows.isEmpty()) {
        titles = std::ranges::max(table.rows, {}, [](const Table::Row& row) { return row.cells.size(); }).cells;
    }
    titles.resize(table.width());
    return titles;
}

QString columnListText(const Table& table, const RosterLayout& layout)
{
    constexpr qsizetype mostListed = 30;
    QStringList columns;
    for (const QString& title : columnTitles(table, layout).mid(0, mostListed)) {
        //: %1 is a column's number, and %2 its header.
        columns << Tr::tr("%1 “%2”").arg(QString::number(columns.size() + 1), printable(title, 40));
    }
    return columns.join(u", ");
}

QList<Student> studentsIn(const Table& table, const RosterLayout& layout)
{
    QList<Student> students;
    QHash<QString, qsizetype> rowOfId;
    for (const Table::Row& row : table.rows) {
        if (row.number <= layout.headerRow.value_or(0)) {
            continue;
        }
        if (students.size() == mostStudents) {
            throw UserError(Tr::tr("The list has more than %1 students, which is the limit.").arg(mostStudents));
        }
        const Student& student = students.emplace_back(studentOf(row, layout));
        const QString id = student.id.toCaseFolded();
        if (!id.isEmpty() && rowOfId.contains(id)) {
            throw UserError(Tr::tr("Rows %1 and %2 have the same id, “%3”. Delete one, or choose another column.")
                                .arg(QString::number(rowOfId[id]), QString::number(row.number), student.id));
        }
        rowOfId[id] = row.number;
    }
    return students;
}

} // namespace movalab::homework
