#pragma once

#include "game/live_game.h"
#include "net/guest.h"

#include <deque>

namespace wordring::net {

/// A guest's own copy of the host's game. It judges nothing: it proposes moves, and saves what the host accepted.
class RemoteGame : public LiveGame {
    Q_OBJECT

public:
    /// `lexicon` is only for showing words.
    RemoteGame(ClaimedGame copy, std::shared_ptr<const Lexicon> lexicon, GameStore* store, Guest& guest);

    bool isShared() const override { return true; }
    std::optional<Clue> clueFor(int /*seat*/) const override { return m_guest ? m_guest->clue() : std::nullopt; }
    std::vector<int> awaitedSeats() const override;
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

    QPointer<Guest> m_guest;
    /// Moves that were made while an earlier one was still unanswered. They are dropped when the game moves on to
    /// another entry.
    std::deque<Move> m_waiting;
};

} // namespace wordring::net
