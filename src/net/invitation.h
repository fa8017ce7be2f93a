#pragma once

#include "system/problem.h"

#include <QCoreApplication>
#include <QHostAddress>
#include <QUrl>

namespace wordring::net {

/// Where a table is and the code that opens it.
struct Invitation {
    Q_DECLARE_TR_FUNCTIONS(Invitation)

public:
    QHostAddress address{QHostAddress::LocalHost};
    /// Before listening, 0 asks for any free port.
    quint16 port = 0;
    QString code;

    /// The one line that a host hands out, such as ws://127.0.0.1:24747/K7QF-M2XD.
    QString line() const;
    /// The link that opens the table in a browser.
    QString page() const { return "http://" + place() + '/' + code; }
    /// The address and port alone, for messages.
    QString place() const;
    QUrl url() const;

    /// Accepts extra spaces, either letter case, and "http://" or nothing in place of "ws://". It never looks up a host
    /// name.
    static Outcome<Invitation> parse(const QString& line);
};

/// Parses a numeric address or "localhost". Anything else gives a null address.
QHostAddress parseAddress(const QString& text);

/// Returns a code of eight characters that are hard to mistake for each other. It has 39 bits of randomness.
QString randomCode();
bool isValidCode(const QString& code);
/// Ignores letter case and hyphens.
bool isSameCode(const QString& one, const QString& other);

/// The secret that gives a guest its seat back.
QString randomToken();

struct OwnAddress {
    QHostAddress address;
    QString interfaceName;
    /// As a VPN's is.
    bool isTunnel = false;
};

/// Sorts addresses by how likely a phone in the room is to reach them.
void putLikeliestFirst(std::vector<OwnAddress>& addresses);

/// This machine's addresses that others could reach, the likeliest first. Reading them sends nothing.
std::vector<OwnAddress> ownAddresses();

} // namespace wordring::net
