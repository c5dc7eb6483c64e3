#include "hall/simulated_students.h"

#include "hall/verifier_channel.h"

#include <QRandomGenerator>

namespace movalab::hall {
namespace {

/// This share of the simulated students know the right answer to a question. The others guess.
constexpr double knowingShare = 0.4;

std::size_t randomIndex(std::size_t count)
{
    return QRandomGenerator::global()->bounded(static_cast<quint32>(count));
}

} // namespace

SimulatedStudents::SimulatedStudents(Hall& hall, std::chrono::milliseconds longestPause)
    : m_hall(hall), m_longestPause(longestPause)
{
    m_clock.setInterval(longestPause / 40);
    connect(&m_clock, &QTimer::timeout, this, &SimulatedStudents::actWhereDue);
    connect(&hall, &Hall::activityChanged, this, [this] {
        for (Simulated& simulated : m_students) {
            simulated.nextAction = afterPause();
        }
    });
}

QDeadlineTimer SimulatedStudents::afterPause() const
{
    return QDeadlineTimer(static_cast<qint64>(randomIndex(m_longestPause.count() + 1)));
}

void SimulatedStudents::add(int count)
{
    try {
        for (int added = 0; added < count; ++added) {
            // No phone can present this token, since it is not hexadecimal.
            const QByteArray token = "simulated " + QByteArray::number(++m_addedCount);
            //: This is the nickname of a simulated student, and %1 is a count from 1. Keep it very short.
            const Student& student = m_hall.join(token, Tr::tr("Sim %1").arg(m_addedCount), {}, true);
            m_students.push_back({student.number, afterPause()});
            m_clock.start();
        }
    } catch (const Refusal&) {
        return; // the hall is full
    }
}

void SimulatedStudents::removeAll()
{
    for (const Simulated& simulated : std::exchange(m_students, {})) {
        if (simulated.run) {
            simulated.run->close();
        }
        m_hall.remove(simulated.number);
    }
    m_addedCount = 0;
    m_clock.stop();
}

void SimulatedStudents::actWhereDue()
{
    const std::map<long, Student>& students = m_hall.attendance().all();
    std::erase_if(m_students, [&students](const Simulated& each) { return !students.contains(each.number); });
    for (Simulated& simulated : m_students) {
        if (!simulated.run && simulated.nextAction.hasExpired()) {
            simulated.nextAction = afterPause();
            act(simulated, students.at(simulated.number));
        }
    }
}

void SimulatedStudents::act(Simulated& simulated, const Student& student)
{
    const Publication* signer = m_hall.publicationOf(m_hall.activity());
    if (signer && m_hall.activity() == Activity::Check) {
        std::vector<PublishedDocument> unchecked = signer->documents;
        std::erase_if(unchecked, [&](const PublishedDocument& each) { return student.checks.contains(each.id); });
        if (!unchecked.empty()) {
            check(simulated, student, unchecked[randomIndex(unchecked.size())], mova::defaultRounds(signer->key()));
        }
    } else if (signer) {
        if (!student.liar.hasCaught && student.liar.passed < m_hall.liarGame()->round) {
            check(simulated, student, signer->documents.front(), {1, 1});
        }
    } else if (const Vote* vote = m_hall.vote();
               vote && m_hall.activity() == Activity::Vote && !vote->isRevealed && !student.vote) {
        const std::size_t guess = randomIndex(vote->question.choices.size());
        const bool knows = QRandomGenerator::global()->generateDouble() < knowingShare;
        m_hall.castVote(student, vote->number, knows ? vote->question.right.value_or(guess) : guess);
    }
}

void SimulatedStudents::check(Simulated& simulated, const Student& student, const PublishedDocument& document,
                              mova::Rounds rounds)
{
    auto channel = std::make_unique<VerifierChannel>(m_hall.publicationOf(m_hall.activity())->key(),
                                                     mova::Inquiry{document.digest, document.symbols, rounds});
    simulated.run = channel.get();
    const mova::Request request = channel->request();
    m_hall.startRun(student, m_hall.activity(), request, std::move(channel));
}

} // namespace movalab::hall
