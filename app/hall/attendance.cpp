#include "hall/attendance.h"

#include <QRegularExpression>
#include <QSet>

namespace movalab::hall {
namespace {

/// In a full hall, a student who has been away this long loses the seat to a newcomer.
constexpr std::chrono::milliseconds longAbsence = std::chrono::minutes(30);

} // namespace

Student& Attendance::join(const QByteArray& token, const QString& nickname, const QString& address, bool isSimulated)
{
    if (m_numbersByToken.contains(token)) {
        return identify(token);
    }
    if (!m_isDoorOpen && !isSimulated) {
        throw Refusal(Refusal::Reason::DoorClosed);
    }
    const long number = m_joinCount + 1;
    const QString name = freeNickname(nickname, number);
    if (m_students.size() >= mostStudents && !freeSeat()) {
        throw Refusal(Refusal::Reason::Full);
    }
    m_joinCount = number;
    m_numbersByToken.insert(token, number);
    m_students.emplace(number, Student{number, name, address, isSimulated});
    return identify(token);
}

Student& Attendance::identify(const QByteArray& token)
{
    const auto found = m_students.find(m_numbersByToken.value(token));
    if (found == m_students.end()) {
        throw Refusal(Refusal::Reason::NotJoined);
    }
    if (found->second.isRemoved) {
        throw Refusal(Refusal::Reason::Removed);
    }
    found->second.sinceSeen.start();
    return found->second;
}

Student* Attendance::find(long number)
{
    const auto found = m_students.find(number);
    return found == m_students.end() || found->second.isRemoved ? nullptr : &found->second;
}

std::vector<const Student*> Attendance::present() const
{
    std::vector<const Student*> students;
    for (const auto& [number, student] : m_students) {
        if (!student.isRemoved) {
            students.push_back(&student);
        }
    }
    return students;
}

QString Attendance::freeNickname(const QString& typed, long forNumber) const
{
    // The two joiners stay, since some scripts and emoji need them. A tall stack of accents is cut to two.
    static const QRegularExpression unwanted(uR"((?![\x{200C}\x{200D}])\p{C}|(?<=\p{M}\p{M})\p{M})"_s);
    static const QRegularExpression visible(uR"([\p{L}\p{N}\p{P}\p{S}])"_s);
    const QString name = typed.simplified().normalized(QString::NormalizationForm_C).remove(unwanted).simplified();
    if (!name.isValidUtf16() || !name.contains(visible) || name.size() > longestNickname) {
        throw Refusal(Refusal::Reason::BadNickname);
    }
    QSet<QString> taken;
    for (const Student* student : present()) {
        if (student->number != forNumber && student->nickname.startsWith(name, Qt::CaseInsensitive)) {
            taken << student->nickname.toCaseFolded();
        }
    }
    QString free = name;
    for (int count = 2; taken.contains(free.toCaseFolded()); ++count) {
        free = name + u' ' + QString::number(count);
    }
    return free;
}

void Attendance::erase(long number)
{
    m_students.erase(number);
    m_numbersByToken.remove(m_numbersByToken.key(number));
}

bool Attendance::freeSeat()
{
    auto spare = std::ranges::find_if(m_students, [](const auto& entry) { return entry.second.isRemoved; });
    if (spare == m_students.end()) {
        spare = std::ranges::find_if(m_students, [](const auto& entry) {
            return !entry.second.isSimulated && entry.second.sinceSeen.hasExpired(longAbsence.count());
        });
    }
    if (spare == m_students.end()) {
        return false;
    }
    erase(spare->first);
    return true;
}

} // namespace movalab::hall
