#pragma once

#include "net/remote_game.h"
#include "net/table_session.h"

namespace wordring::net {

/// The session of a window that has joined a table as a guest. It saves its own copy of each game, under a local id.
class GuestSession : public TableSession {
    Q_OBJECT

public:
    /// Joins the table in the invitation. If `name` has an unfinished game there, it gets its seat back.
    GuestSession(GameSession& session, const Invitation& invitation, const QString& name, const Timing& timing = {});
    /// Prepares to continue a saved game, which resume() opens. `rejoin` must fit that game (see RejoinTokens::fits()).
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
    /// The host's id for the open game or, until one is open, for the saved game.
    std::string m_hostGameId;
    /// The players as the host last sent them, kept to notice when an AI takes over a seat.
    std::vector<Player> m_players;
};

} // namespace wordring::net
