#pragma once

#include "game/game_session.h"
#include "net/protocol.h"
#include "net/rejoin_token_store.h"

namespace wordring::net {

/// Connects a window to a table, as host or guest. It opens the table's games in the GameSession and saves their rejoin
/// tokens. Destroying it leaves the table.
class TableSession : public QObject {
    Q_OBJECT

public:
    /// Returns null in the lobby.
    LiveGame* game() const { return m_game; }
    virtual TableView view() const = 0;
    virtual const Invitation& invitation() const = 0;
    virtual void wishRematch() = 0;

signals:
    void changed();
    void gameOpened();
    void notice(const QString& message);
    /// Emitted when the GameSession has closed this table's game or opened another. The owner should then destroy this
    /// object.
    void abandoned();

protected:
    explicit TableSession(GameSession& session);

    GameSession& session() const { return m_session; }
    const RejoinTokenStore& tokenStore() const { return m_tokenStore; }
    void keepTokens(const std::string& gameId, const RejoinTokens& rejoin);
    void open(std::unique_ptr<LiveGame> game);

private:
    GameSession& m_session;
    RejoinTokenStore m_tokenStore;
    QPointer<LiveGame> m_game;
};

} // namespace wordring::net
