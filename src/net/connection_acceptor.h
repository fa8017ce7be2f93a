#pragma once

#include "net/invitation.h"
#include "net/lingering_server.h"
#include "net/link.h"
#include "net/recent_events.h"

#include <QPointer>
#include <QWebSocketServer>

#include <deque>

namespace wordring::net {

/// Listens for connections and serves the page to browsers. It admits a connection only if its Hello arrives in time,
/// with our protocol version and the right code.
class ConnectionAcceptor : public QObject {
    Q_OBJECT

public:
    /// A token for which `holdsSeat` is true gets in even while its address is barred for wrong codes.
    ConnectionAcceptor(const Timing& timing, std::function<bool(const QString& token)> holdsSeat);

    Outcome<void> open(const Invitation& invitation);
    void close();
    /// The invitation, with the port that is really in use.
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
    /// Removes the connection from m_ungreeted, and returns whether it was there.
    bool stopWaiting(const QObject* connection);
    static void turnAway(QObject* connection);

    Timing m_timing;
    std::function<bool(const QString&)> m_holdsSeat;
    Invitation m_invitation;
    QWebSocketServer m_upgrader;
    LingeringServer m_server;
    /// The connections that have not sent their Hello yet, oldest first. Some are sockets that are still in their
    /// handshake.
    std::deque<QPointer<QObject>> m_ungreeted;
    RecentEvents m_wrongCodes;
    RecentEvents m_pageRequests;
};

} // namespace wordring::net
