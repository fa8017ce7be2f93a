#pragma once

#include "rules/record.h"

#include <span>

namespace wordring {

/// One person's part in a game, as far as a rating depends on it.
struct Contest {
    /// As GameRules::chosenSettings() gives them.
    Play settings;
    /// The levels of the other seats. A person has none.
    std::vector<std::optional<Level>> opposition;
    int seat = 0;
    /// Whether the person quit or took help, rather than play to the end alone.
    bool forfeitable = false;
    /// How the game stood at that moment, or else at its end.
    Scoreline scoreline;
    Timestamp endedAt;
};

/// A game of Word Wrestle that counts for a rating.
struct RatedGame {
    Level level = Level::Easy;
    int ownScore = 0;
    int otherScore = 0;
    /// Fresh words has a rating of its own.
    bool fresh = false;
    /// Whether it was lost by quitting or taking help.
    bool forfeited = false;
    Timestamp endedAt;
    /// Set by ratedLike() on the first game of a rating: where the player's other rating stood then.
    std::optional<int> startRating;

    bool isWon() const { return ownScore > otherScore; }
};

/// A game counts if it is against one level, has five rounds or more, and began with a dealt word. Once the second
/// round has been played, quitting or help while behind is a loss. At any other time it voids the game.
std::optional<RatedGame> ratedGameOf(const Contest& contest);
/// Whether quitting, a hint or a take-back would now count as a loss for the one person in this game.
bool wouldForfeit(const GameRecord& record);
/// Those of the games that share a rating with a game of these settings.
std::vector<RatedGame> ratedLike(std::vector<RatedGame> games, const Play& settings);

/// From self-play, on Elo's scale: 400 points are odds of ten to one.
int ratingOf(Level level);
/// A player's Glicko rating after each of their games, given the oldest first. A newcomer's starts at Easy's. A win
/// never lowers it, and a loss never raises it.
std::vector<int> ratingCourse(std::span<const RatedGame> games);
int ratingAfter(std::span<const RatedGame> games);
/// Whether there are still too few games to rely on.
bool isProvisional(std::span<const RatedGame> games);
/// The level that should give the closest game.
Level suggestedLevel(std::span<const RatedGame> games);

} // namespace wordring
