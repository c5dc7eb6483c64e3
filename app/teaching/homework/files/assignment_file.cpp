#include "teaching/homework/files/assignment_file.h"

#include "teaching/homework/files/task_file.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace movalab::homework {
namespace {

constexpr qsizetype mostSections = 40;
constexpr qsizetype mostSectionColumns = 100;

const EnumNames<Rule::Type> ruleTypeNames{
    {Rule::Type::Fixed, "fixed"}, {Rule::Type::Choice, "choice"}, {Rule::Type::AfterChoice, "after-choice"}};

template <class Item>
QList<Item> asList(std::vector<Item> items)
{
    return {std::make_move_iterator(items.begin()), std::make_move_iterator(items.end())};
}

Assignment::Section sectionOf(const Worksheet& worksheet)
{
    Assignment::Section section{worksheet.id, worksheet.title, worksheet.points, {}};
    const QStringList names = worksheet.columns();
    for (const Part& part : worksheet.parts) {
        for (const Blank& blank : part.blanks) {
            section.columns.append({names[section.columns.size()], blank.step});
        }
    }
    return section;
}

Assignment::SectionKey sectionKeyOf(const Worksheet& worksheet)
{
    Assignment::SectionKey key{worksheet.rules(), {}};
    for (const Part& part : worksheet.parts) {
        for (const Blank& blank : part.blanks) {
            // The worked solution has choices of its own, which are not the student's.
            key.explanations << (blank.rule.type == Rule::Type::Fixed ? blank.working : blank.hint);
        }
    }
    return key;
}

QJsonObject sectionJson(const Assignment::Section& section)
{
    QJsonArray columns;
    for (const auto& [name, step] : section.columns) {
        columns << QJsonObject{{u"column"_s, name}, {u"step"_s, step}};
    }
    return {{u"id"_s, section.id},
            {u"title"_s, section.title},
            {u"points"_s, qint64{section.points}},
            {u"blanks"_s, columns}};
}

QJsonArray sectionKeyJson(const Assignment::SectionKey& key)
{
    QJsonArray blanks;
    for (const Rule& rule : key.rules) {
        QJsonObject blank{{u"name"_s, rule.name},
                          {u"answer"_s, decimal(rule.answer)},
                          {u"explanation"_s, key.explanations[blanks.size()]}};
        if (!rule.condition.isEmpty()) {
            blank[u"condition"] = rule.condition;
        }
        if (rule.modulus != 0) {
            blank[u"modulus"] = decimal(rule.modulus);
        }
        if (rule.type != Rule::Type::Fixed) {
            blank[u"type"] = ruleTypeNames.nameOf(rule.type);
        }
        blanks << blank;
    }
    return blanks;
}

Assignment::Section sectionFrom(const JsonField& object)
{
    const auto line = [](const JsonField& field) { return boundedText(field, Heading::mostLineLength).simplified(); };
    return {line(object[u"id"]), line(object[u"title"]), object[u"points"].count(),
            asList(object[u"blanks"].list(mostSectionColumns, [&line](const JsonField& blank) {
                return Assignment::Column{line(blank[u"column"]), line(blank[u"step"])};
            }))};
}

Assignment::SectionKey sectionKeyFrom(const JsonField& blanks)
{
    Assignment::SectionKey key;
    key.rules = asList(blanks.list(mostSectionColumns, [&key](const JsonField& blank) {
        key.explanations << blank[u"explanation"].text();
        return Rule{blank[u"name"].text(), blank[u"answer"].natural(),
                    blank[u"condition"].ifPresent(&JsonField::text).value_or(QString()),
                    blank[u"modulus"].ifPresent(&JsonField::natural).value_or(ZZ()),
                    blank[u"type"].oneOf(ruleTypeNames, Rule::Type::Fixed)};
    }));
    return key;
}

Assignment::SheetKey sheetKeyFrom(const JsonField& object, const Assignment& assignment, long number)
{
    Assignment::SheetKey key{ownerFrom(object), asList(object[u"exercises"].list(mostSections, sectionKeyFrom))};
    const auto fits = [](const Assignment::SectionKey& ofSheet, const Assignment::Section& section) {
        return ofSheet.rules.size() == section.columns.size() &&
               std::ranges::any_of(ofSheet.rules, &Rule::carriesPoints);
    };
    if (key.owner.number != number || !std::ranges::equal(key.sections, assignment.sections, fits)) {
        //: This follows “The field … must be”.
        throw object.mustBe(Tr::tr("sheet %1, with a rule for each blank").arg(number));
    }
    return key;
}

} // namespace

