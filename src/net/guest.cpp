#include "net/guest.h"

#include "net/protocol.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QWebSocket>

namespace wordring::net {
namespace {

/// The host may send enough for the longest game, played by bots at full speed.
constexpr Allowance hostAllowance{.burst = 10000, .perSecond = 500, .messageBytes = maxHostMessageBytes};

} // namespace

Guest::Guest(Invitation invitation, std::string name, const Timing& timing)
    : m_invitation(std::move(invitation)), m_name(std::move(name)), m_timing(timing)
{
    m_greeting.setSingleShot(true);
    m_retry.setSingleShot(true);
    connect(&m_greeting, &QTimer::timeout, this, [this] { noteFault(LinkFault::Silent); });
    connect(&m_retry, &QTimer::timeout, this, &Guest::connectToHost);
}

Guest::~Guest()
{
    closeLink();
}

void Guest::remember(const QString& token, GameState game)
{
    m_token = token;
    m_game.emplace(std::move(game));
}

void Guest::join()
{
    m_status = GuestStatus::Joining;
    connectToHost();
    emit changed();
}

void Guest::rejoin()
{
    m_status = GuestStatus::Reconnecting;
    connectToHost();
    emit changed();
}

void Guest::leave()
{
    send(Leave{});
    hangUp();
}

void Guest::hangUp()
{
    if (m_status != GuestStatus::Parted)
        part({});
}

void Guest::propose(const Proposal& proposal)
{
    m_proposal = proposal;
    if (m_briefed)
        send(proposal);
    else
        emit changed();
}

void Guest::wishRematch()
{
    if (!m_game || !m_game->record.isOver())
        return;
    m_wantsRematch = true;
    send(RematchWish{});
}

void Guest::connectToHost()
{
    closeLink();
    auto* socket = new QWebSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    m_link = new Link(socket, hostAllowance, m_timing, this);
    connect(socket, &QWebSocket::connected, m_link,
            [link = m_link, socket,
             hello = Hello{.code = m_invitation.code,
                           .name = m_name,
                           .token = m_token,
                           .phases = true,
                           .claim = m_claim,
                           .fresh = m_declined}] {
                if (auto* transport = socket->findChild<QTcpSocket*>())
                    transport->setSocketOption(QAbstractSocket::LowDelayOption, 1);
                link->send(encode(hello));
            });
    connect(m_link, &Link::received, this, &Guest::receive);
    connect(m_link, &Link::failed, this, &Guest::noteFault);
    m_greeting.start(m_timing.greeting);
    socket->open(m_invitation.url());
}

void Guest::send(const GuestMessage& message)
{
    if (m_status == GuestStatus::Seated)
        m_link->send(encode(message));
}

void Guest::receive(const QString& text)
{
    const Outcome<HostMessage> message = readHostMessage(text);
    const bool isGreeting =
        message && (std::holds_alternative<Welcome>(*message) || std::holds_alternative<Asked>(*message));
    const bool isExpected =
        message && (std::holds_alternative<Bye>(*message) || isGreeting != (m_status == GuestStatus::Seated));
    if (!isExpected || !std::visit([&](const auto& content) { return this->handle(content); }, *message))
        noteFault(LinkFault::Malformed);
}

bool Guest::handle(const Welcome& welcome)
{
    if (welcome.protocol != protocolVersion)
        return handle(Bye{ByeReason::Version});
    if (m_game && welcome.token != m_token)
        return false;
    m_greeting.stop();
    m_token = welcome.token;
    m_claim.clear();
    m_asking = false;
    m_status = GuestStatus::Seated;
    emit changed();
    return true;
}

bool Guest::handle(const TableView& table)
{
    m_table = table;
    emit changed();
    return true;
}

bool Guest::handle(const GameState& state)
{
    // A different game is accepted only after ours is over, so that a host can't fill our history with unwanted games.
    const bool isNextGame = m_game && m_game->record.isOver() && (m_wantsRematch || !state.record.isOver());
    if (!m_game || (isNextGame && state.record.id != m_game->record.id)) {
        m_game.emplace(state);
        m_wantsRematch = false;
        m_proposal.reset();
    } else if (fitsGame(state)) {
        m_game = state;
    } else {
        return false;
    }
    if (m_proposal && !isOurTurn(m_proposal->turn))
        m_proposal.reset();
    if (!std::exchange(m_briefed, true)) {
        if (m_proposal)
            send(*m_proposal);
        if (m_wantsRematch)
            send(RematchWish{});
    }
    emit gameChanged(0);
    return true;
}

bool Guest::handle(const TurnState& state)
{
    if (!m_briefed || !m_game)
        return false;
    const TurnState own = TurnState::of(m_game->record, m_game->you);
    if (std::exchange(m_clue, state.clue) != state.clue)
        emit progressed();
    return state.turn == own.turn && std::ranges::all_of(own.details.keys(), [&](const QString& key) {
               return state.details[key] == own.details[key];
           });
}

bool Guest::handle(const Moved& moved)
{
    if (!m_briefed || !m_game)
        return false;
    GameRecord& record = m_game->record;
    const GameRules& rules = record.rules();
    if (!record.awaits(moved.seat) || moved.turn != rules.turn(record, moved.seat) ||
        !rules.accepts(record, moved.seat, moved.move, moved.verdict))
        return false;
    if (moved.blank && !rules.fillBlank(record, *moved.blank, moved.move.word))
        return false;
    rules.apply(record, moved.seat, moved.move, moved.verdict);
    if (m_proposal && !isOurTurn(m_proposal->turn))
        m_proposal.reset();
    emit gameChanged(record.entryCount() - 1);
    return true;
}

bool Guest::handle(const Refused& refusal)
{
    if (m_briefed && refusal.judgement && isOurTurn(refusal.proposal.turn)) {
        if (m_proposal && m_proposal->move == refusal.proposal.move)
            m_proposal.reset();
        emit refused(refusal.proposal.move, *refusal.judgement);
    }
    return m_briefed;
}

bool Guest::handle(const ClockState& clock)
{
    if (!m_briefed || !m_game || clock.left > m_game->record.rules().clockTime(m_game->record))
        return false;
    if (clock.turn == m_game->record.rules().turn(m_game->record, m_game->you))
        emit clockChanged(clock.left, clock.running);
    return true;
}

bool Guest::handle(const Waiting& waiting)
{
    m_progress = waiting;
    emit progressed();
    return true;
}

bool Guest::handle(const PhaseState& state)
{
    // A move that arrived during the pause was not judged.
    if (std::exchange(m_paused, state.paused) && !state.paused && m_proposal && m_briefed)
        send(*m_proposal);
    emit phaseChanged(state);
    return true;
}

bool Guest::handle(const Asked& /*asked*/)
{
    m_greeting.stop();
    m_asking = true;
    emit changed();
    return !m_claim.empty();
}

bool Guest::handle(const Bye& bye)
{
    const bool isBack = m_status != GuestStatus::Joining;
    if (isBack && bye.reason == ByeReason::Suspended) {
        retryLater(GuestStatus::HostAway);
    } else if (isBack && (bye.reason == ByeReason::Silent || bye.reason == ByeReason::Flood)) {
        retryLater(GuestStatus::Reconnecting);
    } else if (bye.reason == ByeReason::SeatAway && !bye.away.empty() && m_claim.empty() && !m_declined) {
        m_claim = bye.away.front();
        connectToHost();
    } else if (bye.reason == ByeReason::Declined && !m_claim.empty()) {
        m_claim.clear();
        m_declined = true;
        connectToHost();
    } else if (bye.reason == ByeReason::UnknownSeat && !m_token.isEmpty() && (!m_game || !isBack)) {
        // Either the lobby gave our seat up or this is a new table with an old code, so we ask for any seat.
        m_token.clear();
        m_game.reset();
        connectToHost();
    } else {
        // A code that once was right has become wrong only if some other table is there now.
        const bool isOtherTable = isBack && bye.reason == ByeReason::WrongCode;
        part({bye.reason, partingText(isOtherTable ? ByeReason::UnknownSeat : bye.reason)});
    }
    return true;
}

bool Guest::fitsGame(const GameState& state) const
{
    if (!m_game)
        return false;
    const GameRecord& known = m_game->record;
    const GameRecord& next = state.record;
    return next.id == known.id && state.you == m_game->you &&
           (next.seats() == known.seats() || (known.isRace() && next.seats() > known.seats())) &&
           next.header().play == known.header().play && (next.isOver() || !known.isOver());
}

bool Guest::isOurTurn(int turn) const
{
    return m_game && m_game->record.awaits(m_game->you) &&
           turn == m_game->record.rules().turn(m_game->record, m_game->you);
}

void Guest::noteFault(LinkFault fault)
{
    if (fault == LinkFault::Malformed || fault == LinkFault::Flood)
        part({.message = badHostText()});
    else if (m_status == GuestStatus::Joining)
        part({.message = unreachableText(m_invitation.place())});
    else
        retryLater(m_status == GuestStatus::HostAway ? m_status : GuestStatus::Reconnecting);
}

void Guest::retryLater(GuestStatus status)
{
    closeLink();
    m_retry.start(m_timing.retry);
    if (std::exchange(m_status, status) != status)
        emit changed();
}

void Guest::part(Parting parting)
{
    closeLink();
    m_parting = std::move(parting);
    m_status = GuestStatus::Parted;
    emit changed();
}

void Guest::closeLink()
{
    m_greeting.stop();
    m_retry.stop();
    m_briefed = false;
    m_asking = false;
    if (Link* link = std::exchange(m_link, nullptr))
        link->close();
}

} // namespace wordring::net
