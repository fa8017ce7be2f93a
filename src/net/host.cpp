#include "net/host.h"

namespace wordring::net {

Host::Host(GameRecord setup, const QStringList& tokens, const Timing& timing)
    : m_setup(std::move(setup)), m_seating(m_setup.players, tokens),
      m_door(timing, [this](const QString& token) { return m_seating.withToken(token).has_value(); })
{
    connect(&m_door, &Door::admitted, this, &Host::admit);
}

Host::~Host()
{
    const QSignalBlocker quiet(this);
    close();
}

void Host::close()
{
    m_door.close();
    if (m_announcer)
        m_announcer->announcePendingQuit();
    for (int index = 0; index < m_seating.count(); ++index)
        dismiss(index, m_announcer && !isOver() ? ByeReason::Suspended : ByeReason::Closed);
}

TableView Host::view() const
{
    return {
        .seats = m_seating.views(), .settings = m_setup.wrestle().settings, .listName = m_setup.dictionary.listName};
}

GameRecord Host::setup() const
{
    return {.players = m_seating.players(),
            .play = WrestlePlay{m_setup.wrestle().settings},
            .dictionary = m_setup.dictionary};
}

void Host::setSettings(const WrestleSettings& settings, const DictionaryRef& dictionary)
{
    if (m_announcer)
        return;
    m_setup.dictionary = dictionary;
    m_setup.wrestle().settings = settings;
    publish();
}

void Host::setSeat(int index, const Player& player)
{
    if (m_announcer)
        return;
    dismiss(index, ByeReason::Removed);
    m_seating[index] = {player};
    publish();
}

void Host::addSeat(const Player& player)
{
    if (m_announcer || m_seating.count() == maxSeats)
        return;
    m_seating.append(player);
    publish();
}

void Host::removeSeat(int index)
{
    if (m_announcer || m_seating.count() == minSeats)
        return;
    dismiss(index, ByeReason::Removed);
    m_seating.remove(index);
    publish();
}

void Host::referee(WrestleController& game)
{
    for (int index = 0; index < m_seating.count(); ++index)
        m_seating[index].player = game.record().players[index];
    m_announcer = std::make_unique<Announcer>(game);
    connect(m_announcer.get(), &Announcer::announced, this, &Host::broadcast);
    connect(m_announcer.get(), &Announcer::recordReplaced, this, [this] {
        for (int index = 0; index < m_seating.count(); ++index)
            brief(index);
        if (isOver())
            emit gameOver();
    });
    publish();
}

void Host::handToAi(int index)
{
    const WrestleController* game = m_announcer ? m_announcer->game() : nullptr;
    if (!game || game->record().isOver() || !m_seating[index].player.remote)
        return;
    dismiss(index, ByeReason::HandedOver);
    m_announcer->handToAi(index, standInLevel);
    m_seating[index].player = game->record().players[index];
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
    connect(link, &Link::received, this, [this, link](const QString& text) { hear(link, text); });
    connect(link, &Link::failed, this, [this, link] { release(*m_seating.withLink(link)); });
    link->send(encode(Welcome{.token = m_seating[index].token}));
    brief(index);
    publish();
}

void Host::hear(Link* link, const QString& text)
{
    const int index = *m_seating.withLink(link);
    const Outcome<GuestMessage> message = readGuestMessage(text);
    if (!message || std::holds_alternative<Hello>(*message)) {
        dismiss(index, ByeReason::BadMessage, message ? "hello was said already" : message.error().message);
        release(index);
    } else if (const auto* proposal = std::get_if<Proposal>(&*message)) {
        if (const auto refused = m_announcer ? m_announcer->submit(index, *proposal) : Refused{*proposal})
            link->send(encode(*refused));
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
    if (!m_announcer)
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
    if (m_announcer && m_announcer->game() && !m_announcer->game()->record().isOver()) {
        handToAi(index);
        emit guestQuit(QString::fromStdString(seat.player.name));
    } else {
        release(index);
    }
}

void Host::brief(int index)
{
    Link* link = m_seating[index].link;
    if (!link || !m_announcer)
        return;
    for (const HostMessage& message : m_announcer->briefing(index))
        link->send(encode(message));
}

void Host::broadcast(const HostMessage& message)
{
    const QString text = encode(message);
    for (int index = 0; index < m_seating.count(); ++index) {
        if (Link* link = m_seating[index].link)
            link->send(text);
    }
}

void Host::publish()
{
    TableView table = view();
    for (int index = 0; index < m_seating.count(); ++index) {
        table.you = index;
        if (Link* link = m_seating[index].link)
            link->send(encode(table));
        if (m_announcer && m_announcer->game())
            m_announcer->game()->setAway(index, table.seats[index].presence == Presence::Away);
    }
    emit changed();
    startRematchIfAgreed();
}

void Host::startRematchIfAgreed()
{
    if (!isOver() || !m_seating.agreesOnRematch())
        return;
    for (int index = 0; index < m_seating.count(); ++index) {
        if (m_seating[index].presence() == Presence::Away)
            m_missedEndings[m_seating[index].token] = {*m_announcer->record(), index};
    }
    m_seating.arrangeRematch();
    m_announcer.reset();
    emit rematchAgreed();
}

} // namespace wordring::net
