#include "net/remote_game.h"

namespace wordring::net {

RemoteGame::RemoteGame(ClaimedGame copy, std::shared_ptr<const Lexicon> lexicon, GameStore* store, Guest& guest)
    : LiveGame(std::move(copy), std::move(lexicon), store), m_guest(&guest)
{
    connect(&guest, &Guest::clockChanged, this, &RemoteGame::showClock);
    connect(&guest, &Guest::changed, this, &RemoteGame::followConnection);
    connect(&guest, &Guest::progressed, this, &LiveGame::changed);
    connect(&guest, &Guest::refused, this, [this](const Move& move, const Judgement& judgement) {
        m_waiting.clear();
        emit refused(move, judgement);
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
    for (int seat = 0; seat < own.seats(); ++seat)
        own.players[seat].remote = own.players[seat].isHuman() && seat != official.you;
    if (own.players[official.you].firstEntry > 0)
        own.unranked.insert(UnrankedReason::JoinedLate);
    return own;
}

std::vector<int> RemoteGame::awaitedSeats() const
{
    std::vector<int> seats = m_guest ? m_guest->awaitedSeats() : std::vector<int>();
    std::erase_if(seats, [this](int seat) { return seat >= record().seats(); });
    return seats;
}

bool RemoteGame::submit(int seat, const Move& move)
{
    if (!m_guest || !latest().awaits(seat) || latest().entryCount() != record().entryCount() ||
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
    if (official.record.entryCount() != latest().entryCount() || official.record.isOver()) {
        editClock().stop();
        m_waiting.clear();
    }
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

void RemoteGame::followConnection()
{
    if (const auto left = clock().left(); left && m_guest->status() != GuestStatus::Seated)
        showClock(*left, false);
    if (m_guest->status() == GuestStatus::Parted && m_guest->parting().reason == ByeReason::HandedOver)
        quit();
}

} // namespace wordring::net
