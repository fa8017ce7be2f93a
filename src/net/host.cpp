#include "net/host.h"

namespace wordring::net {

Host::Host(GameRecord setup, const QStringList& tokens, const Timing& timing)
    : m_setup(std::move(setup)), m_seating(m_setup.players, tokens),
      m_acceptor(timing, [this](const QString& token) { return m_seating.withToken(token).has_value(); })
{
    connect(&m_acceptor, &ConnectionAcceptor::admitted, this, &Host::admit);
}

Host::~Host()
{
    const QSignalBlocker quiet(this);
    close();
}

void Host::close()
{
    m_acceptor.close();
    for (int index = 0; index < m_seating.count(); ++index) {
        // A quit that is still being saved is told now or never.
        if (Link* link = m_seating[index].link; link && m_quitting)
            link->send(encode(GameState{*m_quitting, index}));
        dismiss(index, m_stage == Stage::Playing && !m_quitting ? ByeReason::Suspended : ByeReason::Closed);
    }
}

TableView Host::view() const
{
    return {.seats = m_seating.views(),
            .settings = m_setup.rules().chosenSettings(m_setup.play),
            .listName = m_setup.dictionary.listName};
}

GameRecord Host::setup() const
{
    return {.players = m_seating.players(), .play = view().settings, .dictionary = m_setup.dictionary};
}

void Host::setSettings(const Play& settings, const DictionaryRef& dictionary)
{
    if (m_stage != Stage::Lobby)
        return;
    m_setup.dictionary = dictionary;
    m_setup.play = settings;
    publish();
}

void Host::setSeat(int index, const Player& player)
{
    if (m_stage != Stage::Lobby)
        return;
    dismiss(index, ByeReason::Removed);
    m_seating[index] = {player};
    publish();
}

void Host::addSeat(const Player& player)
{
    if (m_stage != Stage::Lobby || m_seating.count() == m_setup.rules().facts().maxSeats)
        return;
    m_seating.append(player);
    publish();
}

void Host::removeSeat(int index)
{
    if (m_stage != Stage::Lobby || m_seating.count() == leastSeatsAtTable)
        return;
    dismiss(index, ByeReason::Removed);
    m_seating.remove(index);
    publish();
}

void Host::referee(GameController& game)
{
    m_stage = Stage::Playing;
    m_game = &game;
    for (int index = 0; index < m_seating.count(); ++index) {
        m_seating[index].player = game.record().players[index];
        if (m_seating[index].player.remote)
            game.seatGuest(index, std::make_unique<RemoteParticipant>(game, index));
    }
    connect(&game, &LiveGame::quitting, this, [this](const GameRecord& record) { m_quitting = record; });
    connect(&game, &LiveGame::ended, this, [this] {
        m_stage = Stage::Over;
        m_quitting.reset();
        emit gameOver();
    });
    publish();
}

RemoteParticipant* Host::guestAt(int index) const
{
    return m_game ? qobject_cast<RemoteParticipant*>(&m_game->participant(index)) : nullptr;
}

void Host::handToAi(int index)
{
    if (!guestAt(index) || !m_game->handToAi(index, standInLevel))
        return;
    dismiss(index, ByeReason::HandedOver);
    m_seating[index].player = {.name = m_seating[index].player.name, .level = standInLevel};
    publish();
}

void Host::wishRematch()
{
    if (!isOver())
        return;
    for (int index = 0; index < m_seating.count(); ++index)
        m_seating[index].wantsRematch |= m_seating[index].player.isLocalHuman();
    publish();
}

void Host::admit(Link* link, const Hello& hello)
{
    if (const auto missed = m_missedEndings.find(hello.token); missed != m_missedEndings.end()) {
        link->send(encode(Welcome{.token = hello.token}));
        link->send(encode(missed->second));
        return link->sayBye(ByeReason::Closed);
    }
    if (std::ranges::count(hello.games, m_setup.kind()) == 0)
        return link->sayBye(ByeReason::Version, QString("this table plays %1").arg(keyOf(m_setup.kind())));
    const bool isNew = hello.token.isEmpty();
    const std::optional<int> index = isNew ? m_seating.firstOpen() : m_seating.withToken(hello.token);
    if (!index)
        return link->sayBye(isNew ? ByeReason::TableFull : ByeReason::UnknownSeat);
    if (!m_seating[*index].player.isHuman())
        return link->sayBye(ByeReason::HandedOver);
    if (isNew)
        m_seating.seatGuest(*index, hello.name);
    // The old link may be dead without our having noticed yet.
    dismiss(*index, ByeReason::Replaced);
    attach(*index, link);
}

void Host::attach(int index, Link* link)
{
    m_seating[index].link = link;
    connect(link, &Link::received, this, [this, link](const QString& text) { receive(link, text); });
    connect(link, &Link::failed, this, [this, link] {
        if (const auto seat = m_seating.withLink(link))
            release(*seat);
    });
    link->send(encode(Welcome{.token = m_seating[index].token}));
    if (RemoteParticipant* guest = guestAt(index))
        guest->setLink(link);
    publish();
}

void Host::receive(Link* link, const QString& text)
{
    const auto seat = m_seating.withLink(link);
    if (!seat)
        return;
    const int index = *seat;
    const Outcome<GuestMessage> message = readGuestMessage(text);
    if (!message || std::holds_alternative<Hello>(*message)) {
        dismiss(index, ByeReason::BadMessage, message ? "hello was said already" : message.error().message);
        release(index);
    } else if (const auto* proposal = std::get_if<Proposal>(&*message)) {
        if (RemoteParticipant* guest = guestAt(index))
            guest->propose(*proposal);
        else
            link->send(encode(Refused{*proposal}));
    } else if (std::holds_alternative<Leave>(*message)) {
        quit(index);
    } else if (isOver() && !std::exchange(m_seating[index].wantsRematch, true)) {
        publish();
    }
}

/// A lobby keeps no seat for a guest who is gone; a game does.
void Host::release(int index)
{
    m_seating[index].link.clear();
    if (m_stage == Stage::Lobby)
        m_seating[index] = {.player = {.remote = true}};
    publish();
}

void Host::dismiss(int index, ByeReason reason, const QString& detail)
{
    if (Link* link = std::exchange(m_seating[index].link, nullptr))
        link->sayBye(reason, detail);
}

void Host::quit(int index)
{
    Seat& seat = m_seating[index];
    std::exchange(seat.link, nullptr)->close();
    seat.hasLeft = true;
    seat.wantsRematch = false;
    handToAi(index);
    if (seat.player.isHuman())
        release(index);
    else
        emit guestQuit(QString::fromStdString(seat.player.name));
}

void Host::publish()
{
    TableView table = view();
    for (int index = 0; index < m_seating.count(); ++index) {
        table.you = index;
        if (Link* link = m_seating[index].link)
            link->send(encode(table));
        if (RemoteParticipant* guest = guestAt(index))
            guest->setLink(m_seating[index].link);
    }
    emit changed();
    startRematchIfAgreed();
}

void Host::startRematchIfAgreed()
{
    if (!isOver() || !m_game || !m_seating.agreesOnRematch())
        return;
    for (int index = 0; index < m_seating.count(); ++index) {
        if (m_seating[index].presence() == Presence::Away)
            m_missedEndings[m_seating[index].token] = {m_game->record(), index};
        // A player may have been renamed meanwhile.
        m_seating[index].player.name = m_game->record().players[index].name;
    }
    m_seating.arrangeRematch();
    m_stage = Stage::Lobby;
    m_game->disconnect(this);
    m_game.clear();
    emit rematchAgreed();
}

} // namespace wordring::net
