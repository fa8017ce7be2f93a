#pragma once

#include "game/live_game.h"
#include "rules/wrestle/wrestle_rules.h"
#include "storage/preferences.h"

namespace wordring {

/// The position on show. It follows a game's record, and unfolds each opponent's move slowly enough to follow: each
/// card, then each letter. The game doesn't wait for it.
class MoveReveal : public QObject {
    Q_OBJECT

public:
    explicit MoveReveal(LiveGame& game);

    void setPace(AiPace pace) { m_pace = pace; }
    const Wrestle& position() const { return m_position; }
    /// Whether a move is unfolding, so that position() is behind the record.
    bool isActive() const { return m_move.has_value(); }
    /// The part of that move shown so far.
    const Move& shown() const { return m_shown; }

    /// Finishes the move that is unfolding.
    void skip();
    /// Finishes every move that is waiting.
    void catchUp();

signals:
    /// A little more of a move is on show.
    void advanced();
    void turnShown(const wordring::WrestleTurn& turn);
    /// position() has gone back to before this turn.
    void tookBack(const wordring::WrestleTurn& turn);
    /// The record or position() is different.
    void changed();

private:
    void follow();
    bool isOwnTimeRunning() const;
    void showWaitingMoves();
    void step();
    void wait(std::chrono::milliseconds atNormalPace);

    LiveGame& m_game;
    Wrestle m_position;
    AiPace m_pace = AiPace::Instant;
    Timer m_timer;
    std::optional<Move> m_move;
    Move m_shown;
    /// The length of the record when it was last looked at.
    std::size_t m_known;
    /// Moves before this one are shown at once.
    std::size_t m_slowFrom = 0;
};

} // namespace wordring
