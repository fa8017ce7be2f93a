#pragma once

#include "net/protocol.h"
#include "net/timing.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QTimer>

class QWebSocket;

namespace wordring::net {

enum class LinkFault { Dropped, Silent, Malformed, Flood };

/// How much a peer may send, in small frames. Every 4 KB counts as one more.
struct Allowance {
    double burst = 0;
    double perSecond = 0;
};

/// One WebSocket with the guards that both sides need: size, rate and signs of life.
/// It deletes itself once it is closed or has failed.
class Link : public QObject {
    Q_OBJECT

public:
    /// Takes a socket that is open or about to be opened.
    Link(QWebSocket* socket, Allowance allowance, const Timing& timing, QObject* parent);

    QHostAddress peer() const;
    void send(const QString& text);
    /// No signal follows.
    void close();
    /// The host's way to close.
    void sayBye(ByeReason reason, const QString& detail = {});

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
    /// At least as many bytes as our own frames have yet to write.
    qint64 m_ownBytes = 0;
    QTimer m_pinger;
    QTimer m_watchdog;
    bool m_listening = true;
};

/// What a host tells a guest whose link has failed, if it can still hear.
void explainFault(Link& link, LinkFault fault);

} // namespace wordring::net
