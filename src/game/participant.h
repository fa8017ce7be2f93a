#pragma once

#include "ai/opponent.h"
#include "game/background_job.h"
#include "game/turn_clock.h"

namespace wordring {

class GameController;

/// A move that the referee has accepted and saved.
struct PlayedMove {
    /// As GameRules::turn() numbered it.
    int turn = 0;
    int seat = 0;
    Move move;
    int points = 0;
    Verdict verdict = Verdict::Ok;
    /// Which of the round's hidden answers the word is, as GameRules::blankOf() numbers them.
    std::optional<int> blank;
};

/// Whoever plays one seat for the referee. It is told what its seat may see, and answers with moves, which the referee
/// checks. Nothing that it does, or fails to do, holds the referee up.
class Participant : public QObject {
    Q_OBJECT

public:
    Participant(GameController& referee, int seat) : m_referee(referee), m_seat(seat) {}

    /// The game has changed: by a move that this seat may see, or so much that view() must be read afresh, or both.
    virtual void update(const std::optional<PlayedMove>& /*move*/, bool /*afresh*/) {}
    /// The clock was started, held or released.
    virtual void updateClock() {}
    /// The seat has a move to make. It may be asked for the same one again.
    virtual void ask() {}
    /// That move is no longer wanted.
    virtual void cancel() {}
    virtual void refuse(int turn, const Move& move, const Judgement& judgement) = 0;
    /// The clock stands still for a seat that is away.
    virtual bool isPresent() const { return true; }

signals:
    void presenceChanged();

protected:
    int seat() const { return m_seat; }
    const GameController& referee() const { return m_referee; }
    /// What this seat may see of the game as it is saved.
    GameRecord view() const;
    /// The number of this seat's next move.
    int turn() const;
    const TurnClock& clock() const;
    /// False if that turn is not this seat's to play now.
    bool answer(int turn, const Move& move);
    /// Tells the people at this window.
    void report(const QString& message);
    void reportRefusal(const Move& move, const Judgement& judgement);

private:
    GameController& m_referee;
    int m_seat;
};

/// Someone at this window, which watches the game for them and submits their moves.
class PersonParticipant : public Participant {
    Q_OBJECT

public:
    using Participant::Participant;

    void refuse(int /*turn*/, const Move& move, const Judgement& judgement) override { reportRefusal(move, judgement); }
};

/// Thinks on a copy, off the GUI thread. If it fails, it says so and passes, so that the game goes on. In a race
/// it first takes the time that a person would, but keeps nobody waiting once the people have finished.
class AiParticipant : public Participant {
    Q_OBJECT

public:
    AiParticipant(GameController& referee, int seat, Opponent opponent, Seed seed);

    void updateClock() override;
    void ask() override;
    void cancel() override;
    void refuse(int turn, const Move& move, const Judgement& judgement) override;

private:
    void think();
    void giveUp(int turn, const QString& cause);

    Opponent m_opponent;
    Seed m_seed;
    TurnClock m_pace;
    BackgroundJob m_thinking;
    /// The turn that it is thinking about.
    std::optional<int> m_turn;
};

} // namespace wordring
