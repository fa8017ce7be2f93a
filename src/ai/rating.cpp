#include "ai/rating.h"

#include "ai/ladder.h"

#include <cmath>
#include <numbers>

// Glickman's Glicko, with each game as a rating period. The levels' ratings are taken as certain.

namespace wordring {
namespace {

constexpr double logOddsPerPoint = std::numbers::ln10 / 400;
/// Wide, since a newcomer may belong anywhere on the lower half of the ladder.
constexpr double firstDeviation = 520;
/// How far a player's strength may move between games. It keeps a rating alive after hundreds of them.
constexpr double driftPerGame = 20;
constexpr double lowestRating = 100;

/// The rating of a player who would usually get this score against this level.
double ratingShownBy(const RatedGame& game)
{
    // Between the levels, scoring twice as much goes with about this many rating points.
    constexpr double perDoubling = 350;
    // Keeps 4-1 from reading like 100-25.
    constexpr double cushion = 5;
    const auto cushioned = [](int score) { return std::max(score, 0) + cushion; };
    return ratingOf(game.level) + perDoubling * std::log2(cushioned(game.ownScore) / cushioned(game.otherScore));
}

struct Glicko {
    double rating = ratingOf(Level::Easy);
    double variance = firstDeviation * firstDeviation;

    /// Wins and losses alone would take a dozen games to place a player. So a game counts as its result, and also as
    /// a draw against the rating that its score shows.
    void add(const RatedGame& game)
    {
        // A short game is mostly luck.
        constexpr int fullRounds = 5;
        const double weight = std::clamp(game.rounds, 1, fullRounds) / double{fullRounds};
        double precision = 1 / (variance + driftPerGame * driftPerGame);
        double surprise = 0;
        const auto count = [&](double opponent, double outcome, double share) {
            const double expected = 1 / (1 + std::exp(logOddsPerPoint * (opponent - rating)));
            precision += share * weight * logOddsPerPoint * logOddsPerPoint * expected * (1 - expected);
            surprise += share * weight * (outcome - expected);
        };
        const bool won = game.ownScore > game.otherScore;
        const bool lost = game.ownScore < game.otherScore;
        // The score says more than the result, which it includes.
        constexpr double resultShare = 0.25;
        count(ratingOf(game.level), won ? 1 : lost ? 0 : 0.5, resultShare);
        const double shown = ratingShownBy(game);
        count(shown, 0.5, 1);
        if ((won && surprise < 0) || (lost && surprise > 0))
            return;
        variance = 1 / precision;
        // Glicko's one step overshoots when an uncertain rating meets a distant opponent.
        constexpr double leeway = 50;
        const double next = std::clamp(rating + logOddsPerPoint * variance * surprise, std::min(rating, shown - leeway),
                                       std::max(rating, shown + leeway));
        rating = std::max(next, lowestRating);
    }
};

} // namespace

int ratingOf(Level level)
{
    return rowOf(level).rating;
}

int ratingAfter(std::span<const RatedGame> games)
{
    Glicko player;
    for (const RatedGame& game : games)
        player.add(game);
    return static_cast<int>(std::lround(player.rating));
}

Level suggestedLevel(std::span<const RatedGame> games)
{
    const int rating = ratingAfter(games);
    return std::ranges::min(ladder, {}, [rating](const LevelRow& row) { return std::abs(row.rating - rating); }).level;
}

} // namespace wordring
