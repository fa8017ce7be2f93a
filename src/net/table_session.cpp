#include "net/table_session.h"

namespace wordring::net {

TableSession::TableSession(GameSession& session) : m_session(session), m_tokenStore(session.folders().data)
{
    connect(&session, &GameSession::opened, this, [this](const LiveGame* opened) {
        if (opened != m_game)
            emit abandoned();
    });
}

void TableSession::keepTokens(const std::string& gameId, const RejoinTokens& rejoin)
{
    if (const auto written = m_tokenStore.write(gameId, rejoin); !written)
        emit notice(
            tr("You can play, but not return to this table after closing Wordring. %1").arg(written.error().message));
}

void TableSession::open(std::unique_ptr<LiveGame> game)
{
    if (m_game)
        m_game->disconnect(this);
    m_game = game.get();
    connect(m_game, &QObject::destroyed, this, &TableSession::abandoned);
    const auto dropTokens = [this] { m_tokenStore.remove(m_game->record().id); };
    // The tokens are dropped on quitting too, because the window may close a quit game before ended() is emitted.
    connect(m_game, &LiveGame::quitting, this, dropTokens);
    connect(m_game, &LiveGame::ended, this, dropTokens);
    connect(m_game, &LiveGame::ended, this, &TableSession::changed);
    m_session.open(std::move(game));
    emit gameOpened();
    emit changed();
}

} // namespace wordring::net
