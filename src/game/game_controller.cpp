#include "game/game_controller.h"

#include "rules/game_rules.h"
#include "storage/identity.h"
#include "wordlists/name_mask.h"

namespace wordring {
namespace {

/// A killed app gives a player back at most this much of the clock.
constexpr std::chrono::seconds clockSaveInterval{5};

/// A move can change the last entry as well as add one.
std::size_t lastEntry(const GameRecord& record)
{
    return std::max<std::size_t>(record.entryCount(), 1) - 1;
}

} // namespace

GameController::GameController(ClaimedGame game, const Dictionary& dictionary, Opponent opponent, GameStore* store)
    : LiveGame(std::move(game), dictionary.lexicon, store), m_dictionary(dictionary), m_opponent(std::move(opponent)),
      m_wordsMissing(dictionary.ref.listName != record().dictionary.listName ||
                     dictionary.ref.language != record().dictionary.language)
{
    for (int seat = 0; seat < record().seats(); ++seat)
        m_participants.push_back(participantFor(seat));
    connect(&clock(), &TurnClock::expired, this, &GameController::passForAll);
    connect(&countdown(), &TurnClock::expired, this, &GameController::goOn);
    connect(&m_absence, &Timer::timeout, this, [this] {
        std::ranges::copy(awaitedPeople(), std::inserter(m_givenUp, m_givenUp.end()));
        for (const int seat : awaitedPeople())
            play(seat, {}, Verdict::Ok);
    });
    connect(&clock(), &TurnClock::ticked, this, [this] {
        const auto left = clock().left();
        if (left && (std::chrono::ceil<std::chrono::seconds>(*left) % clockSaveInterval).count() == 0)
            saveClock();
    });
    connect(this, &LiveGame::quitting, this, &GameController::cancelMoves);
    connect(this, &LiveGame::ended, this, [this] {
        for (const auto& participant : m_participants)
            participant->update(std::nullopt, true);
    });
}

GameController::~GameController()
{
    saveClock();
}

std::unique_ptr<Participant> GameController::participantFor(int seat)
{
    if (latest().players[seat].isHuman())
        return std::make_unique<PersonParticipant>(*this, seat);
    return std::make_unique<AiParticipant>(*this, seat, m_opponent, latest().seed.value_or(Seed{}));
}

void GameController::seatGuest(int seat, std::unique_ptr<Participant> guest)
{
    m_shared = true;
    connect(guest.get(), &Participant::presenceChanged, this, [this, seat] {
        if (participant(seat).isPresent())
            m_givenUp.erase(seat);
        if (awaits(seat))
            updateClockHold();
        watchAbsence();
    });
    m_participants[seat] = std::move(guest);
}

bool GameController::admitsLatecomer() const
{
    const GameRules& rules = latest().rules();
    return latest().isRace() && !latest().isOver() && latest().seats() < rules.facts().maxSeats &&
           std::cmp_less(latest().entryCount(), rules.dealCount(latest().play).value_or(maxRounds));
}

void GameController::seatLatecomer(const std::string& name, std::unique_ptr<Participant> guest)
{
    latest().players.push_back({.name = name, .remote = true, .firstEntry = static_cast<int>(latest().entryCount())});
    m_participants.emplace_back();
    seatGuest(latest().seats() - 1, std::move(guest));
    publish(latest().entryCount(), std::nullopt, true);
}

std::optional<Clue> GameController::clueFor(int seat) const
{
    const Word word = record().rules().soughtWord(record());
    if (word.empty() || !m_dictionary.ref.isPractice() || record().isOver())
        return std::nullopt;
    const QString clue = withoutDirectionControls(m_glossary.clue(word, m_dictionary));
    return Clue{clue.isEmpty() ? tr("It starts with “%1”.").arg(lettersText(word.substr(0, 1))) : clue,
                static_cast<int>(word.size()),
                record().rules().soughtWord(record().from(lastEntry(record())).seenBy(seat))};
}

std::vector<int> GameController::awaitedSeats() const
{
    std::vector<int> seats;
    for (int seat = 0; seat < record().seats(); ++seat) {
        if (record().awaits(seat))
            seats.push_back(seat);
    }
    return seats;
}

std::vector<int> GameController::triesUsed() const
{
    std::vector<int> tries(record().players.size());
    for (int seat = 0; seat < record().seats(); ++seat)
        tries[seat] = record().rules().movesMade(record(), seat);
    return tries;
}

bool GameController::isBetweenRounds(const GameRecord& record)
{
    for (int seat = 0; seat < record.seats(); ++seat) {
        if (record.awaits(seat))
            return false;
    }
    return record.entryCount() > 0 && !record.isOver();
}

void GameController::begin()
{
    // A record may stop just before a deal, if it comes from a file or was left during a reveal.
    dealAndPublish();
}

void GameController::goOn()
{
    pauseTable(false);
    if (!isBetweenRounds(latest()))
        return;
    editCountdown().stop();
    dealAndPublish();
}

void GameController::dealAndPublish()
{
    const std::size_t entry = lastEntry(latest());
    const bool dealt = !latest().isOver() && latest().rules().deal(latest(), *lexicon());
    publish(dealt ? entry : latest().entryCount(), std::nullopt, true);
}

/// Nobody is asked to answer an entry that isn't saved, since they can't have seen it.
bool GameController::awaits(int seat) const
{
    return latest().awaits(seat) && record().awaits(seat) && latest().entryCount() == record().entryCount();
}

std::vector<int> GameController::awaitedPeople() const
{
    std::vector<int> seats;
    for (int seat = 0; seat < latest().seats(); ++seat) {
        if (awaits(seat) && latest().players[seat].isHuman())
            seats.push_back(seat);
    }
    return seats;
}

bool GameController::submit(int seat, const Move& move)
{
    return awaits(seat) && latest().players[seat].isLocalHuman() &&
           receive(seat, latest().rules().turn(latest(), seat), move);
}

bool GameController::receive(int seat, int turn, const Move& move)
{
    const GameRules& rules = latest().rules();
    if (m_paused || !awaits(seat) || turn != rules.turn(latest(), seat))
        return false;
    const bool mayPass = rules.allowsPassing() || !latest().players[seat].isHuman();
    const Move meant = latest().meantBy(seat, move, *lexicon());
    const Judgement judgement =
        move.isPass() && !mayPass ? Judgement{Verdict::NotLetters} : rules.judge(latest(), seat, meant, *lexicon());
    if (rules.accepts(latest(), seat, meant, judgement.verdict))
        play(seat, meant, judgement.verdict);
    else
        m_participants[seat]->refuse(turn, move, judgement);
    return true;
}

void GameController::play(int seat, const Move& move, Verdict verdict)
{
    const GameRules& rules = latest().rules();
    const std::size_t entries = latest().entryCount();
    const std::size_t firstChanged = lastEntry(latest());
    const int turn = rules.turn(latest(), seat);
    const std::optional<int> blank = verdict == Verdict::Ok ? rules.blankOf(latest(), move.word) : std::nullopt;
    if (move.isPass() && !participant(seat).isPresent())
        rules.noteAway(latest(), seat);
    const int points = rules.apply(latest(), seat, move, verdict);
    const bool dealt = dealOrReveal();
    if (m_wordsMissing)
        latest().unranked.insert(UnrankedReason::WordsMissing);
    if (dealt || latest().entryCount() != entries || latest().isOver()) {
        stopClock();
        cancelMoves();
        m_absence.stop();
    }
    publish(firstChanged, PlayedMove{turn, seat, move, points, verdict, blank}, dealt && !latest().isOver());
}

bool GameController::dealOrReveal()
{
    const GameRules& rules = latest().rules();
    const bool isLast = rules.dealCount(latest().play) == static_cast<int>(latest().entryCount());
    if (!m_shared || !latest().isRace() || isLast || m_revealTime == std::chrono::milliseconds(0))
        return rules.deal(latest(), *lexicon());
    if (!rules.isEntryOver(latest(), *lexicon()))
        return false;
    // Nothing is dealt yet, so that no screen can know the next letters early.
    for (int seat = 0; seat < latest().seats(); ++seat) {
        if (latest().awaits(seat))
            rules.apply(latest(), seat, {}, Verdict::Ok);
    }
    if (const auto time = m_revealTime)
        editCountdown().start(*time);
    return true;
}

void GameController::publish(std::size_t firstChanged, const std::optional<PlayedMove>& move, bool afresh)
{
    commit(firstChanged, [this, move, afresh] {
        // The mover comes first, so that their verdict doesn't wait while everyone else is sent the game.
        for (int step = 0; step < record().seats(); ++step) {
            const int seat = (step + (move ? move->seat : 0)) % record().seats();
            const bool sees = move && (move->seat == seat || record().rules().facts().movesAreOpen);
            if (sees || afresh)
                m_participants[seat]->update(sees ? move : std::nullopt, afresh);
        }
        askForMoves();
    });
}

void GameController::askForMoves()
{
    const GameRules& rules = latest().rules();
    for (int seat = 0; seat < latest().seats() && !m_paused; ++seat) {
        if (!awaits(seat) || rules.turn(latest(), seat) != rules.turn(record(), seat))
            continue;
        if (rules.mustPass(latest(), *lexicon()))
            play(seat, {}, Verdict::Ok);
        else
            m_participants[seat]->ask();
    }
    watchAbsence();
    if (awaitedPeople().empty() || rules.clockTime(latest()).count() == 0)
        return editClock().stop();
    if (!clock().left()) {
        editClock().setHeld(true);
        editClock().start(latest().clockLeft.value_or(rules.clockTime(latest())));
    }
    updateClockHold();
}

void GameController::cancelMoves()
{
    for (const auto& participant : m_participants)
        participant->cancel();
}

void GameController::stopClock()
{
    editClock().stop();
    latest().clockLeft.reset();
}

void GameController::updateClockHold()
{
    const bool anyPresent =
        std::ranges::any_of(awaitedPeople(), [this](int seat) { return participant(seat).isPresent(); });
    editClock().setHeld(m_paused || m_heldByWindow || !anyPresent);
    for (const auto& participant : m_participants)
        participant->updateClock();
}

void GameController::passForAll()
{
    // The last pass may bring the next entry, in which nobody is awaited until it is saved.
    for (int seat = 0; seat < latest().seats(); ++seat) {
        if (awaits(seat))
            play(seat, {}, Verdict::Ok);
    }
}

void GameController::watchAbsence()
{
    const auto isHere = [this](int seat) { return latest().players[seat].isHuman() && participant(seat).isPresent(); };
    const std::vector<int> awaited = awaitedPeople();
    bool anyoneHere = false;
    for (int seat = 0; seat < latest().seats(); ++seat)
        anyoneHere |= isHere(seat);
    if (!latest().isRace() || m_paused || awaited.empty() || !anyoneHere || std::ranges::any_of(awaited, isHere))
        m_absence.stop();
    else if (std::ranges::includes(m_givenUp, awaited))
        m_absence.start({});
    else if (!m_absence.left())
        m_absence.start(racePatience);
}

bool GameController::canTakeBack() const
{
    return canPause() && !m_paused && record().rules().takeBackEntry(record()).has_value();
}

void GameController::takeBack()
{
    const std::optional<std::size_t> entry = latest().rules().takeBackEntry(latest());
    if (!entry || !canTakeBack())
        return;
    stopClock();
    cancelMoves();
    latest().noteHelp(UnrankedReason::TakeBack);
    latest().rules().rewind(latest(), *entry);
    publish(*entry, std::nullopt, true);
}

void GameController::setPaused(bool paused)
{
    if (!paused || canPause())
        pauseTable(paused);
}

void GameController::pauseTable(bool paused)
{
    if (paused == m_paused || (paused && latest().isOver()))
        return;
    m_paused = paused;
    editCountdown().setHeld(paused);
    cancelMoves();
    // A guest whose move was refused during the pause is told its turn again.
    for (int seat = 0; seat < record().seats() && m_shared && !paused; ++seat) {
        if (awaits(seat))
            m_participants[seat]->update(std::nullopt, false);
    }
    askForMoves();
    saveClock();
    emit changed();
}

void GameController::holdClock(bool held)
{
    if (!m_shared && std::exchange(m_heldByWindow, held) != held)
        updateClockHold();
}

bool GameController::handToAi(int seat, Level level)
{
    Player& player = latest().players[seat];
    if (latest().isOver() || !player.isHuman())
        return false;
    player = {.name = player.name, .level = level, .firstEntry = player.firstEntry};
    latest().unranked.insert(UnrankedReason::HandedOver);
    m_participants[seat] = participantFor(seat);
    if (awaitedPeople().empty())
        stopClock();
    publish(latest().entryCount(), std::nullopt, true);
    return true;
}

void GameController::renameSeat(int seat, const std::string& name)
{
    latest().players[seat].name = name;
    // The database would otherwise keep the seat with the guest of the old name.
    latest().players[seat].id = newPlayerId();
    publish(latest().entryCount(), std::nullopt, true);
}

} // namespace wordring
