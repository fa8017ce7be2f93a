#pragma once

#include "net/host.h"
#include "net/table_session.h"

namespace wordring::net {

/// The session of a window that hosts a table. No port is opened until listen() is called.
class HostSession : public TableSession {
    Q_OBJECT

public:
    /// Creates a lobby, in which the remote players of `setup` are open seats.
    HostSession(GameSession& session, GameRecord setup, const Timing& timing = {});
    /// Continues a saved game, which opens as soon as listen() succeeds. `rejoin` must fit that game (see
    /// RejoinTokens::fits()).
    HostSession(GameSession& session, ClaimedGame saved, const RejoinTokens& rejoin, const Timing& timing = {});

    Host& host() { return m_host; }
    TableView view() const override { return m_host.view(); }
    const Invitation& invitation() const override { return m_host.invitation(); }
    void wishRematch() override { m_host.wishRematch(); }

    /// Starts listening for guests. It may be called again if it fails.
    Outcome<void> listen(const Invitation& invitation);
    /// Deals the game, if Host::canStart().
    void start();
    /// Starts a rematch that asks for just these words of the table's list, if Host::allowsRematch().
    void playWords(std::vector<Word> words);

private:
    void relaySignals();
    void deal();
    void referee(ClaimedGame game);
    RejoinTokens rejoinTokens() const;

    Host m_host;
    std::optional<ClaimedGame> m_saved;
    std::vector<Word> m_nextWords;
    /// The games that tell which words of a list a class has met. They are read ahead, so that a deal never waits.
    std::vector<GameRecord> m_earlierRaces;
};

} // namespace wordring::net
