#include "render/homework/homework_folder.h"

#include "render/homework/sheet_pages.h"
#include "storage/new_folder.h"
#include "teaching/homework/answer_table.h"
#include "teaching/homework/files/moodle.h"
#include "teaching/homework/files/task_file.h"

#include <future>

namespace movalab::homework {
namespace {

void writeSheetPdf(const NewFolder& folder, const QString& name, const SheetPages& pages)
{
    folder.write(name + u".pdf"_s, [&pages](QIODevice& file) { SheetPdf(file, pages.title()).add(pages); });
}

void writeForStudents(const NewFolder& folder, const QList<Sheet>& sheets, Progress& progress)
{
    folder.write(u"all-sheets.pdf"_s, [&](QIODevice& file) {
        SheetPages::LineCache cache;
        SheetPdf forPrinter(file, Tr::tr("MOVA homework"));
        for (const Sheet& sheet : sheets) {
            progress.report<qsizetype>(sheet.owner.number - 1, sheets.size());
            const QString name = sheet.owner.fileStem(sheets.size());
            const SheetPages pages(sheet, SheetPages::Content::Problems, &cache);
            forPrinter.add(pages);
            writeSheetPdf(folder, u"sheets/"_s + name, pages);
            folder.write(u"tasks/"_s + name + fileEnding(Format::Task), serialize(taskJson(sheet)));
        }
    });
}

void writeForLecturer(const NewFolder& folder, const QList<Sheet>& sheets, Progress& progress)
{
    {
        const Assignment assignment = assignmentOf(sheets);
        folder.write(assignmentFileName.toString(), assignmentJson(assignment));
        folder.write(u"answer-key.csv"_s, answerKeyOf(assignment));
        folder.write(u"answer-form.csv"_s, answerFormOf(assignment));
    }
    folder.write(u"README.txt"_s, (handingOutText() + u'\n').toUtf8());
    folder.write(u"moodle.xml"_s, [&](QIODevice& file) { writeMoodleQuiz(file, sheets, progress); });
    SheetPages::LineCache cache;
    for (const Sheet& sheet : sheets) {
        progress.check();
        writeSheetPdf(folder, u"solutions/"_s + sheet.owner.fileStem(sheets.size()),
                      {sheet, SheetPages::Content::Solutions, &cache});
    }
}

} // namespace

QList<SheetOwner> makeHomework(const Plan& plan, const QString& path, Progress& progress)
{
    plan.check();
    NewFolder folder(path);
    Progress drawing(&progress);
    const QList<Sheet> sheets = drawSheets(plan, drawing);

    // The two halves take about equally long, so each gets a thread.
    Progress secondHalf(&progress);
    std::future<void> forLecturer =
        std::async(std::launch::async, writeForLecturer, std::cref(folder), std::cref(sheets), std::ref(secondHalf));
    try {
        writeForStudents(folder, sheets, progress);
    } catch (...) {
        secondHalf.cancel();
        throw;
    }
    forLecturer.get();
    progress.check();
    folder.publish();

    QList<SheetOwner> owners;
    std::ranges::transform(sheets, std::back_inserter(owners), &Sheet::owner);
    return owners;
}

QString handingOutText()
{
    return Tr::tr("For the students: give each their own file from the folder “tasks” (to fill in with MOVA Lab) or "
                  "“sheets” (a PDF), or print all-sheets.pdf. "
                  "Keep the rest to yourself, since it holds the answers.");
}

} // namespace movalab::homework
