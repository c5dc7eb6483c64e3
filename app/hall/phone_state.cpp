#include "hall/phone_state.h"

#include "storage/json_field.h"

#include <QJsonDocument>

namespace movalab::hall {
namespace {

QJsonObject documentJson(const PublishedDocument& document)
{
    QJsonObject json{{u"text"_s, document.text}, {u"symbols"_s, toJson(document.symbols)}};
    if (document.words) {
        json.insert(u"words"_s, *document.words);
    }
    return json;
}

} // namespace

QByteArray PhoneStateWriter::stateOf(const Student& student)
{
    return QJsonDocument(QJsonObject{{u"revision"_s, QString::number(m_hall.revisionFor(student))},
                                     {u"nickname"_s, student.nickname},
                                     {u"activity"_s, activityFor(student)}})
        .toJson(QJsonDocument::Compact);
}

QJsonObject PhoneStateWriter::activityFor(const Student& student)
{
    const Activity activity = m_hall.activity();
    QJsonObject json{{u"type"_s, activityNames.nameOf(activity)}};
    const Publication* signer = m_hall.publicationOf(activity);
    if (signer) {
        json.insert(u"keyId"_s, hex(signer->key().id().bytes));
    }
    if (signer && activity == Activity::Check) {
        QJsonArray documents;
        std::ranges::transform(signer->documents, std::back_inserter(documents), documentJson);
        json.insert(u"documents"_s, documents);
    } else if (signer) {
        json.insert(u"document"_s, documentJson(signer->documents.front()));
        json.insert(u"round"_s, qint64{m_hall.liarGame()->round});
        json.insert(u"played"_s, qint64{student.liar.played()});
    } else if (activity == Activity::Vote && m_hall.vote()) {
        json.insert(u"question"_s, questionFor(student, *m_hall.vote()));
    }
    return json;
}

QJsonObject PhoneStateWriter::questionFor(const Student& student, const Vote& vote)
{
    const Question& question = vote.question;
    if (std::exchange(m_questionNumber, vote.number) != vote.number) {
        QJsonArray choices;
        for (const Prose& choice : question.choices) {
            choices.append(paragraphsOf(choice));
        }
        m_questionTexts = {{u"number"_s, qint64{vote.number}},
                           {u"context"_s, paragraphsOf(question.context)},
                           {u"prompt"_s, paragraphsOf(question.prompt)},
                           {u"choices"_s, choices}};
        m_explanation = paragraphsOf(question.explanation);
    }
    QJsonObject json = m_questionTexts;
    if (student.vote) {
        json.insert(u"chosen"_s, static_cast<qint64>(*student.vote));
    }
    if (vote.isRevealed) {
        QJsonArray counts;
        for (const long count : m_hall.voteCounts()) {
            counts.append(qint64{count});
        }
        QJsonObject result{{u"counts"_s, counts}, {u"explanation"_s, m_explanation}};
        if (question.right) {
            result.insert(u"right"_s, static_cast<qint64>(*question.right));
        }
        json.insert(u"result"_s, result);
    }
    return json;
}

} // namespace movalab::hall
