#include "teaching/homework/exercises/exercises.h"

#include "common/user_error.h"
#include "text/kind_text.h"

namespace movalab::homework {

const QList<Exercise>& exercises()
{
    static const QList<Exercise> table{
        {u"protocol"_s, Tr::tr("Confirm and deny"),
         Tr::tr("Play both parties: check a signature, build both sorts of question, seal an answer, and find λ."),
         drawProtocolExercise, true, true},
        {u"transcript"_s, Tr::tr("Find the fault in a transcript"),
         Tr::tr("Find the round and the check at which a confirmation and a denial go wrong."), drawTranscriptExercise,
         true, true},
        {u"forgery"_s, Tr::tr("Forge a transcript"),
         Tr::tr("Write a confirmation of a false signature, with coins of your own. It has many right answers."),
         drawForgeryExercise},
        {u"careless"_s, Tr::tr("Trick a careless signer"),
         Tr::tr("Get four points signed by a signer who does not rebuild the question."), drawCarelessExercise},
        {u"risk"_s, Tr::tr("Rounds and budget for a risk"),
         Tr::tr("Choose the rounds, the budget and the signature's length that keep a risk below a limit."),
         drawRiskExercise, false, true},
        {u"chaum"_s, Tr::tr("Chaum's disavowal"),
         Tr::tr("Ask both questions of Chaum and van Antwerpen's denial, and judge whether the signer lies."),
         drawChaumExercise, false},
        {classicExerciseId.toString(), Tr::tr("Classic sheet"),
         Tr::tr("Four parts on one point, which give each other away. It makes the sheets of older seeds again."),
         drawClassicExercise},
    };
    return table;
}

const Exercise& exerciseNamed(const QString& id)
{
    QStringList ids;
    for (const Exercise& exercise : exercises()) {
        if (exercise.id == id) {
            return exercise;
        }
        ids << exercise.id;
    }
    throw UserError(Tr::tr("There is no exercise “%1”. The exercises are %2.").arg(printable(id, 40), ids.join(u", ")));
}

Worksheet drawWorksheet(const Exercise& exercise, const registry::KindEntry& kindEntry, RandomSource& random)
{
    Worksheet worksheet = exercise.draw(kindEntry, random);
    worksheet.id = exercise.id;
    worksheet.title = exercise.title;
    worksheet.points = static_cast<long>(std::ranges::count_if(worksheet.rules(), &Rule::carriesPoints));
    if (exercise.needsMovaKey) {
        const QString kind = fromUtf8(kindEntry.id);
        worksheet.id = exercise.id == classicExerciseId ? kind : exercise.id + u'-' + kind;
        worksheet.title = u"%1 (%2)"_s.arg(exercise.title, kindText(*kindEntry.kind).title);
    }
    return worksheet;
}

} // namespace movalab::homework
