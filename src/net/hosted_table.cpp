#include "net/hosted_table.h"

#include "game/new_game.h"

namespace wordring::net {

HostedTable::HostedTable(GameSession& session, GameRecord setup, const Timing& timing)
    : Table(session), m_host(std::move(setup), {}, timing)
{
    relaySignals();
}

HostedTable::HostedTable(GameSession& session, ClaimedGame saved, const Ticket& ticket, const Timing& timing)
    : Table(session), m_host(saved.record, ticket.tokens, timing), m_saved(std::move(saved))
{
    relaySignals();
}

void HostedTable::relaySignals()
{
    connect(&m_host, &Host::changed, this, &Table::changed);
    connect(&m_host, &Host::rematchAgreed, this, &HostedTable::deal);
    connect(&m_host, &Host::guestQuit, this, [this](const QString& name) {
        emit notice(tr("%1 has quit. An AI plays that seat from here on.").arg(name));
    });
}

std::optional<Problem> HostedTable::listen(const Invitation& invitation)
{
    std::optional<Problem> problem = m_host.listen(invitation);
    if (!problem && m_saved)
        referee(*std::exchange(m_saved, std::nullopt));
    return problem;
}

void HostedTable::start()
{
    if (!game() && !m_saved && m_host.isFull())
        deal();
}

void HostedTable::deal()
{
    GameRecord setup = m_host.setup();
    setup.seed = randomSeed();
    const Dictionary dictionary = session().dictionaryFor(setup.dictionary);
    referee(session().store().add(dealGame(std::move(setup), dictionary)));
}

void HostedTable::referee(ClaimedGame game)
{
    keepTicket(game.record.id, {.invitation = invitation(), .tokens = m_host.tokens()});
    std::unique_ptr<WrestleController> controller = session().makeWrestle(std::move(game));
    m_host.referee(*controller);
    open(std::move(controller));
}

} // namespace wordring::net
