#pragma once

#include "net/invitation.h"
#include "net/link.h"
#include "net/recent_events.h"

#include <QPointer>
#include <QTcpServer>
#include <QWebSocketServer>

#include <deque>

namespace wordring::net {

/// Listens, gives browsers their page, and lets through only connections that greet in time with our protocol and the
/// right code.
class ConnectionAcceptor : public QObject {
    Q_OBJECT

public:
    /// A token for which `holdsSeat` is true gets in even while its address is barred for wrong codes.
    ConnectionAcceptor(const Timing& timing, std::function<bool(const QString& token)> holdsSeat);

    Outcome<void> open(const Invitation& invitation);
    void close();
    /// With the port that is in use.
    const Invitation& invitation() const { return m_invitation; }

signals:
    /// The receiver must take the link or close it.
    void admitted(wordring::net::Link* link, const wordring::net::Hello& hello);

private:
    void acceptSocket(QTcpSocket* socket);
    void answerRequest(QTcpSocket* socket);
    void acceptWebSocket(QWebSocket* socket);
    void greet(Link* link, const QString& text);

    void startWaiting(QObject* connection);
    /// Returns whether it was waiting.
    bool stopWaiting(const QObject* connection);
    static void turnAway(QObject* connection);

    Timing m_timing;
    std::function<bool(const QString&)> m_holdsSeat;
    Invitation m_invitation;
    QWebSocketServer m_upgrader;
    QTcpServer m_server;
    /// Sockets in their handshake and links that have yet to greet, oldest first.
    std::deque<QPointer<QObject>> m_ungreeted;
    RecentEvents m_wrongCodes;
    RecentEvents m_pageRequests;
};

} // namespace wordring::net
