#pragma once

#include "base/random.h"
#include "rules/wrestle/wrestle.h"

namespace wordring {

/// Chooses a legal move, given the position and the game's seed.
using Strategy = std::function<Move(const Wrestle&, Seed)>;

/// Plays a game to its end with one strategy for each seat.
Wrestle playGame(std::span<const Strategy> seats, const Word& start, int rounds, Seed seed,
                 WordRule rule = WordRule::Usual);

/// Results of the first of two strategies. A pair is one start word played from both seats, won on total points.
struct MatchTally {
    int won = 0;
    int drawn = 0;
    int lost = 0;
    /// Over all games, for each strategy.
    std::array<std::int64_t, 2> points{};
    int firstMoverWins = 0;
    int drawnGames = 0;

    void playPair(const Strategy& first, const Strategy& second, const Word& start, int rounds, Seed seed,
                  WordRule rule = WordRule::Usual);

    // These need a pair to have been played. A draw counts half in each share.
    int pairs() const { return won + drawn + lost; }
    double share() const { return (won + drawn / 2.0) / pairs(); }
    /// Wilson's 95% interval for share().
    std::array<double, 2> interval() const;
    double meanScore(std::size_t strategy) const { return static_cast<double>(points[strategy]) / (2 * pairs()); }
    double firstMoverShare() const { return (firstMoverWins + drawnGames / 2.0) / (2 * pairs()); }
};

} // namespace wordring
