#include "net/guest_session.h"

#include "storage/identity.h"
#include "system/timestamps.h"

namespace wordring::net {

RemoteGame::RemoteGame(ClaimedGame copy, std::shared_ptr<const Lexicon> lexicon, GameStore* store, Guest& guest)
    : LiveGame(std::move(copy), std::move(lexicon), store), m_guest(&guest)
{
    connect(&guest, &Guest::clockChanged, this, &RemoteGame::showClock);
    connect(&guest, &Guest::changed, this, &RemoteGame::followConnection);
    connect(&guest, &Guest::phaseChanged, this, &RemoteGame::followPhase);
    connect(&guest, &Guest::progressed, this, &LiveGame::changed);
    connect(&guest, &Guest::refused, this, [this](const Move& move, const Judgement& judgement) {
        // A race's words don't depend on each other, so those that were typed meanwhile still go out.
        if (!latest().isRace())
            m_waiting.clear();
        emit refused(move, judgement);
        proposeNext();
    });
}

GameRecord RemoteGame::ownRecord(const GameState& official, std::size_t first)
{
    GameRecord seen = official.record.from(first);
    GameRecord own{.seed = seen.seed,
                   .players = seen.players,
                   .play = std::move(seen.play),
                   .dictionary = seen.dictionary,
                   .ending = seen.ending,
                   .unranked = seen.unranked};
    // That id names a list on the host's computer.
    own.dictionary.listId.clear();
    for (int seat = 0; seat < own.seats(); ++seat)
        own.players[seat].remote = own.players[seat].isHuman() && seat != official.you;
    if (own.players[official.you].firstEntry > 0)
        own.unranked.insert(UnrankedReason::JoinedLate);
    return own;
}

std::vector<int> RemoteGame::awaitedSeats() const
{
    std::vector<int> seats = m_guest ? m_guest->progress().seats : std::vector<int>();
    std::erase_if(seats, [this](int seat) { return seat >= record().seats(); });
    return seats;
}

std::vector<int> RemoteGame::triesUsed() const
{
    std::vector<int> tries = m_guest ? m_guest->progress().tries : std::vector<int>();
    tries.resize(record().players.size());
    return tries;
}

bool RemoteGame::submit(int seat, const Move& move)
{
    if (!m_guest || isPaused() || !latest().awaits(seat) || latest().entryCount() != record().entryCount() ||
        !latest().players[seat].isLocalHuman())
        return false;
    // No dictionary has such a word, and no message has room for it.
    if (move.word.size() > maxWordLength) {
        emit refused(move, {latest().language().isLetters(move.word) ? Verdict::NotInDictionary : Verdict::NotLetters});
        return true;
    }
    m_waiting.push_back(move);
    proposeNext();
    return true;
}

void RemoteGame::proposeNext()
{
    if (!m_guest || m_waiting.empty() || m_guest->hasUnansweredMove())
        return;
    const auto own = std::ranges::find_if(latest().players, &Player::isLocalHuman) - latest().players.begin();
    m_guest->propose({latest().rules().turn(latest(), static_cast<int>(own)), m_waiting.front()});
    m_waiting.pop_front();
}

void RemoteGame::follow(const GameState& official, std::size_t firstChanged)
{
    // After a game's last move the host sends the whole game, with the seed and everything that was hidden, so we wait
    // for that before saving the end.
    if (latest().isOver() || (official.record.isOver() && official.record.ending == Ending::None))
        return;
    if (official.record.entryCount() != latest().entryCount() || !official.record.awaits(official.you))
        m_waiting.clear();
    if (official.record.entryCount() != latest().entryCount() || official.record.isOver())
        editClock().stop();
    // If the game's language isn't installed here, the host's list is the only way to know which words to mask.
    if (!official.masked.empty() && !hasWordsToOffer(*lexicon())) {
        std::vector<WordEntry> masked;
        masked.reserve(official.masked.size());
        for (const Word& word : official.masked)
            masked.push_back({.word = utf8Of(word), .offensive = true});
        setLexicon(Lexicon::build(std::move(masked), lexicon()->language()));
    }
    GameRecord tail = ownRecord(official, firstChanged);
    tail.id = latest().id;
    tail.startedAt = latest().startedAt;
    // As on the host, a renamed guest needs a new id, or the database would keep the seat under the old name.
    for (int seat = 0; seat < std::min(tail.seats(), latest().seats()); ++seat) {
        if (const Player& before = latest().players[seat]; tail.players[seat].remote)
            tail.players[seat].id = tail.players[seat].name == before.name ? before.id : newPlayerId();
    }
    latest().splice(firstChanged, std::move(tail));
    commit(firstChanged);
    if (latest().ending == Ending::Quit)
        emit quitting(latest());
    proposeNext();
}

void RemoteGame::showClock(std::chrono::milliseconds left, bool running)
{
    if (latest().isOver())
        return;
    editClock().setHeld(!running);
    editClock().start(left);
}

void RemoteGame::followPhase(const PhaseState& phase)
{
    if (phase.phase == Phase::Reveal)
        editClock().stop();
    editCountdown().setHeld(phase.paused);
    if (phase.left)
        editCountdown().start(*phase.left);
    else
        editCountdown().stop();
    // The game that came before this phase may still be being saved, and the phase must not show without it.
    if (!latest().isOver())
        commitHeader([this, phase] { m_phase = phase; });
}

void RemoteGame::followConnection()
{
    if (const auto left = clock().left(); left && m_guest->status() != GuestStatus::Seated)
        showClock(*left, false);
    if (m_guest->status() != GuestStatus::Seated)
        editCountdown().stop();
    if (m_guest->status() == GuestStatus::Parted && m_guest->parting().reason == ByeReason::HandedOver)
        quit();
}

GuestSession::GuestSession(GameSession& session, const Invitation& invitation, const QString& name,
                           const Timing& timing)
    : TableSession(session), m_guest(invitation, tidyName(name), timing)
{
    relaySignals();
    const std::optional<std::string> id = tokenStore().joinedGame(invitation.code, m_guest.name());
    if (!id) {
        m_guest.join();
        return;
    }
    whenReady(session.store().claim(*id), this, [this, id](const Outcome<ClaimedGame>& saved) {
        // If the saved game can't be claimed, another window is using that seat, so this one joins as a new guest.
        if (const Outcome<RejoinTokens> rejoin = tokenStore().read(*id); saved && rejoin && rejoin->fits(saved->record))
            remember(*saved, *rejoin);
        m_guest.join();
    });
}

GuestSession::GuestSession(GameSession& session, ClaimedGame saved, const RejoinTokens& rejoin, const Timing& timing)
    : TableSession(session), m_guest(rejoin.invitation, rejoin.name, timing)
{
    relaySignals();
    remember(std::move(saved), rejoin);
}

GuestSession::~GuestSession()
{
    m_guest.disconnect(this);
    // The seat is kept if the game is unfinished, so that it can be continued later.
    if (const auto& known = m_guest.game(); !known || known->record.isOver())
        m_guest.leave();
}

void GuestSession::wishRematch()
{
    if (m_guest.status() != GuestStatus::Parted)
        m_guest.wishRematch();
    else
        emit notice(tr("You are no longer at this table, so there is no rematch."));
}

void GuestSession::resume()
{
    if (const auto& known = m_guest.game())
        openCopy(*known);
    m_guest.rejoin();
}

void GuestSession::relaySignals()
{
    connect(&m_guest, &Guest::changed, this, &TableSession::changed);
    connect(&m_guest, &Guest::gameChanged, this, &GuestSession::followGame);
}

void GuestSession::remember(ClaimedGame saved, const RejoinTokens& rejoin)
{
    GameState known{saved.record};
    known.record.id = rejoin.hostGameId;
    const auto own = std::ranges::find_if(known.record.players, &Player::isLocalHuman);
    known.you = static_cast<int>(own - known.record.players.begin());
    m_guest.remember(rejoin.tokens.value(0), std::move(known));
    m_hostGameId = rejoin.hostGameId;
    m_saved = std::move(saved);
}

void GuestSession::followGame(std::size_t firstChanged)
{
    const std::optional<GameState>& official = m_guest.game();
    if (!official)
        return;
    if (!game() || official->record.id != m_hostGameId)
        openCopy(*official);
    if (official->record.ending == Ending::Quit && !game()->record().isOver())
        emit notice(tr("The host has ended the game."));
    else if (!game()->record().isOver())
        announceHandOvers(official->record);
    static_cast<RemoteGame*>(game())->follow(*official, firstChanged);
}

void GuestSession::announceHandOvers(const GameRecord& official)
{
    const std::vector<Player> before = std::exchange(m_players, official.players);
    for (std::size_t seat = 0; seat < std::min(before.size(), official.players.size()); ++seat) {
        if (before[seat].isHuman() && !official.players[seat].isHuman())
            emit notice(tr("An AI plays for %1 from here on.").arg(QString::fromStdString(before[seat].name)));
    }
}

void GuestSession::openCopy(const GameState& official)
{
    std::optional<ClaimedGame> copy = std::exchange(m_saved, std::nullopt);
    if (!copy || official.record.id != m_hostGameId) {
        // A game that is already over is saved empty at first. RemoteGame::follow() then adds its entries and its
        // ending.
        GameRecord fresh = RemoteGame::ownRecord(official, official.record.isOver() ? official.record.entryCount() : 0);
        fresh.id = newGameId();
        fresh.startedAt = currentTimestamp();
        fresh.ending = Ending::None;
        // The host may have added a number to the name, but the saved game belongs to the player who joined from this
        // window.
        const Profile& own = session().preferences().values().player;
        if (m_guest.name() == tidyName(isUnnamed(own.name) ? QString() : own.name)) {
            fresh.players[official.you].name = own.asPlayer().name;
            fresh.players[official.you].id = own.id;
        }
        copy = session().store().add(std::move(fresh));
    }
    m_hostGameId = official.record.id;
    m_players = copy->record.players;
    keepTokens(copy->record.id, {invitation(), {m_guest.token()}, m_hostGameId, m_guest.name()});

    // The host judges the words, so there is no need to warn if its list or language is missing here.
    const Outcome<Dictionary> hostWords = session().dictionaries().open(copy->record.dictionary);
    const Dictionary words =
        hostWords ? *hostWords : session().dictionaries().builtInOrWordless(copy->record.dictionary.language);
    auto remote = std::make_unique<RemoteGame>(std::move(*copy), words.lexicon, &session().store(), m_guest);
    connect(remote.get(), &LiveGame::quitting, this, [this] {
        if (const auto& known = m_guest.game(); known && !known->record.isOver())
            m_guest.leave();
    });
    open(std::move(remote));
}

} // namespace wordring::net
