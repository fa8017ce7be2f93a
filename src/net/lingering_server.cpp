#include "net/lingering_server.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QTcpSocket>
#include <QTimer>

namespace wordring::net {
namespace {

constexpr std::chrono::milliseconds quietEnough{200};
constexpr std::chrono::seconds longestLinger{5};
constexpr qsizetype mostLingering = 64;

class LingeringSocket : public QTcpSocket {
public:
    explicit LingeringSocket(QObject* server) : QTcpSocket(server), m_server(server) {}

    void close() override
    {
        // Qt's abort() comes here too, once it has dropped what was to be written.
        const bool canLinger = state() == ConnectedState && writeChannelCount() > 0 && m_server;
        if (canLinger && m_sweeper)
            return;
        if (!canLinger || m_server->findChildren<QTimer*>().size() >= mostLingering)
            return QTcpSocket::close();
        setParent(m_server);
        m_sweeper = new QTimer(this);
        connect(m_sweeper, &QTimer::timeout, this, &LingeringSocket::sweep);
        m_sweeper->start(20);
        m_end.setRemainingTime(longestLinger);
        m_quiet.setRemainingTime(quietEnough);
        setReadBufferSize(0);
        skip(bytesAvailable());
        // To a WebSocket that used it, it is closed already.
        disconnect(this, &QIODevice::readyRead, nullptr, nullptr);
        emit stateChanged(UnconnectedState);
        disconnect(this, &QAbstractSocket::stateChanged, nullptr, nullptr);
    }

private:
    void sweep()
    {
        if (state() == ConnectedState && (skip(bytesAvailable()) > 0 || bytesToWrite() > 0))
            m_quiet.setRemainingTime(quietEnough);
        if (state() != ConnectedState || m_quiet.hasExpired() || m_end.hasExpired())
            deleteLater();
    }

    QPointer<QObject> m_server;
    /// Null until it lingers.
    QTimer* m_sweeper = nullptr;
    QDeadlineTimer m_quiet;
    QDeadlineTimer m_end;
};

} // namespace

void LingeringServer::incomingConnection(qintptr descriptor)
{
    auto* socket = new LingeringSocket(this);
    socket->setSocketDescriptor(descriptor);
    addPendingConnection(socket);
}

} // namespace wordring::net
