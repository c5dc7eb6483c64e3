#include "hall/hall_site.h"

#include "hall/page_files.h"
#include "net/run_queue.h"
#include "storage/wire_line.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace movalab::hall {
namespace {

/// This is enough for every message but the challenge and the coins.
constexpr qint64 smallBodyBytes = 4 << 10;
/// A request for the state is answered after this time even if nothing has changed, so that a dead line is noticed.
constexpr std::chrono::seconds longestWatch{20};
/// A change is sent to this many phones at a time, and the window can draw in between.
constexpr int watchersAtOnce = 20;

HttpRefusal httpRefusalOf(const Refusal& refusal)
{
    switch (refusal.reason) {
    case Refusal::Reason::NotJoined:
        return {HttpStatus::Forbidden, "not-joined"};
    case Refusal::Reason::Removed:
        return {HttpStatus::Forbidden, "removed"};
    case Refusal::Reason::DoorClosed:
        return {HttpStatus::Forbidden, "door-closed"};
    case Refusal::Reason::Full:
        return {HttpStatus::Forbidden, "full"};
    case Refusal::Reason::BadNickname:
        return {HttpStatus::BadRequest, "bad-nickname"};
    case Refusal::Reason::NotNow:
        break;
    }
    return {HttpStatus::Conflict, "not-now"};
}

/// Runs `work`, and turns whatever it refuses into an HttpRefusal.
template <class Work>
auto refusingOverHttp(const Work& work)
{
    try {
        return work();
    } catch (const Refusal& refusal) {
        throw httpRefusalOf(refusal);
    } catch (const UserError&) {
        throw HttpRefusal(HttpStatus::BadRequest, "malformed");
    }
}

/// The parts of the path after /api/. It is empty for any other path.
QByteArrayList apiPathOf(const HttpRequest& request)
{
    static const QByteArray prefix = "/api/";
    return request.path.startsWith(prefix) ? request.path.sliced(prefix.size()).split('/') : QByteArrayList();
}

/// The activity whose run the path names, as in check/RUN/MOVE.
std::optional<Activity> activityOfRun(const QByteArrayList& path)
{
    return path.size() == 3 ? activityNames.valueOf(QString::fromLatin1(path[0])) : std::nullopt;
}

/// A browser lets another site add this header only if we agree, and we never do.
QByteArray tokenOf(const HttpRequest& request)
{
    static const QRegularExpression bearer(uR"(\ABearer ([0-9a-f]{32})\z)"_s);
    const QRegularExpressionMatch match = bearer.match(QString::fromLatin1(request.authorization));
    if (!match.hasMatch()) {
        throw HttpRefusal(HttpStatus::Forbidden, "no-token");
    }
    return match.captured(1).toLatin1();
}

JsonField bodyOf(const HttpRequest& request)
{
    return JsonField(QJsonDocument::fromJson(request.body).object());
}

} // namespace

HallSite::HallSite(Hall& hall) : m_hall(hall), m_states(hall)
{
    connect(&hall, &Hall::activityChanged, this, [this] { wake(std::nullopt); });
    connect(&hall, &Hall::studentChanged, this, [this](long number) { wake(number); });
    connect(&m_answering, &QTimer::timeout, this, &HallSite::answerSomeWatchers);
}

qint64 HallSite::mostBodyBytes(const HttpRequest& request)
{
    const QByteArrayList path = apiPathOf(request);
    if (request.method != "POST" || path.isEmpty()) {
        return 0;
    }
    if (!activityOfRun(path) || path[2] == "0") {
        return smallBodyBytes;
    }
    const auto run = m_runs.find(refusingOverHttp([&] { return m_hall.identify(tokenOf(request)).number; }));
    if (run == m_runs.end() || run->second->id() != path[1]) {
        throw HttpRefusal(HttpStatus::Conflict, "run-over");
    }
    return run->second->mostBytes();
}

void HallSite::handle(HttpExchange& exchange)
{
    const HttpRequest& request = exchange.request();
    if (const QByteArrayList path = apiPathOf(request); !path.isEmpty()) {
        refusingOverHttp([&] { handleStudent(exchange, path); });
    } else if (request.method != "POST" && pageFiles().contains(request.path)) {
        exchange.respond(pageFiles().value(request.path));
    } else {
        throw HttpRefusal(HttpStatus::NotFound, "not-found");
    }
}

