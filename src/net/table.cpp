#include "net/table.h"

namespace wordring::net {

Table::Table(GameSession& session) : m_session(session), m_tickets(session.folders().data)
{
    connect(&session, &GameSession::opened, this, [this](const GameController* opened) {
        if (opened != m_game)
            emit abandoned();
    });
}

void Table::keepTicket(const std::string& gameId, const Ticket& ticket)
{
    if (const auto written = m_tickets.write(gameId, ticket); !written)
        emit notice(
            tr("You can play, but not return to this table after closing Wordring. %1").arg(written.error().message));
}

void Table::open(std::unique_ptr<WrestleController> game)
{
    if (m_game)
        m_game->disconnect(this);
    m_game = game.get();
    connect(m_game, &QObject::destroyed, this, &Table::abandoned);
    const auto dropTicket = [this] { m_tickets.remove(m_game->record().id); };
    // The window may close a game that was quit before it has ended.
    connect(m_game, &WrestleController::quitting, this, dropTicket);
    connect(m_game, &GameController::ended, this, dropTicket);
    connect(m_game, &GameController::ended, this, &Table::changed);
    m_session.open(std::move(game));
    emit gameOpened();
    emit changed();
}

} // namespace wordring::net
