#include "cli/commands.h"

#include "cli/drawing_host.h"
#include "cli/interruption.h"
#include "common/language.h"
#include "common/typed_path.h"
#include "render/homework/homework_folder.h"
#include "render/homework/results_files.h"
#include "render/homework/sheet_pages.h"

namespace movalab::homework {
namespace {

QList<QCommandLineOption> optionsOfMake()
{
    QStringList ids;
    for (const Exercise& exercise : exercises()) {
        ids << exercise.id;
    }
    return {{u"roster"_s, Tr::tr("make: the class list, as CSV or with one name on each line."), u"FILE"_s},
            {u"seed"_s, Tr::tr("make: a long secret phrase, from which all numbers are drawn."), u"TEXT"_s},
            {u"exercise"_s, Tr::tr("make: any of %1. Points may follow a colon.").arg(ids.join(u", ")),
             u"ID[:POINTS],..."_s},
            {u"kind"_s, Tr::tr("make: the kinds of MOVA key; legendre by default."), u"KIND,..."_s},
            {u"name-column"_s, Tr::tr("make: the columns of the name, by header or by number from 1."), u"C,..."_s},
            {u"id-column"_s, Tr::tr("make: the column of the id, or 0 for none."), u"C"_s},
            {u"header-row"_s, Tr::tr("make: the number of the row that names the columns, or 0 for none."), u"N"_s},
            {u"course"_s, Tr::tr("make: the course's name, for the top of each sheet."), u"TEXT"_s},
            {u"due"_s, Tr::tr("make: the due date, as it is to be printed."), u"TEXT"_s},
            {u"instructions"_s, Tr::tr("make: your instructions to the students."), u"TEXT"_s}};
}

QList<Student> studentsNamedBy(const Invocation& invocation, QStringList& notes)
{
    RosterChoices choices{invocation.integerIn(u"header-row"_s, 0, Table::mostCells)};
    choices.nameColumns = invocation.commaList(u"name-column"_s);
    if (invocation.has(u"id-column"_s)) {
        choices.idColumn = invocation.text(u"id-column"_s);
    }
    const QString path = invocation.inputPath(u"roster"_s);
    const QString text = readTableText(path);
    return aboutFile(path, [&] {
        const Table table = tableFromText(text);
        const RosterLayout layout = layoutOf(table, choices);
        if (layout.nameColumns.isEmpty() || layout.isIdAmbiguous) {
            throw UserError(Tr::tr("It is not clear which columns hold the name and the id. The columns are %1. Name "
                                   "them with --name-column and --id-column.")
                                .arg(columnListText(table, layout)));
        }
        if (!layout.headerRow) {
            throw UserError(Tr::tr("It is not clear where the students begin. Give the number of the header's row with "
                                   "--header-row, or 0 if there is no header."));
        }
        notes << (layout.headerRow == 0 ? Tr::tr("The class list has no header, so every row was taken as a student.")
                                        : Tr::tr("The students were read from below row %1.").arg(*layout.headerRow));
        if (!layout.idColumn && !choices.idColumn && table.width() > layout.nameColumns.size()) {
            notes << Tr::tr("No column was read as the id. If there is one, name it with --id-column.");
        }
        return studentsIn(table, layout);
    });
}

QList<ChosenExercise> exercisesNamedBy(const Invocation& invocation)
{
    QList<ChosenExercise> chosen;
    for (const QString& item : invocation.commaList(u"exercise"_s)) {
        const Exercise& exercise = exerciseNamed(item.section(u':', 0, 0).trimmed());
        const std::optional<long> points =
            item.contains(u':') ? std::optional(parseInteger(u"exercise"_s, item.section(u':', 1))) : std::nullopt;
        if (points.value_or(1) < 1 || points.value_or(1) > ChosenExercise::mostPoints) {
            throw UserError(Tr::tr("An exercise is worth from 1 to %1 points.").arg(ChosenExercise::mostPoints));
        }
        if (std::ranges::count(chosen, &exercise, &ChosenExercise::exercise) > 0) {
            throw UserError(Tr::tr("The exercise “%1” is named twice.").arg(exercise.id));
        }
        chosen.append({&exercise, points});
    }
    return invocation.has(u"exercise"_s) ? chosen : defaultExercises();
}

std::vector<const registry::KindEntry*> kindsNamedBy(const Invocation& invocation)
{
    QStringList ids = invocation.has(u"kind"_s) ? invocation.commaList(u"kind"_s) : QStringList{u"legendre"_s};
    ids.removeDuplicates();
    std::vector<const registry::KindEntry*> kinds(ids.size());
    std::ranges::transform(ids, kinds.begin(),
                           [](const QString& id) { return &registry::kindNamed(id.toStdString()); });
    return kinds;
}

QJsonObject studentJson(const SheetOwner& owner)
{
    return {{u"sheet"_s, qint64{owner.number}}, {u"name"_s, owner.student.name}, {u"id"_s, owner.student.id}};
}

Reply runMake(const Invocation& invocation)
{
    Reply reply;
    const QString folder = invocation.outputPath(u"out"_s);
    const Plan plan{
        studentsNamedBy(invocation, reply.notes), invocation.required(u"seed"_s), kindsNamedBy(invocation),
        exercisesNamedBy(invocation),
        Heading::tidied(invocation.text(u"course"_s), invocation.text(u"due"_s), invocation.text(u"instructions"_s))};
    const DrawingHost application;
    QJsonArray students;
    const bool isComplete = runUntilInterrupted([&](Progress& progress) {
        const Translation translation(invocation.language());
        for (const SheetOwner& owner : makeHomework(plan, folder, progress)) {
            students << studentJson(owner);
        }
    });
    if (!isComplete) {
        throw UserError(Tr::tr("Interrupted, so no homework was made."));
    }
    reply.lines = QStringList{filled(Tr::tr("Sheets made: %1, in %2"), students.size(), folder), handingOutText()};
    reply.json = {{u"folder"_s, folder}, {u"students"_s, students}};
    Warnings warnings = seedWarnings(plan.seed);
    std::ranges::move(letterWarnings(plan.students), std::back_inserter(warnings));
    reply.warnings = warnings;
    return reply;
}

Reply runMark(const Invocation& invocation)
{
    const ResultPaths paths(invocation.outputPath(u"out"_s));
    const QString folder = invocation.inputPath(u"assignment"_s);
    QStringList handIns = invocation.operands().sliced(1);
    std::ranges::transform(handIns, handIns.begin(), typedInputPath);
    if (handIns.isEmpty()) {
        throw UserError(Tr::tr("Name the answers: answer files, folders of them, or tables."));
    }
    const Gradebook gradebook = markClass(readAssignment(folder), handIns);
    const DrawingHost application;
    writeResults(gradebook, paths, handIns + QStringList{folder + u"/answer-key.csv"_s});

    Reply reply{{gradebook.summary()}, {}};
    QJsonArray grades;
    for (const Grade& grade : gradebook.grades) {
        QJsonObject entry = studentJson(grade.owner);
        const std::optional<double> points = grade.points();
        entry[u"points"] = points ? QJsonValue(*points) : QJsonValue();
        entry[u"outOf"] = qint64{gradebook.assignment.points()};
        grades << entry;
    }
    QJsonArray skipped;
    for (const Skipped& each : gradebook.skipped) {
        skipped << QJsonObject{{u"file"_s, each.file}, {u"reason"_s, each.reason}};
        reply.lines << each.text(each.file);
    }
    reply.lines << gradebook.notes
                << alignedLines({{Tr::tr("gradebook"), paths.grades},
                                 {Tr::tr("feedback"), paths.feedbackFolder},
                                 {Tr::tr("chart"), paths.chart}});
    reply.json = {{u"grades"_s, grades},
                  {u"skipped"_s, skipped},
                  {u"notes"_s, QJsonArray::fromStringList(gradebook.notes)},
                  {u"file"_s, paths.grades},
                  {u"feedback"_s, paths.feedbackFolder},
                  {u"chart"_s, paths.chart}};
    return reply;
}

Reply runHomework(const Invocation& invocation)
{
    const QStringList operands = invocation.operands();
    const QString verb = operands.value(0).toLower();
    const bool hasOptionOfMake = std::ranges::any_of(
        optionsOfMake(), [&](const QCommandLineOption& option) { return invocation.has(option.names().first()); });
    if (verb == u"make" && operands.size() == 1 && !invocation.has(u"assignment"_s)) {
        return runMake(invocation);
    }
    if (verb == u"mark" && !hasOptionOfMake && !invocation.has(u"language"_s)) {
        return runMark(invocation);
    }
    throw UserError(Tr::tr("Use “homework make --roster FILE --seed TEXT --out FOLDER” or “homework mark --assignment "
                           "FOLDER --out GRADES.csv ANSWERS...”."));
}

} // namespace
} // namespace movalab::homework

namespace movalab {

Command homeworkCommand()
{
    return {u"homework"_s,
            u"make --roster FILE --seed TEXT --out FOLDER | mark --assignment FOLDER --out GRADES.csv ANSWERS..."_s,
            Tr::tr("Make a different sheet for each student of a class, or mark what they hand in."),
            homework::optionsOfMake()
                << QCommandLineOption(u"language"_s,
                                      Tr::tr("make: the language of the sheets, such as fr. Default: en."), u"CODE"_s)
                << QCommandLineOption(u"assignment"_s, Tr::tr("mark: the folder that make wrote."), u"FOLDER"_s)
                << QCommandLineOption(u"out"_s, Tr::tr("The new folder, or the gradebook to write."), u"PATH"_s),
            homework::runHomework};
}

} // namespace movalab
