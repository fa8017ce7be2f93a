#pragma once

#include "net/remote_game.h"
#include "net/table_session.h"

namespace wordring::net {

/// The table of a window that is a guest. Its copy of each game is saved under an id of its own.
class GuestSession : public TableSession {
    Q_OBJECT

public:
    /// Joins by a pasted line. If that name has an unfinished game at the table, it gets its seat back.
    GuestSession(GameSession& session, const Invitation& invitation, const QString& name, const Timing& timing = {});
    /// For a saved game, which resume() opens. The tokens must fit it.
    GuestSession(GameSession& session, ClaimedGame saved, const RejoinTokens& rejoin, const Timing& timing = {});
    ~GuestSession() override;

    Guest& guest() { return m_guest; }
    TableView view() const override { return m_guest.table(); }
    const Invitation& invitation() const override { return m_guest.invitation(); }
    void wishRematch() override;

    /// Shows the saved game at once, and keeps trying to reach its host.
    void resume();

private:
    void relaySignals();
    void remember(ClaimedGame saved, const RejoinTokens& rejoin);
    void followGame(std::size_t firstChanged);
    void announceHandOvers(const GameRecord& official);
    void openCopy(const GameState& official);

    Guest m_guest;
    std::optional<ClaimedGame> m_saved;
    /// The host's id of the game that is open or, before that, of the saved one.
    std::string m_hostGameId;
    /// As the host last named them.
    std::vector<Player> m_players;
};

} // namespace wordring::net
