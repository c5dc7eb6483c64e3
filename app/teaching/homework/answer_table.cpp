#include "teaching/homework/answer_table.h"

#include "teaching/homework/marking.h"
#include "text/escaping.h"

#include <QRegularExpression>

namespace movalab::homework {
namespace {

/// A name or an id as it is compared. The apostrophe is the one with which csvText() keeps a cell from being a formula.
QString comparable(const QString& cell)
{
    return (cell.startsWith(u'\'') ? cell.sliced(1) : cell).toCaseFolded();
}

/// A spreadsheet takes an id for a number, and drops its zeros.
QString withoutLeadingZeros(const QString& id)
{
    static const QRegularExpression zeros(uR"(\A0+(?=[0-9]+\z))"_s);
    return comparable(id).remove(zeros);
}

/// The columns that say whose a row is, and one student's cells in them.
const QStringList ownerHeaders{u"name"_s, u"sheet"_s, u"id"_s};

QStringList ownerCells(const SheetOwner& owner)
{
    return {owner.student.name, QString::number(owner.number), owner.student.id};
}

/// The name of each blank's column, under the headerKey() of both headers that may stand for it.
QHash<QString, QString> blankNamesByHeader(const Assignment& assignment)
{
    const QStringList names = assignment.columnNames();
    const QStringList printed = assignment.printedColumnNames();
    QHash<QString, QString> found;
    for (qsizetype index = 0; index < names.size(); ++index) {
        found[headerKey(names[index])] = names[index];
        found[headerKey(printed[index])] = names[index];
    }
    return found;
}

} // namespace

QByteArray answerKeyOf(const Assignment& assignment)
{
    QList<QStringList> rows{ownerHeaders + assignment.columnNames()};
    for (const auto& [owner, sections] : assignment.sheets) {
        QStringList cells = ownerCells(owner);
        for (const Assignment::SectionKey& section : sections) {
            for (const Rule& rule : section.rules) {
                cells << decimal(rule.answer);
            }
        }
        rows << cells;
    }
    return csvFile(rows);
}

QByteArray answerFormOf(const Assignment& assignment)
{
    QList<QStringList> rows{ownerHeaders + assignment.printedColumnNames()};
    for (const Assignment::SheetKey& sheet : assignment.sheets) {
        QStringList cells = ownerCells(sheet.owner);
        cells.resize(rows.first().size());
        rows << cells;
    }
    return csvFile(rows);
}

AnswerTable::AnswerTable(const Assignment& assignment, const Table& table) : m_assignment(assignment)
{
    const QHash<QString, QString> blankNames = blankNamesByHeader(assignment);
    const auto header = std::ranges::find_if(table.rows, [&blankNames](const Table::Row& row) {
        return std::ranges::any_of(row.cells,
                                   [&](const QString& cell) { return blankNames.contains(headerKey(cell)); });
    });
    if (header == table.rows.end()) {
        throw UserError(Tr::tr("This is no answer file, and no table with a column of this homework, such as “%1”.")
                            .arg(assignment.printedColumnNames().value(0)));
    }
    for (qsizetype place = 0; place < header->cells.size(); ++place) {
        static const QStringList otherIdHeaders{u"idnumber"_s, u"studentid"_s};
        const QString written = headerKey(header->cells[place]);
        const QString key = otherIdHeaders.contains(written) ? u"id"_s : headerKey(blankNames.value(written, written));
        const bool isNeeded = blankNames.contains(key) || ownerHeaders.contains(key);
        if (isNeeded && m_places.contains(key)) {
            throw UserError(Tr::tr("Two columns stand for “%1”. Delete one.").arg(printable(header->cells[place], 40)));
        }
        m_places[key] = place;
        if (blankNames.contains(key)) {
            m_blankPlaces[blankNames[key]] = place;
        }
    }
    if (std::ranges::none_of(ownerHeaders, [this](const QString& key) { return m_places.contains(key); })) {
        throw UserError(Tr::tr("The table has no column “id”, “sheet” or “name”, so its rows belong to nobody."));
    }
    m_rows = {header + 1, table.rows.end()};
    for (const Assignment::SheetKey& sheet : assignment.sheets) {
        m_sheetsById.insert(comparable(sheet.owner.student.id), sheet.owner.number);
        m_sheetsByShortId.insert(withoutLeadingZeros(sheet.owner.student.id), sheet.owner.number);
        m_sheetsByName.insert(comparable(sheet.owner.student.name), sheet.owner.number);
    }
}

QStringList AnswerTable::missingColumns() const
{
    const QStringList names = m_assignment.columnNames();
    const QStringList printed = m_assignment.printedColumnNames();
    QStringList missing;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (!m_blankPlaces.contains(names[index])) {
            missing << printed[index];
        }
    }
    return missing;
}

QString AnswerTable::cellOf(const Table::Row& row, const QString& header) const
{
    return row.cells.value(m_places.value(header, -1));
}

long AnswerTable::sheetOf(const Table::Row& row) const
{
    const QString id = cellOf(row, u"id"_s);
    const QString sheet = cellOf(row, u"sheet"_s);
    const QString name = cellOf(row, u"name"_s);
    // Each of the three cells allows some sheets, and the row is about the one that all of them allow.
    QList<QList<long>> allowed;
    if (!id.isEmpty() && m_sheetsById.count(QString()) < m_assignment.sheets.size()) {
        const QList<long> exact = m_sheetsById.values(comparable(id));
        allowed << (exact.isEmpty() ? m_sheetsByShortId.values(withoutLeadingZeros(id)) : exact);
    }
    if (!sheet.isEmpty()) {
        const ZZ number = numberIn(sheet).value_or(ZZ());
        const bool isSheet = number >= 1 && number <= static_cast<long>(m_assignment.sheets.size());
        allowed << (isSheet ? QList<long>{NTL::to_long(number)} : QList<long>());
    }
    // People spell their names in many ways, so an unknown name objects to nothing.
    if (m_sheetsByName.contains(comparable(name))) {
        allowed << m_sheetsByName.values(comparable(name));
    }
    const auto complaint = [&](const QString& pattern) {
        return UserError(pattern.arg(printable(name, 60), printable(id, 40), printable(sheet, 40)));
    };
    if (allowed.isEmpty() || allowed.contains(QList<long>())) {
        throw complaint(Tr::tr("Nobody in the class has the name “%1”, the id “%2” and the sheet “%3”."));
    }
    QList<long> sheets = allowed.takeFirst();
    for (const QList<long>& other : allowed) {
        sheets.removeIf([&other](long number) { return !other.contains(number); });
    }
    if (sheets.isEmpty()) {
        throw complaint(
            Tr::tr("The row has the name “%1”, the id “%2” and the sheet “%3”, which belong to different students."));
    }
    if (sheets.size() > 1) {
        throw complaint(
            Tr::tr("Several students fit the name “%1”, the id “%2” and the sheet “%3”. Add the id or the sheet."));
    }
    return sheets.first();
}

Answers AnswerTable::answersOf(const Table::Row& row) const
{
    Answers answers;
    for (const auto& [name, place] : m_blankPlaces.asKeyValueRange()) {
        const QString cell = row.cells.value(place);
        answers[name] = printable(cell.startsWith(u'\'') ? cell.sliced(1) : cell, mostAnswerLength);
    }
    return answers;
}

} // namespace movalab::homework
