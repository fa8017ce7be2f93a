#pragma once

#include "net/protocol.h"
#include <QElapsedTimer>
#include <QHostAddress>
#include <QTimer>
#include <chrono>

class QWebSocket;

namespace wordring::net {

/// How long each side waits. Tests shorten these.
struct Timing {
    /// The time allowed for the WebSocket handshake, and then again for the first message.
    std::chrono::milliseconds greeting{5000};
    std::chrono::milliseconds ping{3000};
    /// A link that gives no sign of life for this long is dead.
    std::chrono::milliseconds silence{12000};
    /// The pause between a guest's attempts to get back to its table.
    std::chrono::milliseconds retry{1000};
    /// How long a wrong code counts against an address.
    std::chrono::milliseconds wrongCode{60000};
};

enum class LinkFault { Dropped, Silent, Malformed, Flood };

/// The limits on what a peer sends. The rate is counted in frames. Each 4 KB of data counts as one more frame.
struct Allowance {
    double burst = 0;
    double perSecond = 0;
    int messageBytes = maxMessageBytes;
};

/// Wraps a WebSocket with the checks that both sides need: a size limit, a rate limit and a timeout for a silent peer.
/// It deletes itself once it is closed or has failed.
class Link : public QObject {
    Q_OBJECT

public:
    /// Takes a socket that is open or about to be opened.
    Link(QWebSocket* socket, Allowance allowance, const Timing& timing, QObject* parent);

    QHostAddress peer() const;
    void send(const QString& text);
    /// Closes the link. No signal is emitted after this.
    void close();
    /// Tells the guest why the link is closing, and closes it. Only the host calls this.
    void sayBye(ByeReason reason, const QString& detail = {}, const std::vector<std::string>& away = {});

signals:
    void received(const QString& text);
    /// The link closes after this; a last message may still be sent from the slot.
    void failed(wordring::net::LinkFault fault);

private:
    void noteSignOfLife(qsizetype bytes);
    void noteWritten(qint64 bytes);
    void noteDisconnected();
    void charge(double frames);
    void ping();
    void fail(LinkFault fault);

    QWebSocket* m_socket;
    Allowance m_allowance;
    double m_credit;
    QElapsedTimer m_sinceCharge;
    /// An upper bound on the bytes that we have sent and the socket has not yet reported as written.
    qint64 m_ownBytes = 0;
    QTimer m_pinger;
    QTimer m_watchdog;
    bool m_listening = true;
};

/// Tells a guest why its link has failed, unless the connection has dropped.
void explainFault(Link& link, LinkFault fault);

} // namespace wordring::net
