#include "net/protocol.h"

#include <QCoreApplication>

namespace wordring::net {

QString partingText(ByeReason reason)
{
    switch (reason) {
    case ByeReason::WrongCode:
        return QCoreApplication::translate("Parting",
                                           "That join code is wrong. Ask the host for the invitation again.");
    case ByeReason::TooManyTries:
        return QCoreApplication::translate("Parting", "Too many wrong codes were tried. Wait a minute and try again.");
    case ByeReason::TableFull:
        return QCoreApplication::translate("Parting", "The table is full or locked, or its game has begun.");
    case ByeReason::Version:
        return QCoreApplication::translate(
            "Parting", "The host’s Wordring uses another protocol version. You both need the same release.");
    case ByeReason::UnknownSeat:
        return QCoreApplication::translate("Parting", "A different table is open at the host’s address now.");
    case ByeReason::HandedOver:
        return QCoreApplication::translate("Parting", "The host has handed your seat to an AI.");
    case ByeReason::Replaced:
        return QCoreApplication::translate("Parting", "Your seat is now being played from another window.");
    case ByeReason::Removed:
        return QCoreApplication::translate("Parting", "The host has taken your seat away.");
    case ByeReason::SeatAway:
    case ByeReason::Declined:
        return QCoreApplication::translate("Parting", "The host did not give you that seat.");
    case ByeReason::Closed:
    case ByeReason::Suspended:
        return QCoreApplication::translate("Parting", "The host has closed the table.");
    case ByeReason::BadMessage:
    case ByeReason::Flood:
    case ByeReason::Silent:
        break;
    }
    return QCoreApplication::translate("Parting", "The host could not understand this window and hung up.");
}

QString unreachableText(const QString& place)
{
    return QCoreApplication::translate("Parting",
                                       "No table answers at %1. Check the invitation, that the host has opened "
                                       "the table, and that you are on the same network.")
        .arg(place);
}

QString badHostText()
{
    return QCoreApplication::translate("Parting",
                                       "The host sent something that breaks the rules, so the connection was closed.");
}

} // namespace wordring::net
