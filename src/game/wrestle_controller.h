#pragma once

#include "ai/wrestle_ai.h"
#include "game/background_job.h"
#include "game/game_controller.h"
#include "game/move_reveal.h"
#include "game/turn_clock.h"

#include <bitset>

namespace wordring {

/// What a window does in a game.
enum class TableRole {
    /// Nobody else is connected.
    Alone,
    /// Judges, runs the AIs and keeps the time for other machines.
    Referee,
    /// Proposes its own moves and records what the referee accepted.
    Follower,
};

/// Word Wrestle. Human, AI and remote moves all enter by submit() and are checked there.
class WrestleController : public GameController {
    Q_OBJECT

public:
    WrestleController(ClaimedGame game, std::shared_ptr<const Lexicon> lexicon, std::shared_ptr<const WrestleAi> ai,
                      GameStore* store, QObject* parent = nullptr);
    /// Saves what is left of the turn clock.
    ~WrestleController() override;

    /// What the board shows: the moves that have been saved and revealed.
    const Wrestle& position() const { return m_shown; }
    const Player& mover() const { return record().players[m_shown.seatToMove()]; }
    /// Whether a person at this window may play now.
    bool awaitsLocalHuman() const;
    /// An opponent's move while it unfolds.
    MoveReveal& reveal() { return m_reveal; }
    const TurnClock& clock() const { return m_clock; }
    bool isPaused() const { return m_paused; }

    /// Whether the game involves another machine, which rules out hints, take-backs and pausing.
    bool isShared() const;
    bool canHint() const override;
    bool canTakeBack() const;
    bool canPause() const;

    /// Call before begin().
    void setRole(TableRole role) { m_role = role; }
    bool isAway(int seat) const { return m_away[seat]; }
    /// A referee's clock stands still while the mover is away.
    void setAway(int seat, bool away);
    /// For a referee: an AI plays that human's remaining turns, and the game no longer ranks.
    void handToAi(int seat, SeatKind level);
    /// Calls `then` once the record as it is now is on disk, in order with moveSaved().
    void whenSaved(std::function<void()> then);
    /// For a follower: takes over the moves, players and ending of the referee's record of this same game, whose
    /// moves must be of good form.
    void follow(const GameRecord& official);
    /// For a follower: shows the referee's clock, which never passes a turn here.
    void showClock(std::chrono::milliseconds left, bool running);

public slots:
    void begin() override;
    /// Answers with refused(), or with moveSaved() and then turnShown(). False if it isn't that seat's turn.
    bool submit(int seat, const wordring::WrestleMove& move);
    /// Returns to before the last human move.
    void takeBack();
    void setPaused(bool paused);

signals:
    void turnStarted();
    void refused(int seat, const wordring::WrestleMove& move, const wordring::WrestleJudgement& judgement);
    /// The record's move at `index` is on disk, though the board may not show it yet.
    void moveSaved(int index);
    void turnShown(const wordring::WrestleTurn& turn);
    void tookBack(const wordring::WrestleMove& move);
    /// A follower's move, for the referee to judge. The answer comes by follow() or refused().
    void proposed(int turn, const wordring::WrestleMove& move);
    /// The turn clock was started, held or released.
    void clockSwitched();
    /// quit() was called; ended() follows once that is saved.
    void quitting();

private:
    void findHint() override;
    void halt() override;

    void stopWork();
    bool isCaughtUp() const;
    std::optional<int> lastHumanTurn() const;
    void startTurn();
    void runTurn();
    void askAi();
    void recordMove(const WrestleMove& move);
    void revealNextMove();
    void showMove();
    void saveClock();
    void holdClockIfDue();
    void propose(int seat, const WrestleMove& move);
    void dropMovesFrom(int index);
    void skipReveals();

    std::shared_ptr<const WrestleAi> m_ai;
    /// After every move of the record.
    Wrestle m_latest;
    Wrestle m_shown;
    int m_savedTurns;
    bool m_paused = false;
    TableRole m_role = TableRole::Alone;
    std::bitset<maxSeats> m_away;
    /// Moves before this one are shown at once.
    int m_revealFrom = 0;
    /// Tells a move that is still being saved whether it has been dropped meanwhile.
    int m_lineSerial = 0;
    BackgroundJob m_thinking;
    BackgroundJob m_hinting;
    MoveReveal m_reveal;
    TurnClock m_clock;
};

} // namespace wordring
