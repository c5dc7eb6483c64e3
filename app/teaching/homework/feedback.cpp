#include "teaching/homework/feedback.h"

#include "text/formula/builders.h"
#include "text/formula/latex_reader.h"

namespace movalab::homework {
namespace {

QString markText(Mark mark, const QString& typed)
{
    switch (mark) {
    case Mark::CarriedOn:
        //: %1 is the number that the student gave.
        return Tr::tr("Your %1 follows correctly from an earlier slip, so it keeps its point. Without the slip:")
            .arg(typed);
    case Mark::Wrong:
        //: %1 is the number that the student gave.
        return Tr::tr("Your %1 is wrong.").arg(typed);
    case Mark::NotANumber:
        return Tr::tr("Your “%1” is not a whole number.").arg(typed);
    case Mark::Empty:
        return Tr::tr("You left this empty.");
    case Mark::Right:
        break;
    }
    return {};
}

void addSectionFeedback(Article& article, const Assignment::Section& section, const Assignment::SectionKey& key,
                        const SectionGrade& grade)
{
    if (grade.marks.count(Mark::Right) == grade.marks.size()) {
        article.text(Markup(Tr::tr("Every step is right.")));
    }
    for (qsizetype index = 0; index < grade.marks.size(); ++index) {
        if (grade.marks[index] != Mark::Right) {
            const Assignment::Column& column = section.columns[index];
            const QString step = u"(%1) %2"_s.arg(column.number(), column.step);
            article.text(formula::words(Tr::tr("%1: %2").arg(step, markText(grade.marks[index], grade.typed[index]))));
            article.formula(formula::fromLatexSentence(key.explanations[index]));
        }
    }
}

} // namespace

Article feedbackOn(const Grade& grade, const Assignment& assignment)
{
    Article article(Tr::tr("Feedback for %1").arg(grade.owner.student.name));
    const QString label = grade.owner.label();
    article.text(formula::words(assignment.course.isEmpty() ? label : assignment.course + u" · "_s + label));
    const std::optional<double> points = grade.points();
    const QString score = Tr::plural("You have %1 of %n points.", "You have %1 of %n point.", assignment.points());
    article.text(formula::words(points ? score.arg(pointsText(*points)) : Tr::tr("No answers of yours were found.")));
    const Assignment::SheetKey& key = assignment.sheets[grade.owner.number - 1];
    for (qsizetype index = 0; index < grade.sections.size(); ++index) {
        //: %1 is an exercise's title, %2 the student's points, and %3 the most points.
        article.heading(filled(Tr::tr("%1, %2 of %3"), assignment.numberedTitle(index),
                               pointsText(grade.sections[index].points), assignment.sections[index].points));
        addSectionFeedback(article, assignment.sections[index], key.sections[index], grade.sections[index]);
    }
    return article;
}

} // namespace movalab::homework
