#pragma once

#include "net/guest.h"
#include "net/table.h"

namespace wordring::net {

/// The table of a window that is a guest. Its copy of each game is saved under an id of its own.
class JoinedTable : public Table {
    Q_OBJECT

public:
    /// Joins by a pasted line. If that name has an unfinished game at the table, it gets its seat back.
    JoinedTable(GameSession& session, const Invitation& invitation, const QString& name, const Timing& timing = {});
    /// For a saved game, which resume() opens. The ticket must fit it.
    JoinedTable(GameSession& session, ClaimedGame saved, const Ticket& ticket, const Timing& timing = {});
    ~JoinedTable() override;

    Guest& guest() { return m_guest; }
    TableView view() const override { return m_guest.table(); }
    const Invitation& invitation() const override { return m_guest.invitation(); }
    void wishRematch() override;

    /// Shows the saved game at once, and keeps trying to reach its host.
    void resume();

private:
    void relaySignals();
    void remember(ClaimedGame saved, const Ticket& ticket);
    void followGame();
    void announceHandOvers(const GameRecord& official);
    void openCopy();
    void followTable();

    Guest m_guest;
    std::optional<ClaimedGame> m_saved;
    /// The host's id of the game that is open or, before that, of the saved one.
    std::string m_hostGameId;
};

} // namespace wordring::net
