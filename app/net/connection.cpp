#include "net/connection.h"

#include "net/run_queue.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace movalab {
namespace {

using namespace std::chrono_literals;

/// The time for the last reply to get through.
constexpr auto closingTime = 3s;
/// Every client may send this much without reserved room. The longest request has under 2 KiB.
constexpr qint64 freeBytes = 8 << 10;
/// The most that is read at once, so that no client gets far ahead of the server's count of bytes.
constexpr qint64 readBytes = 256 << 10;
/// A read of at least this size counts as progress, since it is more than a few "wait" lines.
constexpr qint64 leastDataBytes = 256;
/// A run that is recorded for the walkthrough holds this many copies of its numbers.
constexpr qint64 recordedCopies = 3;

} // namespace

Connection::Connection(std::unique_ptr<Channel> channel, RequestRecord record,
                       std::shared_ptr<const SignerService> service, QThreadPool& workers,
                       std::chrono::milliseconds timeout, bool keepsRecord, QObject* parent)
    : QObject(parent),
      m_channel(std::move(channel)),
      m_workers(workers),
      m_service(std::move(service)),
      m_keepsRecord(keepsRecord),
      m_record(std::move(record))
{
    const QString payer = m_channel->peer().isLoopback() ? QString() : m_record.address;
    m_session = std::make_shared<SignerSession>(m_service, payer, keepsRecord);
    m_channel->limitUnread(readBytes);
    connect(m_channel.get(), &Channel::readable, this, &Connection::read);
    connect(m_channel.get(), &Channel::closed, this, [this] { drop(RequestRecord::Status::BrokenOff); });

    m_silenceTimer.setSingleShot(true);
    m_silenceTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_silenceTimer, &QTimer::timeout, this, [this] { drop(RequestRecord::Status::Silent); });
    m_silenceTimer.start(timeout);
    m_waitTimer.setInterval(std::min<std::chrono::milliseconds>(timeout / 3, 2s));
    connect(&m_waitTimer, &QTimer::timeout, this, [this] { m_channel->write(encodeLine(Waiting{})); });
    m_sinceProgress.start();
    m_sinceData.start();

    // A socket that waited to be accepted may have data already, or have closed.
    QTimer::singleShot(0ms, this, [this] { m_channel->isOpen() ? read() : drop(RequestRecord::Status::BrokenOff); });
}

Connection::~Connection()
{
    m_channel->disconnect(this);
    m_session->cancel();
}

qint64 Connection::surplusBytes() const
{
    return std::max<qint64>(m_receivedBytes - freeBytes - (hasRoom() ? m_runBytes : 0), 0);
}

bool Connection::isSignersMove() const
{
    return m_isBusy || m_decision || m_room == Room::Wanted || m_record.status == RequestRecord::Status::AwaitsApproval;
}

std::chrono::milliseconds Connection::timeOwingMessage() const
{
    return std::chrono::milliseconds(isSignersMove() ? 0 : m_sinceProgress.elapsed());
}

std::chrono::milliseconds Connection::timeStalled() const
{
    return std::min(timeOwingMessage(), std::chrono::milliseconds(m_sinceData.elapsed()));
}

void Connection::approve()
{
    if (m_record.status == RequestRecord::Status::AwaitsApproval && !m_decision) {
        m_room = Room::Wanted;
        setStatus(RequestRecord::Status::Queued);
        emit roomWanted();
    }
}

void Connection::refuse(mova::Refusal::Reason reason)
{
    if (m_record.status == RequestRecord::Status::AwaitsApproval && !m_decision) {
        m_decision = [reason](SignerSession& session) { return session.refuse(reason); };
        goOn();
    }
}

void Connection::grantRoom()
{
    m_room = Room::Reserved;
    m_sinceProgress.start();
    if (!m_hasGivenRoomBack) {
        m_decision = &SignerSession::approve;
    }
    setTimers();
    m_channel->limitUnread(readBytes);
    // Reading can end other runs, so it waits until the server has finished with its queue.
    QTimer::singleShot(0ms, this, &Connection::read);
}

bool Connection::giveRoomBack()
{
    if (!hasRoom() || m_hasGivenRoomBack || m_receivedBytes > freeBytes || !m_channel->limitUnread(freeBytes)) {
        return false;
    }
    m_room = Room::GivenBack;
    m_hasGivenRoomBack = true;
    return true;
}

