#include "net/host.h"

namespace wordring::net {

Host::Host(GameRecord setup, const QStringList& tokens, const Timing& timing)
    : m_setup(std::move(setup)), m_seating(m_setup.players, tokens),
      m_acceptor(timing, [this](const QString& token) { return m_seating.withToken(token).has_value(); })
{
    connect(&m_acceptor, &ConnectionAcceptor::admitted, this, &Host::admit);
    m_progress.setSingleShot(true);
    m_progress.setInterval(std::chrono::milliseconds(100));
    connect(&m_progress, &QTimer::timeout, this, &Host::tellWhoIsAwaited);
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
        // If the game was quit but is still being saved, this is the last chance to tell the guest.
        if (Link* link = m_seating[index].link; link && m_quitting)
            link->send(encode(GameState{*m_quitting, index}));
        dismiss(index, m_stage == Stage::Playing && !m_quitting ? ByeReason::Suspended : ByeReason::Closed);
    }
}

TableView Host::view() const
{
    return {.seats = m_seating.views(),
            .settings = m_setup.rules().chosenSettings(m_setup.play),
            .listName = m_setup.dictionary.listName,
            .language = m_setup.dictionary.language};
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
    if (m_stage != Stage::Lobby)
        return;
    if (const std::optional<int> open = m_seating.firstOpen(); open && m_grows && !player.remote)
        m_seating[*open] = {player};
    else if (m_seating.count() < m_setup.rules().facts().maxSeats)
        m_seating.append(player);
    publish();
}

void Host::removeSeat(int index)
{
    if (m_stage != Stage::Lobby || (m_seating.count() == leastSeatsAtTable && !m_grows))
        return;
    dismiss(index, ByeReason::Removed);
    m_seating.remove(index);
    if (m_seating.count() < leastSeatsAtTable)
        m_seating.append({.remote = true});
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
    connect(&game, &LiveGame::changed, this, [this] {
        if (isRace() && !m_progress.isActive())
            m_progress.start();
    });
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
    return m_game && index < m_game->participantCount() ? qobject_cast<RemoteParticipant*>(&m_game->participant(index))
                                                        : nullptr;
}

void Host::handToAi(int index)
{
    if (!guestAt(index) || !m_game->handToAi(index, standInLevel))
        return;
    dismiss(index, ByeReason::HandedOver);
    m_seating[index].player = {.name = m_seating[index].player.name, .level = standInLevel};
    publish();
}

void Host::removeGuest(int index)
{
    if (m_stage == Stage::Lobby)
        return removeSeat(index);
    dismiss(index, ByeReason::Removed);
    m_seating[index].token = randomToken();
    emit admissionChanged();
    quit(index);
}

void Host::setLocked(bool locked)
{
    m_locked = locked;
    emit admissionChanged();
    emit changed();
}

void Host::wishRematch()
{
    if (!isOver())
        return;
    m_hostWantsRace = isRace();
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
    if (isNew && m_locked)
        return link->sayBye(ByeReason::TableFull, "the table is locked");
    const std::optional<int> index = isNew ? seatNewcomer(hello.name) : m_seating.withToken(hello.token);
    if (!index)
        return link->sayBye(isNew ? ByeReason::TableFull : ByeReason::UnknownSeat);
    if (!m_seating[*index].player.isHuman())
        return link->sayBye(ByeReason::HandedOver);
    m_seating[*index].hasLeft = false;
    // The old link may be dead without our having noticed yet.
    dismiss(*index, ByeReason::Replaced);
    attach(*index, link);
}

std::optional<int> Host::seatNewcomer(const std::string& name)
{
    const bool mayAdd = m_stage == Stage::Lobby ? m_grows : isRace();
    if (isFull() && mayAdd && m_seating.count() < m_setup.rules().facts().maxSeats)
        m_seating.append({.remote = true});
    const std::optional<int> index = m_seating.firstOpen();
    if (!index)
        return std::nullopt;
    QString shown = QString::fromStdString(name);
    for (const NameMask& mask : m_nameMasks)
        shown = mask.masked(shown);
    m_seating.seatGuest(*index, shown.toStdString());
    // Whoever comes too late even for the last round waits for the next race.
    if (m_game && m_game->admitsLatecomer()) {
        emit admissionChanged();
        m_game->seatLatecomer(m_seating.players()[*index].name, std::make_unique<RemoteParticipant>(*m_game, *index));
    }
    return index;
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
    if (isRace())
        m_progress.start();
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
    } else if (const auto* lookup = std::get_if<Lookup>(&*message)) {
        if (RemoteParticipant* guest = guestAt(index))
            guest->define(lookup->word, m_glossary);
        else
            link->send(encode(Meaning{lookup->word, lookup->word}));
    } else if (std::holds_alternative<Ping>(*message)) {
        link->send(encode(Pong{}));
    } else if (std::holds_alternative<Leave>(*message)) {
        quit(index);
    } else if (isOver() && !std::exchange(m_seating[index].wantsRematch, true)) {
        publish();
    }
}

/// Marks the seat's guest as disconnected. A lobby with a fixed number of seats also opens the seat to others.
void Host::release(int index)
{
    m_seating[index].link.clear();
    if (m_stage == Stage::Lobby && !m_grows)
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
    if (Link* link = std::exchange(seat.link, nullptr))
        link->close();
    if (m_stage == Stage::Lobby && m_grows)
        return removeSeat(index);
    seat.hasLeft = true;
    seat.wantsRematch = false;
    // A race needs no AI to stand in. It goes on with the seat empty, and still counts as ranked.
    if (!isRace())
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

void Host::tellWhoIsAwaited()
{
    if (!m_game || m_stage != Stage::Playing)
        return;
    const QString message = encode(Waiting{m_game->awaitedSeats()});
    for (int index = 0; index < m_seating.count(); ++index) {
        if (Link* link = m_seating[index].link)
            link->send(message);
    }
}

void Host::startRematchIfAgreed()
{
    if (!isOver() || !m_game || !m_seating.agreesOnRematch(m_hostWantsRace))
        return;
    m_hostWantsRace = false;
    for (int index = 0; index < m_game->record().seats(); ++index) {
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
