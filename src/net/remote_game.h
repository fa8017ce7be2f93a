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

    /// Takes over the host's word on this same game, whose entries before `firstChanged` are as they were.
    void follow(const GameState& official, std::size_t firstChanged);

    /// The game as this machine keeps it: every other person is remote, and the host's word counts only for what it
    /// referees. It has neither an id nor times.
    static GameRecord ownRecord(const GameState& official, std::size_t first = 0);

private:
    void proposeNext();
    void showClock(std::chrono::milliseconds left, bool running);
    void followConnection();

    QPointer<Guest> m_guest;
    /// Moves that were made while an earlier one had no answer yet. They are for the present entry only.
    std::deque<Move> m_waiting;
};

} // namespace wordring::net
