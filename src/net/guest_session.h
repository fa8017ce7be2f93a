#pragma once

#include "game/live_game.h"
#include "net/guest.h"
#include "net/table_session.h"
#include <deque>

namespace wordring::net {

/// A guest's own copy of the host's game. It judges nothing: it proposes moves, and saves what the host accepted.
class RemoteGame : public LiveGame {
    Q_OBJECT

public:
    /// `lexicon` is only for showing words.
    RemoteGame(ClaimedGame copy, std::shared_ptr<const Lexicon> lexicon, GameStore* store, Guest& guest);

    bool isShared() const override { return true; }
    bool isPaused() const override { return m_phase.paused && !record().isOver(); }
    bool isRevealing() const override { return m_phase.phase == Phase::Reveal && !record().isOver(); }
    std::optional<Clue> clueFor(int /*seat*/) const override { return m_guest ? m_guest->clue() : std::nullopt; }
    std::vector<int> awaitedSeats() const override;
    std::vector<int> triesUsed() const override;
    void begin() override { commitHeader(); }
    bool submit(int seat, const Move& move) override;

    /// Applies the state that the host sent for this game. Entries before `firstChanged` are unchanged.
    void follow(const GameState& official, std::size_t firstChanged);

    /// Converts the host's record, from entry `first` on, into the one that this machine saves. Every other human is
    /// marked as remote, and only the fields that the host referees are copied, so the result has no id and no times.
    static GameRecord ownRecord(const GameState& official, std::size_t first = 0);

private:
    void proposeNext();
    void showClock(std::chrono::milliseconds left, bool running);
    void followConnection();
    void followPhase(const PhaseState& phase);

    QPointer<Guest> m_guest;
    /// The phase that goes with record().
    PhaseState m_phase;
    /// Moves that were made while an earlier one was still unanswered. They are dropped when the game moves on to
    /// another entry.
    std::deque<Move> m_waiting;
};

/// The session of a window that has joined a table as a guest. It saves its own copy of each game, under a local id.
class GuestSession : public TableSession {
    Q_OBJECT

public:
    /// Joins the table in the invitation. If `name` has an unfinished game there, it gets its seat back.
    GuestSession(GameSession& session, const Invitation& invitation, const QString& name, const Timing& timing = {});
    /// Prepares to continue a saved game, which resume() opens. `rejoin` must fit that game (see RejoinTokens::fits()).
    GuestSession(GameSession& session, ClaimedGame saved, const RejoinTokens& rejoin, const Timing& timing = {});
    ~GuestSession() override;

    Guest& guest() { return m_guest; }
    TableView view() const override { return m_guest.table(); }
    const Invitation& invitation() const override { return m_guest.invitation(); }
    void wishRematch() override;

    /// Shows the saved game at once, and keeps trying to reach its host.
    void resume();

private:
    void relaySignals();
    void remember(ClaimedGame saved, const RejoinTokens& rejoin);
    void followGame(std::size_t firstChanged);
    void announceHandOvers(const GameRecord& official);
    void openCopy(const GameState& official);

    Guest m_guest;
    std::optional<ClaimedGame> m_saved;
    /// The host's id for the open game or, until one is open, for the saved game.
    std::string m_hostGameId;
    /// The players as the host last sent them, kept to notice when an AI takes over a seat.
    std::vector<Player> m_players;
};

} // namespace wordring::net
