#pragma once

#include "net/guest.h"
#include "net/table_session.h"

#include <QCoreApplication>

namespace wordring {

/// What there is to say about a table during and after its game, and what the player can do about it.
struct TableNews {
    Q_DECLARE_TR_FUNCTIONS(TableNews)

public:
    /// Empty when all is well.
    QString text;
    /// Those that this window may wait for, or hand to an AI.
    std::vector<int> awaySeats;
    bool offersRetry = false;
    bool offersRematch = false;

    /// `hasChosenToWait` shortens what a host is told about guests who are away.
    static TableNews of(net::TableSession& table, bool hasChosenToWait);

private:
    static TableNews ofConnection(const net::Guest& guest, bool isOver);
    static TableNews ofAbsence(const net::TableSession& table, bool hasChosenToWait);
    static TableNews ofRematch(const net::TableView& table);
};

} // namespace wordring
