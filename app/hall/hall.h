#pragma once

#include "hall/attendance.h"
#include "hall/publication.h"
#include "hall/question.h"
#include "net/server.h"

namespace movalab::hall {

/// The game "Catch the liar".
struct LiarGame {
    static constexpr long mostRounds = 20;

    Publication lie;
    /// The rounds that the lecturer has opened. A student who is behind may catch up.
    long round = 1;
};

/// The question that is put to the vote.
struct Vote {
    /// Questions count from 1, so that a late vote is not taken for one on the next question.
    long number;
    Question question;
    bool isRevealed = false;
};

/// The state of a lecture: who is in, which activity is on, and what each student has done. It knows nothing of HTTP or
/// of the window. HallSite brings it the phones, and SimulatedStudents the made-up ones.
///
/// Verdicts here are the signer's view of each run, which cannot be forged from a phone. Each phone judges for itself.
class Hall : public QObject {
    Q_OBJECT

public:
    /// The server answers the students' runs, and must outlive the hall.
    explicit Hall(Server& server);

    [[nodiscard]] const Attendance& attendance() const { return m_attendance; }
    [[nodiscard]] Activity activity() const { return m_activity; }
    /// Each of these three is null until it has been set up.
    [[nodiscard]] const Publication* publication() const { return m_publication.get(); }
    [[nodiscard]] const LiarGame* liarGame() const { return m_liarGame.get(); }
    [[nodiscard]] const Vote* vote() const { return m_vote.get(); }
    /// The signer of an activity; null if it has none.
    [[nodiscard]] const Publication* publicationOf(Activity activity) const;
    /// The votes for each choice.
    [[nodiscard]] std::vector<long> voteCounts() const;
    /// The name for the projector, which is a number while names are hidden.
    [[nodiscard]] QString shownName(const Student& student) const;
    [[nodiscard]] bool hidesNames() const { return m_hidesNames; }
    /// How many requests wait for the lecturer's approval.
    [[nodiscard]] long waitingCount() const { return m_server.waitingCount(); }
    /// It grows with each change that this student's page must show.
    [[nodiscard]] long revisionFor(const Student& student) const { return m_revision + student.revision; }

    // What the lecturer does.

    /// Catch the liar requires a liar.
    void setActivity(Activity activity);
    void publish(Publication publication);
    /// Starts the game afresh, with its first round open.
    void startLiarGame(Publication lie);
    void openNextRound();
    void ask(Question question);
    /// Ends the vote, and shows its result.
    void revealVotes();
    /// Throws UserError for a nickname that is empty or too long.
    void rename(long number, const QString& nickname);
    /// A real student stays in the export, and is told. A simulated one leaves no trace.
    void remove(long number);
    void setDoorOpen(bool isOpen);
    void setHidesNames(bool hides);

    // What a student does. Each of these throws a Refusal if it is not allowed.

    const Student& join(const QByteArray& token, const QString& nickname, const QString& address,
                        bool isSimulated = false);
    [[nodiscard]] const Student& identify(const QByteArray& token) { return m_attendance.identify(token); }
    /// Hands the run to the server. `request` is the first message that the channel will deliver.
    void startRun(const Student& student, Activity activity, const mova::Request& request,
                  std::unique_ptr<Channel> channel);
    void castVote(const Student& student, long question, std::size_t choice);

signals:
    /// Something has changed that every phone must show.
    void activityChanged();
    /// Something has changed that this student's phone must show.
    void studentChanged(long number);
    /// Something has changed that the projector may show. It follows each of the other two signals.
    void changed();

private:
    /// A run that the server has not finished.
    struct OpenRun {
        long student;
        Activity activity;
    };

    void announce();
    void announceTo(Student& student);
    void follow(const RequestRecord& record);
    void recordCheck(Student& student, const RequestRecord& record, const mova::Request& request);
    void recordRound(Student& student, const RequestRecord& record);

    Server& m_server;
    Attendance m_attendance;
    Activity m_activity = Activity::Check;
    std::unique_ptr<Publication> m_publication;
    std::unique_ptr<LiarGame> m_liarGame;
    std::unique_ptr<Vote> m_vote;
    long m_checkCount = 0;
    long m_liarCount = 0;
    bool m_hidesNames = false;
    long m_revision = 1;
    /// By the number of the run's RequestRecord.
    std::map<long, OpenRun> m_openRuns;
};

} // namespace movalab::hall
