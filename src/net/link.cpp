#include "net/link.h"

#include "system/log.h"
#include <QWebSocket>

namespace wordring::net {
namespace {

constexpr double bytesPerFrameCharged = 4096;
constexpr qint64 maxFrameHeaderBytes = 14;
constexpr qint64 maxHandshakeBytes = 1024;
/// A peer that lets this much pile up has stopped reading.
constexpr qint64 maxUnsentBytes = 2 * qint64{maxHostMessageBytes};

} // namespace

Link::Link(QWebSocket* socket, Allowance allowance, const Timing& timing, QObject* parent)
    : QObject(parent), m_socket(socket), m_allowance(allowance), m_credit(allowance.burst),
      m_ownBytes(maxHandshakeBytes)
{
    socket->setParent(this);
    socket->setMaxAllowedIncomingFrameSize(allowance.messageBytes);
    socket->setMaxAllowedIncomingMessageSize(allowance.messageBytes);
    connect(socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
        if (m_listening)
            emit received(text);
    });
    connect(socket, &QWebSocket::textFrameReceived, this, [this](const QString& text) { noteSignOfLife(text.size()); });
    connect(socket, &QWebSocket::pong, this, [this] { noteSignOfLife(0); });
    connect(socket, &QWebSocket::binaryFrameReceived, this, [this] { fail(LinkFault::Malformed); });
    // These are queued so that the peer's last messages are handled first, and so that failed() is never emitted from
    // inside send().
    connect(socket, &QWebSocket::bytesWritten, this, &Link::noteWritten, Qt::QueuedConnection);
    connect(socket, &QWebSocket::disconnected, this, &Link::noteDisconnected, Qt::QueuedConnection);

    connect(&m_pinger, &QTimer::timeout, this, &Link::ping);
    connect(&m_watchdog, &QTimer::timeout, this, [this] { fail(LinkFault::Silent); });
    m_pinger.start(timing.ping);
    m_watchdog.start(timing.silence);
    m_sinceCharge.start();
}

QHostAddress Link::peer() const
{
    return m_socket->peerAddress();
}

void Link::send(const QString& text)
{
    if (m_socket->state() != QAbstractSocket::ConnectedState)
        return;
    m_ownBytes += m_socket->sendTextMessage(text) + maxFrameHeaderBytes;
    // Without a flush, the message would wait until this window has painted the move.
    m_socket->flush();
}

void Link::close()
{
    m_listening = false;
    m_pinger.stop();
    m_watchdog.stop();
    if (m_socket->state() == QAbstractSocket::ConnectedState)
        m_socket->close();
    deleteLater();
}

void Link::sayBye(ByeReason reason, const QString& detail, const std::vector<std::string>& away)
{
    qCInfo(logNet) << "Closing the link to" << peer() << keyOf(reason) << detail;
    send(encode(Bye{reason, detail, away}));
    close();
}

void Link::noteSignOfLife(qsizetype bytes)
{
    if (!m_listening)
        return;
    m_watchdog.start();
    charge(1 + static_cast<double>(bytes) / bytesPerFrameCharged);
}

/// Qt answers pings without telling us, so a flood of them shows only as bytes that we didn't send.
void Link::noteWritten(qint64 bytes)
{
    m_ownBytes -= bytes;
    if (m_ownBytes < 0)
        charge(static_cast<double>(-std::exchange(m_ownBytes, 0)) / maxFrameHeaderBytes);
}

void Link::noteDisconnected()
{
    using namespace QWebSocketProtocol;
    const CloseCode code = m_socket->closeCode();
    const bool broken =
        code == CloseCodeTooMuchData || code == CloseCodeProtocolError || code == CloseCodeWrongDatatype;
    fail(broken ? LinkFault::Malformed : LinkFault::Dropped);
}

void Link::charge(double frames)
{
    const double seconds = static_cast<double>(m_sinceCharge.restart()) / 1000;
    m_credit = std::min(m_credit + seconds * m_allowance.perSecond, m_allowance.burst) - frames;
    if (m_credit < 0)
        fail(LinkFault::Flood);
}

void Link::ping()
{
    if (m_socket->bytesToWrite() > maxUnsentBytes)
        return fail(LinkFault::Silent);
    if (m_socket->state() == QAbstractSocket::ConnectedState) {
        m_ownBytes += maxFrameHeaderBytes;
        m_socket->ping();
    }
}

void Link::fail(LinkFault fault)
{
    if (!std::exchange(m_listening, false))
        return;
    qCInfo(logNet) << "The link to" << peer() << "failed with fault" << static_cast<int>(fault);
    emit failed(fault);
    close();
}

void explainFault(Link& link, LinkFault fault)
{
    if (fault == LinkFault::Flood)
        link.sayBye(ByeReason::Flood);
    else if (fault == LinkFault::Silent)
        link.sayBye(ByeReason::Silent);
    else if (fault == LinkFault::Malformed)
        link.sayBye(ByeReason::BadMessage, "expected a text frame");
}

} // namespace wordring::net
