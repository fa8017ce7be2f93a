#pragma once

#include "game/game_session.h"
#include "game/wrestle_controller.h"
#include "net/protocol.h"
#include "net/ticket.h"

namespace wordring::net {

/// A window's stay at a table, as host or guest: it opens the table's games in the session, and keeps their tickets.
/// Destroying it leaves the table.
class Table : public QObject {
    Q_OBJECT

public:
    /// Null in the lobby.
    WrestleController* game() const { return m_game; }
    virtual TableView view() const = 0;
    virtual const Invitation& invitation() const = 0;
    virtual void wishRematch() = 0;

signals:
    void changed();
    void gameOpened();
    void notice(const QString& message);
    /// The session has closed this table's game or opened another, so the table should go.
    void abandoned();

protected:
    explicit Table(GameSession& session);

    GameSession& session() const { return m_session; }
    const TicketDrawer& tickets() const { return m_tickets; }
    void keepTicket(const std::string& gameId, const Ticket& ticket);
    void open(std::unique_ptr<WrestleController> game);

private:
    GameSession& m_session;
    TicketDrawer m_tickets;
    QPointer<WrestleController> m_game;
};

} // namespace wordring::net
