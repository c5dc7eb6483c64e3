#pragma once

#include "hall/hall.h"

#include <QDeadlineTimer>
#include <QPointer>

namespace movalab::hall {

/// Made-up students, for rehearsing alone. Each is a real verifier with coins of its own, whose runs go through the
/// server like a phone's. Only their votes and the times at which they act are invented.
class SimulatedStudents : public QObject {
public:
    /// The hall must outlive this object. A student thinks for up to `longestPause` before each action.
    explicit SimulatedStudents(Hall& hall, std::chrono::milliseconds longestPause = std::chrono::seconds(4));

    /// Adds that many, or as many as there are seats for.
    void add(int count);
    void removeAll();
    [[nodiscard]] bool isEmpty() const { return m_students.empty(); }

private:
    struct Simulated {
        long number;
        QDeadlineTimer nextAction;
        /// The line of the run that is under way.
        QPointer<Channel> run{};
    };

    [[nodiscard]] QDeadlineTimer afterPause() const;
    void actWhereDue();
    void act(Simulated& simulated, const Student& student);
    void check(Simulated& simulated, const Student& student, const PublishedDocument& document, mova::Rounds rounds);

    Hall& m_hall;
    std::chrono::milliseconds m_longestPause;
    std::vector<Simulated> m_students;
    int m_addedCount = 0;
    QTimer m_clock;
};

} // namespace movalab::hall