void Connection::drop(RequestRecord::Status why)
{
    m_channel->disconnect(this);
    m_channel->abort();
    m_waitTimer.stop();
    m_session->cancel();
    m_lines = {};
    if (!m_record.isOver()) {
        setStatus(why);
    }
    deleteLater();
}

void Connection::read()
{
    // Unread data stays on the client's computer; see Channel::limitUnread().
    if (!m_channel->isOpen() || (m_hasGivenRoomBack && m_room == Room::Wanted)) {
        return;
    }
    const QByteArray bytes = m_channel->readAll();
    if (m_record.isOver() || m_wasOversized) {
        return;
    }
    m_lines.add(bytes);
    m_receivedBytes += bytes.size();
    if (bytes.size() >= leastDataBytes) {
        m_sinceData.start();
    }
    if (surplusBytes() > 0 && m_room == Room::GivenBack) {
        m_room = Room::Wanted;
        setTimers();
        emit roomWanted();
    } else if (surplusBytes() > 0) {
        emit sentSurplus();
    }
    goOn();
}

void Connection::goOn()
{
    if (m_isBusy || m_record.isOver()) {
        return;
    }
    if (m_decision) {
        work(std::exchange(m_decision, {}));
        return;
    }
    try {
        if (std::optional<QByteArray> line = m_lines.next()) {
            m_lastLineBytes = line->size() + 1;
            work([whole = std::move(*line)](SignerSession& session) { return session.receive(whole); });
        }
    } catch (const UserError&) {
        m_wasOversized = true;
        m_lines = {};
        work(&SignerSession::reject);
    }
}

void Connection::work(Task task)
{
    m_isBusy = true;
    setTimers();
    auto* watcher = new QFutureWatcher<SignerSession::Turn>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        watcher->deleteLater();
        const SignerSession::Turn turn = watcher->result();
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(turn.notBefore.remainingTimeAsDuration());
        QTimer::singleShot(left, Qt::PreciseTimer, this, [this, turn] { endTurn(turn); });
    });
    watcher->setFuture(
        QtConcurrent::run(&m_workers, [session = m_session, task = std::move(task)]() -> SignerSession::Turn {
            try {
                return task(*session);
            } catch (const Cancelled&) {
                return {RequestRecord::Status::BrokenOff};
            } catch (const std::exception& error) {
                return {.status = RequestRecord::Status::BrokenOff,
                        .reply = encodeLine(mova::Abort{}),
                        .failure = errorText(error)};
            }
        }));
}

void Connection::endTurn(const SignerSession::Turn& turn)
{
    if (m_record.isOver()) {
        return;
    }
    m_isBusy = false;
    setTimers();
    if (turn.isOnlyWaiting) {
        m_receivedBytes -= m_lastLineBytes;
        if (m_sinceProgress.hasExpired(longestWait.count())) {
            drop(RequestRecord::Status::Silent);
            return;
        }
        emit waited();
        goOn();
        return;
    }
    if (!turn.failure.isEmpty()) {
        emit failed(turn.failure);
    }
    m_channel->write(turn.reply);
    m_session->describe(m_record);
    if (m_record.request) {
        m_runBytes =
            mostRunBytes(m_service->signer.publicKey(), *m_record.request) * (m_keepsRecord ? recordedCopies : 1);
    }
    m_sinceProgress.start();
    setStatus(turn.status);
    if (m_record.isOver()) {
        close();
        return;
    }
    setTimers();
    goOn();
}

void Connection::close()
{
    m_lines = {};
    m_waitTimer.stop();
    m_silenceTimer.start(closingTime);
    // Closing while the client is still sending would reset the connection, and the client would lose the reply.
    if (!m_wasOversized) {
        m_channel->close();
    }
}

void Connection::setTimers()
{
    if (!isSignersMove()) {
        m_waitTimer.stop();
        m_silenceTimer.start();
        return;
    }
    m_silenceTimer.stop();
    if (!m_waitTimer.isActive()) {
        m_waitTimer.start();
    }
}

void Connection::setStatus(RequestRecord::Status status)
{
    if (std::exchange(m_record.status, status) != status) {
        emit changed();
    }
}

} // namespace movalab
