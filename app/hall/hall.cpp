#include "hall/hall.h"

#include "storage/message_json.h"

namespace movalab::hall {
namespace {

/// A student's later actions still count, but are not in the export.
constexpr std::size_t mostLogEntries = 300;

void addToLog(Student& student, LogEntry entry)
{
    if (student.log.size() < mostLogEntries) {
        student.log.push_back(std::move(entry));
    }
}

mova::Verdict verdictOfStatus(RequestRecord::Status status)
{
    if (status == RequestRecord::Status::Confirmed) {
        return mova::Verdict::Confirmed;
    }
    return status == RequestRecord::Status::Denied ? mova::Verdict::Denied : mova::Verdict::NoProof;
}

} // namespace

Hall::Hall(Server& server) : m_server(server)
{
    connect(&server, &Server::requestChanged, this, &Hall::follow);
}

const Publication* Hall::publicationOf(Activity activity) const
{
    if (activity == Activity::Liar) {
        return m_liarGame ? &m_liarGame->lie : nullptr;
    }
    return activity == Activity::Check ? publication() : nullptr;
}

std::vector<long> Hall::voteCounts() const
{
    std::vector<long> counts(m_vote ? m_vote->question.choices.size() : 0);
    for (const Student* student : m_attendance.present()) {
        if (student->vote) {
            ++counts.at(*student->vote);
        }
    }
    return counts;
}

QString Hall::shownName(const Student& student) const
{
    return m_hidesNames ? Tr::tr("Student %1").arg(student.number) : student.nickname;
}

void Hall::announce()
{
    ++m_revision;
    emit activityChanged();
    emit changed();
}

void Hall::announceTo(Student& student)
{
    ++student.revision;
    emit studentChanged(student.number);
    emit changed();
}

void Hall::setActivity(Activity activity)
{
    if (std::exchange(m_activity, activity) != activity) {
        announce();
    }
}

void Hall::publish(Publication publication)
{
    m_publication = std::make_unique<Publication>(std::move(publication));
    announce();
}

void Hall::startLiarGame(Publication lie)
{
    m_liarGame = std::make_unique<LiarGame>(LiarGame{std::move(lie)});
    ++m_liarCount;
    for (auto& [number, student] : m_attendance.all()) {
        student.liar = {};
    }
    announce();
}

void Hall::openNextRound()
{
    if (m_liarGame && m_liarGame->round < LiarGame::mostRounds) {
        ++m_liarGame->round;
        announce();
    }
}

void Hall::ask(Question question)
{
    m_vote = std::make_unique<Vote>(Vote{m_vote ? m_vote->number + 1 : 1, std::move(question)});
    for (auto& [number, student] : m_attendance.all()) {
        student.vote.reset();
    }
    announce();
}

void Hall::revealVotes()
{
    if (m_vote) {
        m_vote->isRevealed = true;
        announce();
    }
}

void Hall::rename(long number, const QString& nickname)
{
    Student* student = m_attendance.find(number);
    if (!student) {
        return;
    }
    try {
        student->nickname = m_attendance.freeNickname(nickname, number);
    } catch (const Refusal&) {
        throw UserError(Tr::tr("A nickname must have from 1 to %1 characters.").arg(Attendance::longestNickname));
    }
    announceTo(*student);
}

void Hall::remove(long number)
{
    if (Student* student = m_attendance.find(number)) {
        const bool isSimulated = student->isSimulated;
        student->isRemoved = true;
        announceTo(*student);
        if (isSimulated) {
            m_attendance.erase(number);
        }
    }
}

void Hall::setDoorOpen(bool isOpen)
{
    m_attendance.setDoorOpen(isOpen);
    emit changed();
}

void Hall::setHidesNames(bool hides)
{
    m_hidesNames = hides;
    emit changed();
}

const Student& Hall::join(const QByteArray& token, const QString& nickname, const QString& address, bool isSimulated)
{
    const Student& student = m_attendance.join(token, nickname, address, isSimulated);
    emit changed();
    return student;
}

void Hall::startRun(const Student& student, Activity activity, const mova::Request& request,
                    std::unique_ptr<Channel> channel)
{
    const Publication* signer = publicationOf(activity);
    if (!signer || activity != m_activity || request.keyId != signer->key().id()) {
        throw Refusal(Refusal::Reason::NotNow);
    }
    // The page never asks for more rounds than these, and the limit keeps every message small.
    const mova::Rounds most = activity == Activity::Liar ? mova::Rounds{1, 1} : mova::defaultRounds(signer->key());
    const bool isAllowed =
        activity != Activity::Liar || (signer->documents.front().isAskedBy(request) && !student.liar.hasCaught &&
                                       student.liar.passed < m_liarGame->round);
    if (!isAllowed || request.rounds.confirm > most.confirm || request.rounds.deny > most.deny) {
        throw Refusal(Refusal::Reason::NotNow);
    }
    const long number =
        m_server.admitStudent(std::move(channel), signer->service, {student.number, student.isSimulated});
    m_openRuns.emplace(number, OpenRun{student.number, activity});
}

void Hall::follow(const RequestRecord& record)
{
    const auto found = m_openRuns.find(record.number);
    if (found == m_openRuns.end() || !record.isOver()) {
        return;
    }
    const OpenRun run = found->second;
    m_openRuns.erase(found);
    Student* student = m_attendance.find(run.student);
    const Publication* signer = publicationOf(run.activity);
    if (!student || !record.request || !signer || record.request->keyId != signer->key().id()) {
        return;
    }
    run.activity == Activity::Check ? recordCheck(*student, record, *record.request) : recordRound(*student, record);
}

void Hall::recordCheck(Student& student, const RequestRecord& record, const mova::Request& request)
{
    const mova::Verdict verdict = verdictOfStatus(record.status);
    const std::vector<PublishedDocument>& documents = m_publication->documents;
    const auto published =
        std::ranges::find_if(documents, [&](const PublishedDocument& each) { return each.isAskedBy(request); });
    const bool isOwn = published == documents.end();
    if (isOwn) {
        ++student.ownDocumentCount;
    } else if (verdict != mova::Verdict::NoProof || !student.checks.contains(published->id)) {
        // A run that fails takes nothing away from an earlier proof.
        student.checks.insert(published->id, {verdict, ++m_checkCount});
    }
    addToLog(student, {QDateTime::currentDateTime(), Activity::Check,
                       isOwn ? u"sha256:"_s + hex(request.digest.bytes) : published->text, verdictId(verdict)});
    emit changed();
}

void Hall::recordRound(Student& student, const RequestRecord& record)
{
    const bool hasCaught = record.status == RequestRecord::Status::Caught;
    if (!hasCaught && record.status != RequestRecord::Status::Fooled) {
        return;
    }
    student.liar = {student.liar.passed + (hasCaught ? 0 : 1), hasCaught};
    addToLog(student, {QDateTime::currentDateTime(), Activity::Liar,
                       u"liar %1, round %2"_s.arg(m_liarCount).arg(student.liar.played()),
                       hasCaught ? u"caught-the-liar"_s : u"was-fooled"_s});
    announceTo(student);
}

void Hall::castVote(const Student& student, long question, std::size_t choice)
{
    Student* voter = m_attendance.find(student.number);
    if (!voter || m_activity != Activity::Vote || !m_vote || m_vote->number != question || m_vote->isRevealed ||
        choice >= m_vote->question.choices.size()) {
        throw Refusal(Refusal::Reason::NotNow);
    }
    voter->vote = choice;
    const Question& asked = m_vote->question;
    std::erase_if(voter->log, [question](const LogEntry& entry) { return entry.question == question; });
    addToLog(*voter, {QDateTime::currentDateTime(), Activity::Vote, asked.prompt.plainText(),
                      choiceLetter(choice) + u": "_s + asked.choices[choice].plainText(),
                      asked.right ? std::optional(choice == *asked.right) : std::nullopt, question});
    announceTo(*voter);
}

} // namespace movalab::hall
