#include "net/joined_table.h"

#include "game/new_game.h"
#include "system/timestamps.h"

namespace wordring::net {
namespace {

/// A new game of our own, which gets its moves and its ending by following.
GameRecord unplayedCopy(GameRecord record)
{
    record.id = newGameId();
    record.startedAt = currentTimestamp();
    record.wrestle().moves.clear();
    record.ending = Ending::None;
    return record;
}

} // namespace

JoinedTable::JoinedTable(GameSession& session, const Invitation& invitation, const QString& name, const Timing& timing)
    : Table(session), m_guest(invitation, tidyName(name), timing)
{
    relaySignals();
    const std::optional<std::string> id = tickets().joinedGame(invitation.code, m_guest.name());
    if (!id) {
        m_guest.join();
        return;
    }
    whenReady(session.store().claim(*id), this, [this, id](const Outcome<ClaimedGame>& saved) {
        // Without the claim the seat is another window's, and this one is a new guest.
        if (const Outcome<Ticket> ticket = tickets().read(*id); saved && ticket && ticket->fits(saved->record))
            remember(*saved, *ticket);
        m_guest.join();
    });
}

JoinedTable::JoinedTable(GameSession& session, ClaimedGame saved, const Ticket& ticket, const Timing& timing)
    : Table(session), m_guest(ticket.invitation, ticket.name, timing)
{
    relaySignals();
    remember(std::move(saved), ticket);
}

JoinedTable::~JoinedTable()
{
    m_guest.disconnect(this);
    // An unfinished game keeps its seat, to be continued.
    if (!m_guest.game() || m_guest.game()->record().isOver())
        m_guest.leave();
}

void JoinedTable::wishRematch()
{
    if (m_guest.status() != GuestStatus::Parted)
        m_guest.wishRematch();
    else
        emit notice(tr("You are no longer at this table, so there is no rematch."));
}

void JoinedTable::resume()
{
    openCopy();
    m_guest.rejoin();
}

void JoinedTable::relaySignals()
{
    connect(&m_guest, &Guest::changed, this, &JoinedTable::followTable);
    connect(&m_guest, &Guest::gameChanged, this, &JoinedTable::followGame);
    connect(&m_guest, &Guest::refused, this, [this](const WrestleMove& move, const WrestleJudgement& judgement) {
        if (game())
            emit game()->refused(m_guest.game()->seat(), move, judgement);
    });
    connect(&m_guest, &Guest::clockChanged, this, [this](std::chrono::milliseconds left, bool running) {
        if (game())
            game()->showClock(left, running);
    });
}

void JoinedTable::remember(ClaimedGame saved, const Ticket& ticket)
{
    GameState known{saved.record};
    known.record.id = ticket.hostGameId;
    const auto own = std::ranges::find_if(known.record.players, &Player::isLocalHuman);
    known.you = static_cast<int>(own - known.record.players.begin());
    m_guest.remember(ticket.tokens.value(0), std::move(known));
    m_hostGameId = ticket.hostGameId;
    m_saved = std::move(saved);
}

void JoinedTable::followGame()
{
    if (!game() || m_guest.game()->record().id != m_hostGameId)
        openCopy();
    const GameRecord official = m_guest.game()->ownRecord();
    if (official.ending == Ending::Quit && !game()->record().isOver())
        emit notice(tr("The host has ended the game."));
    else if (!game()->record().isOver())
        announceHandOvers(official);
    game()->follow(official);
}

void JoinedTable::announceHandOvers(const GameRecord& official)
{
    for (std::size_t seat = 0; seat < official.players.size(); ++seat) {
        const Player& before = game()->record().players[seat];
        if (before.isHuman() && !official.players[seat].isHuman())
            emit notice(tr("An AI plays for %1 from here on.").arg(QString::fromStdString(before.name)));
    }
}

void JoinedTable::openCopy()
{
    const GameMirror& mirror = *m_guest.game();
    std::optional<ClaimedGame> copy = std::exchange(m_saved, std::nullopt);
    if (!copy || mirror.record().id != m_hostGameId)
        copy = session().store().add(unplayedCopy(mirror.ownRecord()));
    m_hostGameId = mirror.record().id;
    keepTicket(copy->record.id, {invitation(), {m_guest.token()}, m_hostGameId, m_guest.name()});

    // The host's dictionary decides, so a list that is missing here is no loss worth a word.
    const Outcome<Dictionary> hostWords = session().dictionaries().open(copy->record.dictionary);
    const Dictionary& words = hostWords ? *hostWords : session().dictionaries().builtIn();
    auto follower = std::make_unique<WrestleController>(std::move(*copy), words.lexicon, nullptr, &session().store());
    follower->setRole(TableRole::Follower);
    connect(follower.get(), &WrestleController::proposed, this, [this](int turn, const WrestleMove& move) {
        m_guest.propose({turn, move});
    });
    connect(follower.get(), &WrestleController::quitting, this, [this] {
        if (!m_guest.game()->record().isOver())
            m_guest.leave();
    });
    open(std::move(follower));
    followTable();
}

void JoinedTable::followTable()
{
    if (WrestleController* follower = game()) {
        const bool isSeated = m_guest.status() == GuestStatus::Seated;
        const std::vector<SeatView>& seats = m_guest.table().seats;
        for (int seat = 0; seat < std::ssize(seats); ++seat)
            follower->setAway(seat, isSeated && seats[seat].presence == Presence::Away);
        if (const auto left = follower->clock().left(); left && !isSeated)
            follower->showClock(*left, false);
        if (m_guest.status() == GuestStatus::Parted && m_guest.parting().reason == ByeReason::HandedOver)
            follower->quit();
    }
    emit changed();
}

} // namespace wordring::net
