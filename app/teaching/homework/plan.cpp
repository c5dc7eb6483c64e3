#include "teaching/homework/plan.h"

#include "text/key_text.h"

#include <set>

namespace movalab::homework {
namespace {

/// Every exercise has far more variants than a class has students, so this many draws find an unused one.
constexpr int mostDrawsForNewNumbers = 1000;

/// All that a worksheet says to its student.
QString wordingOf(const Worksheet& worksheet)
{
    QStringList lines = QStringList{worksheet.id} + worksheet.setting;
    for (const Part& part : worksheet.parts) {
        lines << part.lines;
    }
    return lines.join(u'\n');
}

/// Draws the worksheets of a class, so that no two students get the same one.
class WorksheetDrawer {
public:
    explicit WorksheetDrawer(const QString& seed) : m_seed(seed.trimmed().toStdString()) {}

    Worksheet drawFor(const Student& student, const Exercise& exercise, const registry::KindEntry& kindEntry)
    {
        const std::string name = student.name.toCaseFolded().toStdString();
        const std::string_view kind = exercise.needsMovaKey ? kindEntry.id : std::string_view();
        HashStream random = exercise.id == classicExerciseId
                                ? HashStream("homework", m_seed, name, kind)
                                : HashStream("homework-exercise", m_seed, name, student.id.toStdString(),
                                             exercise.id.toStdString(), kind);
        for (int draws = 1;; ++draws) {
            Worksheet worksheet = drawWorksheet(exercise, kindEntry, random);
            const Digest identity = worksheet.identity.empty()
                                        ? taggedHash("homework-worksheet", wordingOf(worksheet).toStdString())
                                        : taggedHash("homework-worksheet", kind, worksheet.identity);
            if (m_handedOut.insert(identity.bytes).second || draws == mostDrawsForNewNumbers) {
                return worksheet;
            }
        }
    }

    /// The code follows from how the sheet is marked, and not from its words, so it is the same in every language.
    [[nodiscard]] SheetCode codeOf(const Sheet& sheet) const
    {
        QStringList lines{sheet.owner.student.name, sheet.owner.student.id};
        for (const Worksheet& worksheet : sheet.worksheets) {
            lines << worksheet.id;
            for (const Rule& rule : worksheet.rules()) {
                lines << filled(u"%1 %2 %3 %4"_s, rule.name, rule.answer, rule.modulus, rule.condition);
            }
        }
        return HashStream("homework-sheet", m_seed, lines.join(u'\n').toStdString()).draw<SheetCode>();
    }

private:
    std::string m_seed;
    std::set<decltype(Digest::bytes)> m_handedOut;
};

} // namespace

Heading Heading::tidied(const QString& course, const QString& due, const QString& instructions)
{
    const auto tidy = [](const QString& line) { return printable(line.simplified(), line.size()); };
    QStringList lines = instructions.trimmed().split(u'\n');
    std::ranges::transform(lines, lines.begin(), tidy);
    return {tidy(course), tidy(due), lines.join(u'\n')};
}

QString workingAdvice()
{
    return Tr::tr("Every blank takes one whole number. Where there is a modulus, give the least remainder.");
}

QString Heading::courseLine() const
{
    //: %1 is the date by which the homework must be handed in.
    QStringList parts{course, due.isEmpty() ? QString() : Tr::tr("Due %1").arg(due)};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

void Plan::check() const
{
    if (students.isEmpty()) {
        throw UserError(Tr::tr("The class list has no students."));
    }
    if (seed.trimmed().isEmpty()) {
        throw UserError(
            Tr::tr("The seed is empty, so anyone could make the solutions. Type a phrase that only you know."));
    }
    if (exercises.isEmpty()) {
        throw UserError(Tr::tr("Choose at least one exercise."));
    }
    if (kinds.empty()) {
        throw UserError(Tr::tr("Choose at least one kind."));
    }
    if (std::max(heading.course.size(), heading.due.size()) > Heading::mostLineLength ||
        heading.instructions.size() > Heading::mostInstructionsLength) {
        throw UserError(Tr::tr("The course and the due date may have %1 characters each, and the instructions %2.")
                            .arg(Heading::mostLineLength)
                            .arg(Heading::mostInstructionsLength));
    }
}

QList<ChosenExercise> defaultExercises()
{
    QList<ChosenExercise> chosen;
    for (const Exercise& exercise : exercises()) {
        if (exercise.isDefault) {
            chosen.append({&exercise});
        }
    }
    return chosen;
}

Warnings seedWarnings(const QString& seed)
{
    if (seed.trimmed().size() >= Plan::leastSafeSeedLength) {
        return {};
    }
    return {{Warning::Id::ShortSeed,
             Tr::tr("The seed is short. A student can test guesses at it against their own task, and with it make all "
                    "solutions. Use at least %1 characters that nobody could guess.")
                 .arg(Plan::leastSafeSeedLength)}};
}

QString SheetOwner::label() const
{
    return student.id.isEmpty() ? Tr::tr("Sheet %1").arg(number)
                                : filled(Tr::tr("Sheet %1, ID %2"), number, student.id);
}

QString SheetOwner::fileStem(qsizetype classSize) const
{
    return u"%1-%2"_s.arg(QString::number(number).rightJustified(QString::number(classSize).size(), u'0'),
                          movalab::fileStem(student.name, u"student"_s));
}

QList<Sheet> drawSheets(const Plan& plan, Progress& progress)
{
    plan.check();
    WorksheetDrawer drawer(plan.seed);
    QList<Sheet> sheets;
    for (const Student& student : plan.students) {
        progress.report(sheets.size(), plan.students.size());
        Sheet sheet{{static_cast<long>(sheets.size()) + 1, student}, plan.heading};
        for (const auto& [exercise, points] : plan.exercises) {
            for (const registry::KindEntry* kindEntry :
                 std::span(plan.kinds).first(exercise->needsMovaKey ? plan.kinds.size() : 1)) {
                Worksheet& worksheet = sheet.worksheets.emplace_back(drawer.drawFor(student, *exercise, *kindEntry));
                worksheet.points = points.value_or(worksheet.points);
            }
        }
        sheet.owner.code = drawer.codeOf(sheet);
        sheets << sheet;
    }
    return sheets;
}

} // namespace movalab::homework
