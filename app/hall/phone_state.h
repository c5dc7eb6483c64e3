#pragma once

#include "hall/hall.h"

namespace movalab::hall {

/// Writes what a student's phone is told of the hall. That is never a secret, the truth of a document, the right answer
/// to an open question, or anything about another student.
class PhoneStateWriter {
public:
    explicit PhoneStateWriter(const Hall& hall) : m_hall(hall) {}

    [[nodiscard]] QByteArray stateOf(const Student& student);

private:
    [[nodiscard]] QJsonObject activityFor(const Student& student);
    [[nodiscard]] QJsonObject questionFor(const Student& student, const Vote& vote);

    const Hall& m_hall;
    // The question's texts are converted once, and not for each phone.
    long m_questionNumber = 0;
    QJsonObject m_questionTexts;
    QJsonArray m_explanation;
};

} // namespace movalab::hall
