#include "teaching/homework/hand_ins.h"

#include "teaching/homework/answer_table.h"
#include "teaching/homework/files/task_file.h"

#include <QDirIterator>

namespace movalab::homework {
namespace {

/// The files below a folder, in the order of their names. Hidden ones are left out, and links to folders are not
/// followed.
QStringList filesBelow(const QString& folder, Progress& progress)
{
    QStringList files;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        progress.check();
        files << each.next();
        if (files.size() > HandIns::mostFiles) {
            throw fileError(
                folder,
                Tr::tr("This folder has more than %1 files. Choose the one with the answers.").arg(HandIns::mostFiles));
        }
    }
    files.sort();
    return files;
}

/// Why a file that was found in a folder is not marked.
QString otherFileText(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    const QString reason = Tr::tr("This is not an answer file, which ends in %1.").arg(fileEnding(Format::Answers));
    if (ending == u"csv" || ending == u"tsv") {
        return reason + u' ' + Tr::tr("To mark a table, add it by itself.");
    }
    return ending == u"zip" ? reason + u' ' + Tr::tr("Unpack it first.") : reason;
}

bool looksLikeAnswerFile(const QString& path)
{
    return QFileInfo(path).fileName().contains(fileEnding(Format::Answers), Qt::CaseInsensitive) || sniffFormat(path);
}

class HandInCollector {
public:
    explicit HandInCollector(const Assignment& assignment) : m_assignment(assignment)
    {
        for (const Assignment::SheetKey& sheet : assignment.sheets) {
            m_sheetsByCode[hex(sheet.owner.code.bytes)] = sheet.owner.number;
        }
    }

    void takeFile(const QString& path, bool mayBeTable)
    {
        try {
            if (looksLikeAnswerFile(path)) {
                takeAnswerFile(path);
            } else if (mayBeTable) {
                takeTable(path);
            } else {
                skip(path, otherFileText(path));
            }
        } catch (const UserError& error) {
            const QString ownName = fileError(path, {}).message();
            skip(path, error.message().sliced(error.message().startsWith(ownName) ? ownName.size() : 0));
        }
    }

    void skip(const QString& path, const QString& reason) { handIns.skipped.append({path, reason}); }

    HandIns handIns;

private:
    void takeAnswerFile(const QString& path)
    {
        const StoredFile file = readStoredFile(path, {Format::Answers});
        const SheetOwner owner = ownerFrom(file.root);
        const long sheet = m_sheetsByCode.value(hex(owner.code.bytes));
        if (sheet == 0) {
            throw UserError(Tr::tr("It answers other homework, or a sheet that was made with other choices. It is from "
                                   "“%1” (%2).")
                                .arg(owner.student.name, owner.label()));
        }
        accept(sheet, {path, answersFrom(file.root)});
    }

    void takeTable(const QString& path)
    {
        const AnswerTable table(m_assignment, tableFromText(readTableText(path)));
        if (const QStringList missing = table.missingColumns(); !missing.isEmpty()) {
            handIns.notes << filled(
                Tr::tr(
                    "%1 lacks columns for some blanks, which count as empty. They number %2, and the first is “%3”."),
                printable(path, 300), missing.size(), missing.first());
        }
        for (const Table::Row& row : table.rows()) {
            try {
                const Answers answers = table.answersOf(row);
                if (std::ranges::all_of(answers, &QString::isEmpty)) {
                    throw UserError(Tr::tr("It has no answers."));
                }
                accept(table.sheetOf(row), {filled(Tr::tr("%1, row %2"), path, row.number), answers});
            } catch (const UserError& error) {
                handIns.skipped.append({path, filled(Tr::tr("Row %1: %2"), row.number, error.message()), true});
            }
        }
    }

    void accept(long sheet, const HandIn& handIn)
    {
        const auto earlier = handIns.accepted.constFind(sheet);
        if (earlier == handIns.accepted.constEnd()) {
            handIns.accepted[sheet] = handIn;
            return;
        }
        const SheetOwner& owner = m_assignment.sheets[sheet - 1].owner;
        const QString pattern = earlier->answers == handIn.answers
                                    ? Tr::tr("“%1” (%2) has handed in the same answers already, in %3.")
                                    : Tr::tr("“%1” (%2) has handed in other answers already, in %3, and those count. "
                                             "To have these count, remove the others.");
        throw UserError(pattern.arg(owner.student.name, owner.label(), printable(earlier->source, 300)));
    }

    const Assignment& m_assignment;
    QHash<QString, long> m_sheetsByCode;
};

} // namespace

HandIns collectHandIns(const Assignment& assignment, const QStringList& paths, Progress& progress)
{
    HandInCollector collector(assignment);
    for (const QString& path : paths) {
        const bool isFolder = QFileInfo(path).isDir();
        const QStringList files = isFolder ? filesBelow(path, progress) : QStringList{path};
        if (files.isEmpty()) {
            collector.skip(path, Tr::tr("The folder has no files."));
        }
        for (qsizetype index = 0; index < files.size(); ++index) {
            progress.report(index, files.size());
            collector.takeFile(files[index], !isFolder);
        }
    }
    return collector.handIns;
}

} // namespace movalab::homework
