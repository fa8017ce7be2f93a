#pragma once

#include "net/host.h"
#include "net/table_session.h"

namespace wordring::net {

/// The table of a window that hosts. Nothing listens before listen().
class HostSession : public TableSession {
    Q_OBJECT

public:
    /// A lobby, in which the remote players of `setup` are open seats.
    HostSession(GameSession& session, GameRecord setup, const Timing& timing = {});
    /// A saved game, which opens as soon as listen() succeeds. The tokens must fit it.
    HostSession(GameSession& session, ClaimedGame saved, const RejoinTokens& rejoin, const Timing& timing = {});

    Host& host() { return m_host; }
    TableView view() const override { return m_host.view(); }
    const Invitation& invitation() const override { return m_host.invitation(); }
    void wishRematch() override { m_host.wishRematch(); }

    /// May be tried again after a problem.
    Outcome<void> listen(const Invitation& invitation);
    /// Deals the game, if Host::canStart().
    void start();

private:
    void relaySignals();
    void deal();
    void referee(ClaimedGame game);
    RejoinTokens rejoinTokens() const;

    Host m_host;
    std::optional<ClaimedGame> m_saved;
};

} // namespace wordring::net
