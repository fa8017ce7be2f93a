#pragma once

#include "rules/player.h"

#include <span>

namespace wordring {

/// A finished two-seat game of Word Wrestle against a level.
struct RatedGame {
    Level level;
    int ownScore;
    int otherScore;
    int rounds;
};

/// From self-play, on Elo's scale: 400 points are odds of ten to one.
int ratingOf(Level level);
/// A player's Glicko rating, given their games with the oldest first. It starts at Easy's. A win never lowers it, and a
/// loss never raises it.
int ratingAfter(std::span<const RatedGame> games);
/// The level that should give the closest game.
Level suggestedLevel(std::span<const RatedGame> games);

} // namespace wordring
