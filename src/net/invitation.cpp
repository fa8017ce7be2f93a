#include "net/invitation.h"

#include "net/protocol.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUuid>

namespace wordring::net {

QString Invitation::line() const
{
    return "ws://" + place() + '/' + code;
}

QString Invitation::place() const
{
    const bool isV6 = address.protocol() == QAbstractSocket::IPv6Protocol;
    return (isV6 ? '[' + address.toString() + ']' : address.toString()) + ':' + QString::number(port);
}

QUrl Invitation::url() const
{
    return {"ws://" + place() + '/'};
}

Outcome<Invitation> Invitation::parse(const QString& line)
{
    static const QRegularExpression shape(
        R"(^(?:ws://|http://)?(?:\[([^\]]+)\]|([^\s:/]+)):(\d+)(?:[/\s]+(.*?))?[/.]?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = shape.match(line.simplified());
    if (!parts.hasMatch())
        return Problem{tr("That is not an invitation. Type or paste the address on the host’s screen.")};
    const QString host = parts.captured(1) + parts.captured(2);
    const Invitation invitation{parseAddress(host), parts.captured(3).toUShort(), parts.captured(4)};
    if (invitation.address.isNull())
        return Problem{tr("“%1” is not a numeric address. Copy the invitation just as the host sees it.").arg(host)};
    if (invitation.port == 0)
        return Problem{tr("The port, after the colon, must be a number from 1 to 65535.")};
    if (!isValidCode(invitation.code))
        return Problem{tr("The invitation must end with the join code. Copy all of it, just as the host sees it.")};
    return invitation;
}

QHostAddress parseAddress(const QString& text)
{
    if (text.compare("localhost", Qt::CaseInsensitive) == 0)
        return QHostAddress::LocalHost;
    // Qt would read a line that was cut short, such as "192.168.1", as some other address.
    return text.contains(':') || text.count('.') == 3 ? QHostAddress(text) : QHostAddress();
}

QString randomCode()
{
    constexpr std::string_view symbols = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
    QString code;
    while (code.size() < 8)
        code += symbols[QRandomGenerator::system()->bounded(static_cast<int>(symbols.size()))];
    return code.insert(4, '-');
}

bool isValidCode(const QString& code)
{
    static const QRegularExpression shape(R"(\A[A-Za-z0-9][A-Za-z0-9_-]*\z)");
    return code.size() <= maxCodeLength && shape.match(code).hasMatch();
}

bool isSameCode(const QString& one, const QString& other)
{
    return QString(one).remove('-').compare(QString(other).remove('-'), Qt::CaseInsensitive) == 0;
}

QString randomToken()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

void putLikeliestFirst(std::vector<OwnAddress>& addresses)
{
    std::ranges::stable_sort(addresses, {}, [](const OwnAddress& own) {
        // The first address of a network is its router's. A computer has it in one that it runs for virtual machines.
        const bool runsTheNetwork = own.address.toIPv4Address() % 256 == 1;
        return std::tuple(own.address.protocol(), own.address.isLinkLocal(), own.isTunnel, runsTheNetwork);
    });
}

std::vector<OwnAddress> ownAddresses()
{
    std::vector<OwnAddress> found;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        if (!adapter.flags().testFlag(QNetworkInterface::IsRunning))
            continue;
        const bool isTunnel =
            adapter.flags().testFlag(QNetworkInterface::IsPointToPoint) || adapter.hardwareAddress().isEmpty();
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            // An address with a scope means something only on this machine.
            if (!entry.ip().isLoopback() && entry.ip().scopeId().isEmpty())
                found.push_back({entry.ip(), adapter.humanReadableName(), isTunnel});
        }
    }
    putLikeliestFirst(found);
    return found;
}

} // namespace wordring::net
