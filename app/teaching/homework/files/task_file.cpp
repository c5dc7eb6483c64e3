#include "teaching/homework/files/task_file.h"

#include "teaching/homework/marking.h"
#include "text/formula/latex_reader.h"

namespace movalab::homework {
namespace {

constexpr qsizetype mostTaskWorksheets = 40;
constexpr qsizetype mostTaskParts = 12;
constexpr qsizetype mostTaskLines = 20;
constexpr qsizetype mostTaskBlanks = 26;
constexpr qsizetype mostTaskTextLength = 1000;
/// The window makes a field for each blank, and sets each line.
constexpr qsizetype mostTaskItems = 2000;

QJsonObject problemJson(const Worksheet& worksheet)
{
    QJsonArray parts;
    for (const Part& part : worksheet.parts) {
        QJsonArray labels;
        for (const Blank& blank : part.blanks) {
            labels << blank.label;
        }
        parts << QJsonObject{
            {u"title"_s, part.title}, {u"lines"_s, QJsonArray::fromStringList(part.lines)}, {u"blanks"_s, labels}};
    }
    return {{u"id"_s, worksheet.id},
            {u"title"_s, worksheet.title},
            {u"points"_s, qint64{worksheet.points}},
            {u"setting"_s, QJsonArray::fromStringList(worksheet.setting)},
            {u"parts"_s, parts}};
}

QJsonObject sheetJson(Format format, const Sheet& sheet)
{
    QJsonObject object = newObject(format);
    const QJsonObject owner = ownerJson(sheet.owner);
    for (const QString& name : owner.keys()) {
        object[name] = owner[name];
    }
    QJsonArray worksheets;
    for (const Worksheet& worksheet : sheet.worksheets) {
        worksheets << problemJson(worksheet);
    }
    object[u"course"] = sheet.heading.course;
    object[u"due"] = sheet.heading.due;
    object[u"instructions"] = sheet.heading.instructions;
    object[u"exercises"] = worksheets;
    return object;
}

class ProblemReader {
public:
    Worksheet worksheetFrom(const JsonField& object)
    {
        Worksheet worksheet{.id = titleFrom(object[u"id"]),
                            .title = titleFrom(object[u"title"]),
                            .setting = sentencesFrom(object[u"setting"], mostTaskLines),
                            .points = object[u"points"].count()};
        for (const Part& part : object[u"parts"].list(mostTaskParts, std::bind_front(&ProblemReader::partFrom, this))) {
            worksheet.parts << part;
        }
        return worksheet;
    }

private:
    static QString titleFrom(const JsonField& field) { return boundedText(field, Heading::mostLineLength); }

    Part partFrom(const JsonField& object)
    {
        Part part{titleFrom(object[u"title"]), sentencesFrom(object[u"lines"], mostTaskLines)};
        for (const QString& label : sentencesFrom(object[u"blanks"], mostTaskBlanks)) {
            part.blanks.append({label});
        }
        return part;
    }

    QStringList sentencesFrom(const JsonField& list, qsizetype most)
    {
        const std::vector<QString> sentences = list.list(most, [this](const JsonField& field) {
            if (++m_itemCount > mostTaskItems) {
                throw UserError(Tr::tr("A task may have at most %1 lines and blanks.").arg(mostTaskItems));
            }
            QString sentence = boundedText(field, mostTaskTextLength);
            std::ignore = formula::fromLatexSentence(sentence);
            return sentence;
        });
        return {sentences.begin(), sentences.end()};
    }

    qsizetype m_itemCount = 0;
};

} // namespace

QString boundedText(const JsonField& field, qsizetype mostLength)
{
    const QString text = field.text();
    if (text.size() > mostLength) {
        throw field.mustBe(Tr::tr("a text of at most %1 characters").arg(mostLength));
    }
    QStringList lines = text.split(u'\n');
    for (QString& line : lines) {
        line = printable(line, mostLength);
    }
    return lines.join(u'\n');
}

QJsonObject ownerJson(const SheetOwner& owner)
{
    return {{u"sheet"_s, qint64{owner.number}},
            {u"name"_s, owner.student.name},
            {u"id"_s, owner.student.id},
            {u"code"_s, hex(owner.code.bytes)}};
}

SheetOwner ownerFrom(const JsonField& object)
{
    const auto line = [&object](QStringView name) {
        return boundedText(object[name], Student::mostNameLength).simplified();
    };
    return {object[u"sheet"].count(), {line(u"name"), line(u"id")}, object[u"code"].bytes<SheetCode>()};
}

QJsonObject taskJson(const Sheet& sheet)
{
    return sheetJson(Format::Task, sheet);
}

QJsonObject answersJson(const StudentWork& work)
{
    QJsonObject answers;
    for (const auto& [column, typed] : work.answers.asKeyValueRange()) {
        answers[column] = typed;
    }
    QJsonObject object = sheetJson(Format::Answers, work.sheet);
    object[u"answers"] = answers;
    return object;
}

Answers answersFrom(const JsonField& object)
{
    const JsonField all = object[u"answers"];
    const QJsonObject typed = all.raw().toObject();
    if (!all.raw().isObject() || typed.size() > mostTaskItems) {
        throw all.mustBe(Tr::tr("an object with a text for each blank"));
    }
    Answers answers;
    for (auto entry = typed.begin(); entry != typed.end(); ++entry) {
        // A script may have written a number where the window writes a text.
        answers[entry.key()] = printable(entry.value().toVariant().toString().simplified(), mostAnswerLength);
    }
    return answers;
}

StudentWork readStudentWork(const StoredFile& file)
{
    return aboutFile(file.path, [&root = file.root, format = file.format] {
        StudentWork work{
            {ownerFrom(root),
             {boundedText(root[u"course"], Heading::mostLineLength), boundedText(root[u"due"], Heading::mostLineLength),
              boundedText(root[u"instructions"], Heading::mostInstructionsLength)}}};
        ProblemReader reader;
        for (const Worksheet& worksheet :
             root[u"exercises"].list(mostTaskWorksheets, std::bind_front(&ProblemReader::worksheetFrom, &reader))) {
            work.sheet.worksheets << worksheet;
        }
        work.answers = format == Format::Answers ? answersFrom(root) : Answers();
        return work;
    });
}

} // namespace movalab::homework
