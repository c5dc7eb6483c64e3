#include "teaching/homework/gradebook.h"

#include "text/escaping.h"

#include <cmath>

namespace movalab::homework {
namespace {

double roundedPoints(double points)
{
    return std::round(points * 100) / 100;
}

SectionGrade sectionGradeOf(const Assignment::Section& section, const QList<Rule>& rules, const Answers& answers)
{
    SectionGrade grade;
    for (const Assignment::Column& column : section.columns) {
        grade.typed << answers.value(column.name);
    }
    grade.marks = marksOf(rules, grade.typed);
    double earned = 0;
    for (qsizetype index = 0; index < rules.size(); ++index) {
        earned += rules[index].carriesPoints() && earnsPoint(grade.marks[index]) ? 1 : 0;
    }
    const auto possible = static_cast<double>(std::ranges::count_if(rules, &Rule::carriesPoints));
    grade.points = roundedPoints(static_cast<double>(section.points) * earned / possible);
    return grade;
}

/// A note if some answers are no numbers, since the lecturer may want to give "six" its point by hand.
QStringList notesOnOtherText(const Gradebook& gradebook)
{
    qsizetype count = 0;
    QString example;
    for (const Grade& grade : gradebook.grades) {
        for (const SectionGrade& section : grade.sections) {
            count += section.marks.count(Mark::NotANumber);
            if (example.isEmpty() && count > 0) {
                example = filled(Tr::tr("The first is “%1”, on sheet %2."),
                                 section.typed[section.marks.indexOf(Mark::NotANumber)], grade.owner.number);
            }
        }
    }
    if (count == 0) {
        return {};
    }
    return {Tr::tr("Answers that are not whole numbers, and so count as wrong: %1.").arg(count) + u' ' + example};
}

} // namespace

std::optional<double> Grade::points() const
{
    double sum = 0;
    for (const SectionGrade& section : sections) {
        sum += section.points;
    }
    return sections.isEmpty() ? std::nullopt : std::optional(roundedPoints(sum));
}

long Gradebook::handInCount() const
{
    return static_cast<long>(
        std::ranges::count_if(grades, [](const Grade& grade) { return !grade.sections.isEmpty(); }));
}

QList<StepTally> Gradebook::talliesOf(qsizetype section) const
{
    QList<StepTally> tallies;
    const QList<Assignment::Column>& columns = assignment.sections[section].columns;
    for (qsizetype index = 0; index < columns.size() && !grades.isEmpty(); ++index) {
        StepTally tally{columns[index]};
        for (const Grade& grade : grades) {
            const Mark mark = grade.sections.isEmpty() ? Mark::Right : grade.sections[section].marks[index];
            tally.empty += mark == Mark::Empty ? 1 : 0;
            tally.wrong += mark == Mark::Wrong || mark == Mark::NotANumber ? 1 : 0;
        }
        if (assignment.sheets.first().sections[section].rules[index].carriesPoints()) {
            tallies << tally;
        }
    }
    return tallies;
}

QList<Grade> Gradebook::gradesById() const
{
    QList<Grade> sorted = grades;
    // A shorter id comes first, which puts numbers in their order.
    std::ranges::sort(sorted, {}, [](const Grade& grade) {
        return std::tuple(grade.owner.student.id.size(), grade.owner.student.id, grade.owner.number);
    });
    return sorted;
}

QString Gradebook::summary() const
{
    double sum = 0;
    for (const Grade& grade : grades) {
        sum += grade.points().value_or(0);
    }
    const long count = handInCount();
    QStringList sentences{
        Tr::plural("Marked: %1 of %n students.", "Marked: %1 of %n student.", grades.size()).arg(count)};
    if (count > 0) {
        sentences << Tr::plural("Their mean is %1 of %n points.", "Their mean is %1 of %n point.", assignment.points())
                         .arg(pointsText(sum / static_cast<double>(count)));
    }
    if (!skipped.isEmpty()) {
        sentences << Tr::tr("Skipped: %1.").arg(skipped.size());
    }
    return sentences.join(u' ');
}

Gradebook markClass(const Assignment& assignment, const QStringList& paths, Progress& progress)
{
    const HandIns handIns = collectHandIns(assignment, paths, progress);
    Gradebook gradebook{assignment, {}, handIns.skipped, handIns.notes};
    for (const Assignment::SheetKey& key : assignment.sheets) {
        progress.report(gradebook.grades.size(), assignment.sheets.size());
        Grade grade{key.owner};
        const auto handIn = handIns.accepted.constFind(key.owner.number);
        for (qsizetype index = 0; handIn != handIns.accepted.constEnd() && index < key.sections.size(); ++index) {
            grade.sections << sectionGradeOf(assignment.sections[index], key.sections[index].rules, handIn->answers);
        }
        gradebook.grades << grade;
    }
    gradebook.notes << notesOnOtherText(gradebook);
    return gradebook;
}

QString pointsText(double points)
{
    return QString::number(roundedPoints(points), 'g', 10);
}

QByteArray gradesCsv(const Gradebook& gradebook)
{
    const Assignment& assignment = gradebook.assignment;
    QList<QStringList> rows{{u"id"_s, u"name"_s, u"sheet"_s, u"points"_s, u"outOf"_s}};
    std::ranges::transform(assignment.sections, std::back_inserter(rows.first()), &Assignment::Section::id);
    for (const Grade& grade : gradebook.gradesById()) {
        const std::optional<double> points = grade.points();
        QStringList cells{grade.owner.student.id, grade.owner.student.name, QString::number(grade.owner.number),
                          points ? pointsText(*points) : QString(), QString::number(assignment.points())};
        for (const SectionGrade& section : grade.sections) {
            cells << pointsText(section.points);
        }
        cells.resize(rows.first().size());
        rows << cells;
    }
    return csvFile(rows);
}

} // namespace movalab::homework
