#include "net/connection_acceptor.h"

#include "net/http/response.h"
#include "system/log.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QWebSocket>

namespace wordring::net {
namespace {

constexpr Allowance guestAllowance{.burst = 200, .perSecond = 50};
constexpr std::size_t maxUngreeted = 64;
// These limits are generous because a whole school class may share one address.
constexpr int maxWrongCodesPerAddress = 30;
constexpr int maxWrongCodes = 100;
constexpr int maxPageRequestsPerAddress = 600;
constexpr int maxPageRequests = 3000;

} // namespace

ConnectionAcceptor::ConnectionAcceptor(const Timing& timing, std::function<bool(const QString&)> holdsSeat)
    : m_timing(timing), m_holdsSeat(std::move(holdsSeat)), m_upgrader({}, QWebSocketServer::NonSecureMode),
      m_wrongCodes(timing.wrongCode, maxWrongCodesPerAddress, maxWrongCodes),
      m_pageRequests(std::chrono::minutes(1), maxPageRequestsPerAddress, maxPageRequests)
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection())
            acceptSocket(socket);
    });
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket* socket = m_upgrader.nextPendingConnection())
            acceptWebSocket(socket);
    });
}

Outcome<void> ConnectionAcceptor::open(const Invitation& invitation)
{
    m_invitation = invitation;
    if (m_server.listen(invitation.address, invitation.port)) {
        m_invitation.port = m_server.serverPort();
        qCInfo(logNet).noquote() << "Listening at" << m_invitation.place();
        return {};
    }
    const QString address = invitation.address.toString();
    const QString port = QString::number(invitation.port);
    switch (m_server.serverError()) {
    case QAbstractSocket::AddressInUseError:
        return Problem{tr("Port %1 is already in use at %2. Choose another port.").arg(port, address)};
    case QAbstractSocket::SocketAddressNotAvailableError:
        return Problem{tr("%1 is not an address of this computer. Choose another address.").arg(address)};
    case QAbstractSocket::SocketAccessError:
        return Problem{tr("This computer does not allow listening on port %1. Choose one above 1023.").arg(port)};
    default:
        return Problem{tr("No table can be opened at %1 (%2).").arg(invitation.place(), m_server.errorString())};
    }
}

void ConnectionAcceptor::close()
{
    m_server.close();
    for (QObject* connection : std::exchange(m_ungreeted, {}))
        turnAway(connection);
}

void ConnectionAcceptor::acceptSocket(QTcpSocket* socket)
{
    // Without this, a short message may wait 40 ms for the acknowledgement of the one before.
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    startWaiting(socket);
    socket->setReadBufferSize(maxRequestBytes);
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] { answerRequest(socket); });
}

void ConnectionAcceptor::answerRequest(QTcpSocket* socket)
{
    // The bytes must stay in the socket, because Qt reads a WebSocket's handshake itself.
    const Request request = readRequest(socket->peek(maxRequestBytes));
    if (request == Request::Incomplete)
        return;
    socket->disconnect(this);
    if (request == Request::WebSocket) {
        socket->setReadBufferSize(0);
        return m_upgrader.handleConnection(socket);
    }
    const bool barred = m_pageRequests.bars(socket->peerAddress());
    if (!barred)
        m_pageRequests.add(socket->peerAddress());
    socket->write(barred ? tooManyRequestsResponse()
                         : responseTo(request, Invitation{socket->localAddress(), socket->localPort()}.place()));
    // The socket stays in m_ungreeted, so that it times out if the client never reads the response.
    connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    if (request == Request::Page || request == Request::PageHeaders)
        socket->disconnectFromHost();
    else
        socket->close();
}

void ConnectionAcceptor::acceptWebSocket(QWebSocket* socket)
{
    auto* link = new Link(socket, guestAllowance, m_timing, this);
    // Qt doesn't say which connection it has upgraded.
    for (QTcpSocket* transport : m_server.findChildren<QTcpSocket*>()) {
        if (transport->peerPort() == socket->peerPort() && transport->peerAddress() == socket->peerAddress()) {
            stopWaiting(transport);
            transport->setParent(link);
        }
    }
    startWaiting(link);
    connect(link, &Link::received, this, [this, link](const QString& text) { greet(link, text); });
    connect(link, &Link::failed, link, [link](LinkFault fault) { explainFault(*link, fault); });
}

void ConnectionAcceptor::greet(Link* link, const QString& text)
{
    stopWaiting(link);
    link->disconnect(this);
    const Outcome<GuestMessage> message = readGuestMessage(text);
    const Hello* hello = message ? std::get_if<Hello>(&*message) : nullptr;
    if (!hello)
        return link->sayBye(ByeReason::BadMessage, message ? "expected hello" : message.error().message);
    if (hello->protocol != protocolVersion)
        return link->sayBye(ByeReason::Version, QString("this host speaks protocol %1").arg(protocolVersion));
    // A barred address gets the same answer for a right code as for a wrong one, or it could go on guessing.
    if (m_wrongCodes.bars(link->peer()) && !m_holdsSeat(hello->token))
        return link->sayBye(ByeReason::TooManyTries);
    if (!isSameCode(hello->code, m_invitation.code)) {
        // Each wrong code counts only once, because a roomful of phones may still be trying the last table's code.
        m_wrongCodes.add(link->peer(), hello->code);
        return link->sayBye(ByeReason::WrongCode);
    }
    emit admitted(link, *hello);
}

void ConnectionAcceptor::startWaiting(QObject* connection)
{
    std::erase(m_ungreeted, nullptr);
    // The oldest connection is dropped to make room, so that idle connections can't keep a guest out.
    if (m_ungreeted.size() >= maxUngreeted) {
        turnAway(m_ungreeted.front());
        m_ungreeted.pop_front();
    }
    m_ungreeted.emplace_back(connection);
    QTimer::singleShot(m_timing.greeting, connection, [acceptor = QPointer(this), connection] {
        if (acceptor && acceptor->stopWaiting(connection))
            turnAway(connection);
    });
}

bool ConnectionAcceptor::stopWaiting(const QObject* connection)
{
    return std::erase_if(m_ungreeted, [connection](const QObject* waiting) { return waiting == connection; }) > 0;
}

void ConnectionAcceptor::turnAway(QObject* connection)
{
    if (auto* link = qobject_cast<Link*>(connection)) {
        link->sayBye(ByeReason::Silent);
    } else if (auto* socket = qobject_cast<QTcpSocket*>(connection)) {
        socket->abort();
        socket->deleteLater();
    }
}

} // namespace wordring::net