void HallSite::handleStudent(HttpExchange& exchange, const QByteArrayList& path)
{
    const HttpRequest& request = exchange.request();
    const QByteArray token = tokenOf(request);
    const auto is = [&](const char* method, const char* name, qsizetype parts) {
        return request.method == method && path.front() == name && path.size() == parts;
    };
    if (is("POST", "join", 1)) {
        m_hall.join(token, bodyOf(request)[u"nickname"].text(), request.peer.toString());
        forgetAbsentStudents();
        exchange.respond({});
        return;
    }
    const Student& student = m_hall.identify(token);
    if (is("GET", "state", 2)) {
        watch(student, path[1], exchange);
    } else if (is("GET", "key", 2)) {
        exchange.respond(keyWithId(path[1]));
    } else if (is("POST", "vote", 1)) {
        const JsonField ballot = bodyOf(request);
        m_hall.castVote(student, ballot[u"question"].count(), ballot[u"choice"].count());
        exchange.respond({});
    } else if (const std::optional<Activity> activity = activityOfRun(path); activity && request.method == "POST") {
        postMove(student, *activity, path, exchange);
    } else {
        throw HttpRefusal(HttpStatus::NotFound, "not-found");
    }
}

void HallSite::watch(const Student& student, const QByteArray& knownRevision, HttpExchange& exchange)
{
    const HttpResponse state = HttpResponse::json(m_states.stateOf(student));
    if (knownRevision != QString::number(m_hall.revisionFor(student)).toLatin1()) {
        exchange.respond(state);
        return;
    }
    exchange.respondAfter(longestWatch, state);
    std::erase_if(m_watchers, [](const Watcher& watcher) { return !watcher.exchange; });
    m_watchers.push_back({student.number, tokenOf(exchange.request()), &exchange});
}

HttpResponse HallSite::keyWithId(const QByteArray& id) const
{
    for (const Activity activity : {Activity::Check, Activity::Liar}) {
        if (const Publication* signer = m_hall.publicationOf(activity);
            signer && hex(signer->key().id().bytes).toLatin1() == id) {
            return HttpResponse::json(signer->keyJson);
        }
    }
    throw Refusal(Refusal::Reason::NotNow);
}

void HallSite::postMove(const Student& student, Activity activity, const QByteArrayList& path, HttpExchange& exchange)
{
    constexpr qsizetype longestRunId = 32;
    const QByteArray& id = path[1];
    const qsizetype move = QByteArrayList{"0", "1", "2"}.indexOf(path[2]);
    if (move < 0 || id.size() > longestRunId) {
        throw HttpRefusal(HttpStatus::NotFound, "not-found");
    }
    if (const auto known = m_runs.find(student.number); known != m_runs.end() && known->second->id() == id) {
        known->second->post(move, exchange);
        return;
    }
    if (move > 0) {
        throw HttpRefusal(HttpStatus::Conflict, "run-over");
    }
    const WireLine line = decodeLine(exchange.request().body);
    const auto* message = std::get_if<mova::Message>(&line);
    const auto* request = message ? std::get_if<mova::Request>(message) : nullptr;
    const Publication* signer = m_hall.publicationOf(activity);
    if (!request || !signer) {
        throw HttpRefusal(HttpStatus::BadRequest, "malformed");
    }
    auto run = std::make_unique<WebRun>(id, mostRunBytes(signer->key(), *request));
    m_hall.startRun(student, activity, *request, run->makeChannel(exchange.request().peer));
    // A student has one run at a time, so this breaks off the one before.
    m_runs.insert_or_assign(student.number, std::move(run)).first->second->post(0, exchange);
}

void HallSite::wake(std::optional<long> student)
{
    const auto woken = std::ranges::partition(
        m_watchers, [student](const Watcher& watcher) { return student && watcher.student != *student; });
    m_woken.append(QList<Watcher>(woken.begin(), woken.end()));
    m_watchers.erase(woken.begin(), woken.end());
    m_answering.start(0);
}

void HallSite::answerSomeWatchers()
{
    for (int count = 0; count < watchersAtOnce && !m_woken.isEmpty(); ++count) {
        const Watcher watcher = m_woken.takeFirst();
        if (!watcher.exchange) {
            continue;
        }
        try {
            watcher.exchange->respond(HttpResponse::json(m_states.stateOf(m_hall.identify(watcher.token))));
        } catch (const Refusal& refusal) {
            watcher.exchange->respond(httpRefusalOf(refusal).response);
        }
    }
    if (m_woken.isEmpty()) {
        m_answering.stop();
        forgetAbsentStudents();
    }
}

void HallSite::forgetAbsentStudents()
{
    const std::map<long, Student>& students = m_hall.attendance().all();
    std::erase_if(m_runs, [&students](const auto& run) {
        const auto student = students.find(run.first);
        return student == students.end() || student->second.isRemoved;
    });
}

} // namespace movalab::hall
