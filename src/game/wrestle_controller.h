#pragma once

#include "ai/wrestle_ai.h"
#include "game/background_job.h"
#include "game/game_controller.h"
#include "game/move_reveal.h"
#include "game/turn_clock.h"

namespace wordring {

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

private:
    void findHint() override;
    void halt() override;

    bool isCaughtUp() const;
    std::optional<int> lastHumanTurn() const;
    void startTurn();
    void askAi();
    void recordMove(const WrestleMove& move);
    void revealNextMove();
    void showMove();
    void saveClock();

    std::shared_ptr<const WrestleAi> m_ai;
    /// After every move of the record.
    Wrestle m_latest;
    Wrestle m_shown;
    int m_savedTurns;
    bool m_paused = false;
    BackgroundJob m_thinking;
    BackgroundJob m_hinting;
    MoveReveal m_reveal;
    TurnClock m_clock;
};

} // namespace wordring
