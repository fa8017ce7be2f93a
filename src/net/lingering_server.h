#pragma once

#include <QTcpServer>

namespace wordring::net {

/// A server whose sockets, after `close()`, read on until the peer has stopped sending, and then delete themselves.
///
/// The system resets a connection that is closed with bytes still to come. The peer may then lose our last words, as it
/// does on Windows, and can't tell why it was turned away. `disconnectFromHost()` and `abort()` don't wait.
class LingeringServer : public QTcpServer {
private:
    void incomingConnection(qintptr descriptor) override;
};

} // namespace wordring::net
