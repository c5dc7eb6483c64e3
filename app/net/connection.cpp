#include "net/connection.h"

#include "net/endpoint.h"

#include <QFutureWatcher>
#include <QTcpSocket>
#include <QtConcurrentRun>

namespace movalab {
namespace {

using namespace std::chrono_literals;

/// For the last reply to get through.
constexpr auto farewell = 3s;
/// Three messages at their limit.
constexpr qint64 mostVisitBytes = 3 * mostLineBytes + (1 << 20);

} // namespace

Connection::Connection(QTcpSocket* socket, long number, std::shared_ptr<const Service> service, QThreadPool& workers,
                       std::chrono::milliseconds patience, bool keepsRecord, QObject* parent)
    : QObject(parent), m_socket(socket), m_workers(workers)
{
    const QHostAddress peer = plainAddress(socket->peerAddress());
    m_visit = {number, QDateTime::currentDateTime(), peer.toString()};
    m_seat =
        std::make_shared<SignerSeat>(std::move(service), peer.isLoopback() ? QString() : m_visit.address, keepsRecord);
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(1 << 18); // so that no visitor gets ahead of the server's count of bytes
    connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
    connect(socket, &QTcpSocket::disconnected, this, [this] { drop(Visit::Status::BrokenOff); });

    m_silence.setSingleShot(true);
    m_silence.setTimerType(Qt::PreciseTimer);
    connect(&m_silence, &QTimer::timeout, this, [this] { drop(Visit::Status::Silent); });
    m_silence.start(patience);
    m_reassurance.setInterval(std::min<std::chrono::milliseconds>(patience / 3, 2s));
    connect(&m_reassurance, &QTimer::timeout, this, [this] { m_socket->write(encodeLine(Waiting{})); });
    m_sinceProgress.start();
}

Connection::~Connection()
{
    m_socket->disconnect(this);
    m_seat->cancel();
}

void Connection::decide(bool approved)
{
    if (m_visit.status == Visit::Status::AwaitsApproval) {
        m_decision = approved;
        goOn();
    }
}

void Connection::drop(Visit::Status why)
{
    m_socket->disconnect(this);
    m_socket->abort();
    m_seat->cancel();
    m_lines = {};
    if (!m_visit.isOver()) {
        setStatus(why);
    }
    deleteLater();
}

void Connection::read()
{
    const QByteArray bytes = m_socket->readAll();
    if (m_visit.isOver() || m_wasOversized) {
        return;
    }
    m_lines.add(bytes);
    m_receivedBytes += bytes.size();
    if (m_receivedBytes > mostVisitBytes) {
        drop(Visit::Status::Crowded);
    }
    emit received(bytes.size());
    goOn();
}

void Connection::goOn()
{
    if (m_isBusy || m_visit.isOver()) {
        return;
    }
    if (const std::optional<bool> approved = std::exchange(m_decision, std::nullopt)) {
        work([approved](SignerSeat& seat) {
            return *approved ? seat.approve() : seat.refuse(Refusal::Reason::Declined);
        });
        return;
    }
    try {
        if (std::optional<QByteArray> line = m_lines.next()) {
            work([whole = std::move(*line)](SignerSeat& seat) { return seat.receive(whole); });
        }
    } catch (const UserError&) {
        m_wasOversized = true;
        m_lines = {};
        work(&SignerSeat::reject);
    }
}

void Connection::work(std::function<SignerSeat::Turn(SignerSeat&)> task)
{
    m_isBusy = true;
    m_silence.stop();
    auto* watcher = new QFutureWatcher<SignerSeat::Turn>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        watcher->deleteLater();
        const SignerSeat::Turn turn = watcher->result();
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(turn.notBefore.remainingTimeAsDuration());
        QTimer::singleShot(left, Qt::PreciseTimer, this, [this, turn] { endTurn(turn); });
    });
    watcher->setFuture(QtConcurrent::run(&m_workers, [seat = m_seat, task = std::move(task)]() -> SignerSeat::Turn {
        try {
            return task(*seat);
        } catch (const Cancelled&) {
            return {Visit::Status::BrokenOff};
        } catch (const std::exception& error) {
            return {.status = Visit::Status::BrokenOff, .reply = encodeLine(Abort{}), .trouble = errorText(error)};
        }
    }));
}

void Connection::endTurn(const SignerSeat::Turn& turn)
{
    if (m_visit.isOver()) {
        return;
    }
    if (!turn.trouble.isEmpty()) {
        emit troubled(turn.trouble);
    }
    m_socket->write(turn.reply);
    m_seat->describe(m_visit);
    if (!turn.isOnlyWaiting) {
        m_sinceProgress.start();
    } else if (m_sinceProgress.hasExpired(longestWait.count())) {
        drop(Visit::Status::Silent);
        return;
    }
    m_isBusy = false;
    if (turn.status != Visit::Status::AwaitsApproval) {
        m_reassurance.stop();
        m_silence.start();
    } else if (!m_reassurance.isActive()) {
        m_reassurance.start();
    }
    setStatus(turn.status);
    if (!m_visit.isOver()) {
        goOn();
        return;
    }
    m_lines = {};
    m_silence.start(farewell);
    // Closing on a peer who is still sending would reset the line, and he would lose the reply.
    if (!m_wasOversized) {
        m_socket->disconnectFromHost();
    }
}

void Connection::setStatus(Visit::Status status)
{
    if (std::exchange(m_visit.status, status) != status) {
        emit changed();
    }
}

} // namespace movalab
