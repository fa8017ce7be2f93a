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
            link->send(encode(GameState{*m_quitting, index}, lexicon()));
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

PhaseState Host::phase() const
{
    PhaseState state = m_phase;
    if (m_game && state.phase == Phase::Reveal)
        state.left = m_game->countdown().left();
    return state;
}

bool Host::hasScreens() const
{
    for (int index = 0; index < m_seating.count(); ++index) {
        if (const Seat& seat = m_seating[index]; seat.followsPhases && !seat.hasLeft && seat.player.isHuman())
            return true;
    }
    return false;
}

QStringList Host::claims() const
{
    QStringList names;
    for (int index = 0; index < m_seating.count(); ++index) {
        if (m_seating[index].claimant)
            names << QString::fromStdString(m_seating.players()[index].name);
    }
    return names;
}

void Host::setRevealTime(std::optional<std::chrono::milliseconds> time)
{
    m_revealTime = time;
    if (m_game)
        m_game->setRevealTime(time);
}

void Host::setDictating(bool dictates)
{
    m_dictates = dictates;
    for (int index = 0; index < m_seating.count(); ++index) {
        if (RemoteParticipant* guest = guestAt(index))
            guest->setDictating(dictates);
    }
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
    m_seating.replace(index, player);
    publish();
}

void Host::addSeat(const Player& player)
{
    if (m_stage != Stage::Lobby)
        return;
    if (const std::optional<int> open = m_seating.firstOpen(); open && m_grows && !player.remote)
        m_seating.replace(*open, player);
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
    game.setRevealTime(m_revealTime);
    for (int index = 0; index < m_seating.count(); ++index) {
        m_seating[index].player = game.record().players[index];
        if (m_seating[index].player.remote)
            game.seatGuest(index, std::make_unique<RemoteParticipant>(game, index, m_encoder));
    }
    connect(&game, &LiveGame::changed, this, &Host::followGame);
    connect(&game, &LiveGame::quitting, this, [this](const GameRecord& record) { m_quitting = record; });
    setDictating(m_dictates);
    connect(&game, &LiveGame::ended, this, [this] {
        m_stage = Stage::Over;
        m_quitting.reset();
        followGame();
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
    m_missedEndings.erase(m_seating[index].token);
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

void Host::renameGuest(int index, const QString& name)
{
    const std::string tidy = tidyName(name);
    if (tidy.empty() || !m_seating[index].player.remote || m_seating[index].presence() == Presence::Open)
        return;
    m_seating.rename(index, tidy);
    if (guestAt(index))
        m_game->renameSeat(index, m_seating[index].player.name);
    publish();
}

void Host::endRound()
{
    if (m_game)
        m_game->passForAll();
}

void Host::setPaused(bool paused)
{
    if (m_game)
        m_game->pauseTable(paused);
}

void Host::goOn()
{
    if (m_game)
        m_game->goOn();
}

void Host::wishRematch()
{
    if (!isOver())
        return;
    for (int index = 0; index < m_seating.count(); ++index)
        m_seating[index].wantsRematch |= m_seating[index].player.isLocalHuman();
    if (isRace() && allowsRematch())
        startRematch();
    else
        publish();
}

void Host::admit(Link* link, const Hello& hello)
{
    if (std::ranges::count(hello.games, m_setup.kind()) == 0)
        return link->sayBye(ByeReason::Version, QString("this table plays %1").arg(keyOf(m_setup.kind())));
    if (hello.token.isEmpty())
        return admitNewcomer(link, hello);
    std::optional<int> index = m_seating.withToken(hello.token);
    if (const auto missed = m_missedEndings.find(hello.token); !index && missed != m_missedEndings.end()) {
        index = seatNewcomer(missed->second.record.players[missed->second.you].name, hello.token);
        if (!index) {
            welcome(link, hello.token);
            return link->sayBye(ByeReason::Closed);
        }
    }
    if (!index)
        return link->sayBye(ByeReason::UnknownSeat);
    if (!m_seating[*index].player.isHuman())
        return link->sayBye(ByeReason::HandedOver);
    attach(*index, link, hello.phases);
}

void Host::admitNewcomer(Link* link, const Hello& hello)
{
    const std::optional<int> namesake = m_seating.guestCalled(hello.name);
    // A connected seat may be the same person's, in a tab that they have left open.
    const auto mayBeTheirs = [&](std::optional<int> index) {
        return index && (!m_seating[*index].link || (hello.ask && hello.phases && index == namesake));
    };
    if (!hello.claim.empty()) {
        const std::optional<int> claimed = m_seating.guestCalled(hello.claim);
        return claimed && mayBeTheirs(claimed) ? claim(*claimed, link, hello.phases)
                                               : link->sayBye(ByeReason::Declined);
    }
    if (namesake && mayBeTheirs(namesake) && !hello.fresh) {
        if (hello.phases)
            return link->sayBye(ByeReason::SeatAway, {}, {m_seating.players()[*namesake].name});
        if (m_allowsEveryClaim)
            return claim(*namesake, link, false);
    }
    if (isOver() && m_phase.last)
        return link->sayBye(ByeReason::Closed);
    if (const std::optional<int> index = m_locked ? std::nullopt : seatNewcomer(hello.name))
        return attach(*index, link, hello.phases);
    link->sayBye(ByeReason::TableFull, m_locked ? "the table is locked" : "", m_seating.awayNames());
}

void Host::claim(int index, Link* link, bool followsPhases)
{
    if (m_allowsEveryClaim && !m_seating[index].link)
        return attach(index, link, followsPhases);
    // The first to ask stays, so that the host never allows one person while meaning another.
    if (m_seating[index].claimant)
        return link->sayBye(ByeReason::Declined);
    m_seating[index].claimant = link;
    m_seating[index].claimantFollowsPhases = followsPhases;
    connect(link, &Link::received, this, [link](const QString& text) {
        const Outcome<GuestMessage> message = readGuestMessage(text);
        if (message && std::holds_alternative<Ping>(*message))
            link->send(encode(Pong{}));
        else
            link->close();
    });
    connect(link, &QObject::destroyed, this, &Host::publish, Qt::QueuedConnection);
    link->send(encode(Asked{}));
    emit changed();
}

void Host::answerClaim(const QString& name, bool allowed)
{
    const std::optional<int> index = m_seating.guestCalled(name.toStdString());
    Link* link = index ? std::exchange(m_seating[*index].claimant, nullptr) : nullptr;
    if (!index || !link)
        return;
    link->disconnect(this);
    if (allowed)
        return attach(*index, link, m_seating[*index].claimantFollowsPhases);
    link->sayBye(ByeReason::Declined);
    publish();
}

std::optional<int> Host::seatNewcomer(const std::string& name, const QString& token)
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
    if (shown.toStdString() != name)
        m_seating[*index].typedName = name;
    if (!token.isEmpty())
        m_seating[*index].token = token;
    // Whoever comes too late even for the last round waits for the next race.
    if (m_game && m_game->admitsLatecomer()) {
        emit admissionChanged();
        m_game->seatLatecomer(m_seating.players()[*index].name,
                              std::make_unique<RemoteParticipant>(*m_game, *index, m_encoder));
        setDictating(m_dictates);
    }
    return index;
}

void Host::welcome(Link* link, const QString& token)
{
    link->send(encode(Welcome{.token = token}));
    if (const auto missed = m_missedEndings.find(token); missed != m_missedEndings.end())
        link->send(encode(missed->second, lexicon()));
}

void Host::attach(int index, Link* link, bool followsPhases)
{
    // The old link may be dead without our having noticed yet.
    dismiss(index, ByeReason::Replaced);
    Seat& seat = m_seating[index];
    seat.link = link;
    seat.hasLeft = false;
    seat.followsPhases = followsPhases;
    connect(link, &Link::received, this, [this, link](const QString& text) { receive(link, text); });
    connect(link, &Link::failed, this, [this, link] {
        if (const auto failed = m_seating.withLink(link))
            release(*failed);
    });
    welcome(link, seat.token);
    m_missedEndings.erase(seat.token);
    if (RemoteParticipant* guest = guestAt(index))
        guest->setLink(link);
    if (followsPhases)
        link->send(encode(phase()));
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
    Seat& seat = m_seating[index];
    seat.link.clear();
    if (m_allowsEveryClaim && seat.claimant && !seat.hasLeft)
        return answerClaim(QString::fromStdString(m_seating.players()[index].name), true);
    seat.grace = std::make_shared<Timer>();
    connect(seat.grace.get(), &Timer::timeout, this, &Host::publish, Qt::QueuedConnection);
    seat.grace->start(rematchGrace);
    const bool opens = m_stage == Stage::Lobby && !m_grows;
    if (opens || seat.hasLeft)
        dismiss(index, ByeReason::Declined);
    if (opens)
        m_seating.replace(index, {.remote = true});
    publish();
}

void Host::dismiss(int index, ByeReason reason, const QString& detail)
{
    if (Link* link = std::exchange(m_seating[index].link, nullptr))
        link->sayBye(reason, detail);
    if (Link* claimant = std::exchange(m_seating[index].claimant, nullptr))
        claimant->sayBye(ByeReason::Declined);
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
        if (Seat& seat = m_seating[index]; isOver() && m_phase.last && seat.link && !seat.followsPhases) {
            dismiss(index, ByeReason::Closed);
            seat.hasLeft = true;
        }
    }
    emit changed();
    if (allowsRematch() && m_seating.agreesOnRematch(m_game->record().seats()))
        startRematch();
}

void Host::followGame()
{
    if (isRace() && !m_progress.isActive())
        m_progress.start();
    // The result is announced only once the guests have been sent the finished game.
    if (m_game->record().isOver() != isOver())
        return;
    const PhaseState now{.phase = isOver()                ? Phase::Result
                                  : m_game->isRevealing() ? Phase::Reveal
                                                          : Phase::Round,
                         .round = isRace() ? static_cast<int>(m_game->record().entryCount()) : 0,
                         .paused = m_game->isPaused(),
                         .last = m_phase.last};
    if (std::exchange(m_phase, now) == now)
        return;
    const QString message = encode(phase());
    for (int index = 0; index < m_seating.count(); ++index) {
        if (const Seat& seat = m_seating[index]; seat.link && seat.followsPhases)
            seat.link->send(message);
    }
    if (isOver())
        publish();
    else
        emit changed();
}

void Host::tellWhoIsAwaited()
{
    if (!m_game || m_stage != Stage::Playing)
        return;
    const QString message = encode(Waiting{m_game->awaitedSeats(), m_game->triesUsed()});
    for (int index = 0; index < m_seating.count(); ++index) {
        if (Link* link = m_seating[index].link)
            link->send(message);
    }
}

void Host::startRematch()
{
    if (!allowsRematch())
        return;
    for (int index = 0; index < m_game->record().seats(); ++index) {
        if (m_seating[index].presence() == Presence::Away)
            m_missedEndings.try_emplace(m_seating[index].token, GameState{m_game->record(), index});
        // A player of the household may have been renamed meanwhile.
        if (m_seating[index].player.isLocalHuman())
            m_seating[index].player.name = m_game->record().players[index].name;
    }
    m_seating.arrangeRematch();
    m_stage = Stage::Lobby;
    m_game->disconnect(this);
    m_game.clear();
    emit rematchAgreed();
}

} // namespace wordring::net