long Assignment::points() const
{
    long sum = 0;
    for (const Section& section : sections) {
        sum += section.points;
    }
    return sum;
}

QStringList Assignment::columnNames() const
{
    QStringList names;
    for (const Section& section : sections) {
        std::ranges::transform(section.columns, std::back_inserter(names), &Column::name);
    }
    return names;
}

QStringList Assignment::printedColumnNames() const
{
    QStringList names;
    for (qsizetype index = 0; index < sections.size(); ++index) {
        for (const Column& column : sections[index].columns) {
            // These are headers that marking looks for, so they are the same in every language.
            names << filled(u"Exercise %1 (%2)"_s, index + 1, column.number());
        }
    }
    return names;
}

QString Assignment::numberedTitle(qsizetype index) const
{
    return filled(Tr::tr("Exercise %1: %2"), index + 1, sections[index].title);
}

Assignment assignmentOf(const QList<Sheet>& sheets)
{
    Assignment assignment{sheets.first().heading.course, {}, {}};
    std::ranges::transform(sheets.first().worksheets, std::back_inserter(assignment.sections), sectionOf);
    for (const Sheet& sheet : sheets) {
        Assignment::SheetKey key{sheet.owner, {}};
        std::ranges::transform(sheet.worksheets, std::back_inserter(key.sections), sectionKeyOf);
        assignment.sheets << key;
    }
    return assignment;
}

QByteArray assignmentJson(const Assignment& assignment)
{
    QJsonArray sections;
    for (const Assignment::Section& section : assignment.sections) {
        sections << sectionJson(section);
    }
    QJsonArray sheets;
    for (const Assignment::SheetKey& key : assignment.sheets) {
        QJsonArray keys;
        for (const Assignment::SectionKey& section : key.sections) {
            keys.append(sectionKeyJson(section));
        }
        QJsonObject sheet = ownerJson(key.owner);
        sheet[u"exercises"] = keys;
        sheets << sheet;
    }
    QJsonObject object = newObject(Format::Assignment);
    object[u"course"] = assignment.course;
    object[u"exercises"] = sections;
    object[u"sheets"] = sheets;
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

Assignment readAssignment(const StoredFile& file)
{
    return aboutFile(file.path, [&root = file.root] {
        Assignment assignment{boundedText(root[u"course"], Heading::mostLineLength),
                              asList(root[u"exercises"].list(mostSections, sectionFrom)),
                              {}};
        if (std::ranges::any_of(assignment.sections, [](const Assignment::Section& section) {
                return section.points > ChosenExercise::mostPoints;
            })) {
            //: This follows “The field … must be”, and the field is a list of exercises.
            throw root[u"exercises"].mustBe(Tr::tr("worth at most %1 points each").arg(ChosenExercise::mostPoints));
        }
        long number = 0;
        assignment.sheets = asList(root[u"sheets"].list(
            mostStudents, [&](const JsonField& sheet) { return sheetKeyFrom(sheet, assignment, ++number); }));
        return assignment;
    });
}

Assignment readAssignment(const QString& path)
{
    const QString file = QFileInfo(path).isDir() ? path + u'/' + assignmentFileName.toString() : path;
    if (file != path && !QFileInfo::exists(file)) {
        throw fileError(
            path,
            Tr::tr("This folder has no %1. Choose the folder that was made with the sheets.").arg(assignmentFileName));
    }
    return readAssignment(readStoredFile(file, {Format::Assignment}));
}

} // namespace movalab::homework
