#pragma once

#include "hall/phone_state.h"
#include "net/web/web_run.h"

namespace movalab::hall {

inline constexpr quint16 usualWebPort = 8420;

/// The hall as the phones see it: the page's files, and the few requests that a student can make. None of them leads to
/// the lecturer's controls or to another student. docs/reference/lecture-hall.md lists them.
class HallSite : public QObject, public WebSite {
public:
    /// The hall must have a publication, and must outlive the site.
    explicit HallSite(Hall& hall);

    [[nodiscard]] qint64 mostBodyBytes(const HttpRequest& request) override;
    void handle(HttpExchange& exchange) override;

private:
    /// A request for the state that is held until the state changes.
    struct Watcher {
        long student;
        QByteArray token;
        QPointer<HttpExchange> exchange;
    };

    void handleStudent(HttpExchange& exchange, const QByteArrayList& path);
    void watch(const Student& student, const QByteArray& knownRevision, HttpExchange& exchange);
    [[nodiscard]] HttpResponse keyWithId(const QByteArray& id) const;
    void postMove(const Student& student, Activity activity, const QByteArrayList& path, HttpExchange& exchange);
    /// Has the watchers of this student answered soon, or those of all students.
    void wake(std::optional<long> student);
    void answerSomeWatchers();
    void forgetAbsentStudents();

    Hall& m_hall;
    PhoneStateWriter m_states;
    std::vector<Watcher> m_watchers;
    QList<Watcher> m_woken;
    QTimer m_answering;
    /// Each student's latest run, by the student's number.
    std::map<long, std::unique_ptr<WebRun>> m_runs;
};

} // namespace movalab::hall
