#pragma once

#include "hall/student.h"

#include <map>

namespace movalab::hall {

/// Thrown when a student asks for something that the hall does not allow.
struct Refusal : std::exception {
    enum class Reason { NotJoined, Removed, DoorClosed, Full, BadNickname, NotNow };

    explicit Refusal(Reason why) : reason(why) {}

    Reason reason;
};

/// Who is in the hall. A phone is known by a secret token of its own choosing, so it stays the same student when its
/// address changes.
class Attendance {
public:
    static constexpr std::size_t mostStudents = 1000;
    static constexpr qsizetype longestNickname = 24;

    /// Admits a student, or returns the one who has this token already. Throws a Refusal.
    Student& join(const QByteArray& token, const QString& nickname, const QString& address, bool isSimulated = false);
    /// The student with this token, who thereby counts as seen. Throws a Refusal.
    [[nodiscard]] Student& identify(const QByteArray& token);
    /// Null unless that student is in the hall.
    [[nodiscard]] Student* find(long number);

    /// Everyone by number, including those who were removed.
    [[nodiscard]] const std::map<long, Student>& all() const { return m_students; }
    [[nodiscard]] std::map<long, Student>& all() { return m_students; }
    /// Those who are in the hall, in the order of joining.
    [[nodiscard]] std::vector<const Student*> present() const;

    /// The typed nickname on one line and without invisible characters, with a number after it if another student has
    /// it. Throws a Refusal if it is empty or too long.
    [[nodiscard]] QString freeNickname(const QString& typed, long forNumber) const;
    /// Forgets a student altogether.
    void erase(long number);

    [[nodiscard]] bool isDoorOpen() const { return m_isDoorOpen; }
    void setDoorOpen(bool isOpen) { m_isDoorOpen = isOpen; }

private:
    /// Forgets a student who was removed or has long been away. Returns false if there is none.
    bool freeSeat();

    std::map<long, Student> m_students;
    QHash<QByteArray, long> m_numbersByToken;
    long m_joinCount = 0;
    bool m_isDoorOpen = true;
};

} // namespace movalab::hall
