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
/// One lucky word can decide a game, so no game moves a rating by more than about a level and a half.
constexpr double largestStep = 300;
/// What a loss costs although its score was better than the rating expected.
constexpr double costOfAGoodLoss = 5;
constexpr int fewestRounds = 5;
/// Until so many rounds have been played, a player may leave or take help at no cost.
constexpr int freeRounds = 2;
constexpr std::size_t provisionalGames = 5;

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
        double precision = 1 / (variance + driftPerGame * driftPerGame);
        double surprise = 0;
        const auto count = [&](double opponent, double outcome, double share) {
            const double expected = 1 / (1 + std::exp(logOddsPerPoint * (opponent - rating)));
            precision += share * logOddsPerPoint * logOddsPerPoint * expected * (1 - expected);
            surprise += share * (outcome - expected);
        };
        const bool won = game.ownScore > game.otherScore;
        const bool lost = game.ownScore < game.otherScore;
        // The score says more than the result, which it includes.
        constexpr double resultShare = 0.25;
        count(ratingOf(game.level), won ? 1 : lost ? 0 : 0.5, resultShare);
        const double shown = ratingShownBy(game);
        count(shown, 0.5, 1);
        if ((won && surprise < 0) || (lost && surprise > 0)) {
            rating = std::max(rating - (lost ? costOfAGoodLoss : 0), lowestRating);
            return;
        }
        // Glicko's one step overshoots when an uncertain rating meets a distant opponent.
        constexpr double leeway = 50;
        const double next = std::clamp(rating + logOddsPerPoint * surprise / precision,
                                       std::min(rating, shown - leeway), std::max(rating, shown + leeway));
        // A rating that was held back stays as uncertain as it was, so that the next game can move it on.
        if (std::abs(next - rating) <= largestStep)
            variance = 1 / precision;
        rating = std::max(std::clamp(next, rating - largestStep, rating + largestStep), lowestRating);
    }
};

} // namespace

std::optional<RatedGame> ratedGameOf(const Contest& contest)
{
    const auto* play = std::get_if<WrestlePlay>(&contest.settings);
    const std::optional<Level> level = contest.opposition.size() == 1 ? contest.opposition.front() : std::nullopt;
    const std::vector<int>& scores = contest.scoreline.scores;
    if (!play || !level || scores.size() != 2 || play->settings.rounds < fewestRounds ||
        play->settings.startChoice == StartChoice::Typed)
        return std::nullopt;
    const RatedGame game{
        *level,         scores[contest.seat], scores[1 - contest.seat], play->settings.fresh, contest.forfeitable,
        contest.endedAt};
    if (game.forfeited && (contest.scoreline.entries < 2 * freeRounds || game.ownScore >= game.otherScore))
        return std::nullopt;
    return game;
}

bool wouldForfeit(const GameRecord& record)
{
    const auto person = std::ranges::find_if(record.players, &Player::isLocalHuman);
    if (record.seats() != 2 || person == record.players.end() || !record.unranked.empty())
        return false;
    const auto seat = static_cast<int>(person - record.players.begin());
    return ratedGameOf({record.play, {record.players[1 - seat].level}, seat, true, record.scoreline()}).has_value();
}

std::vector<RatedGame> ratedLike(std::vector<RatedGame> games, const Play& settings)
{
    const auto* play = std::get_if<WrestlePlay>(&settings);
    const auto isOther = [play](const RatedGame& game) { return !play || game.fresh != play->settings.fresh; };
    if (const auto first = std::ranges::find_if_not(games, isOther); first != games.end())
        first->startRating = ratingAfter({games.begin(), first});
    std::erase_if(games, isOther);
    return games;
}

int ratingOf(Level level)
{
    return rowOf(level).rating;
}

std::vector<int> ratingCourse(std::span<const RatedGame> games)
{
    Glicko player;
    if (!games.empty() && games.front().startRating)
        player.rating = *games.front().startRating;
    std::vector<int> course;
    for (const RatedGame& game : games) {
        player.add(game);
        course.push_back(static_cast<int>(std::lround(player.rating)));
    }
    return course;
}

int ratingAfter(std::span<const RatedGame> games)
{
    return games.empty() ? ratingOf(Level::Easy) : ratingCourse(games).back();
}

bool isProvisional(std::span<const RatedGame> games)
{
    return games.size() <= provisionalGames;
}

Level suggestedLevel(std::span<const RatedGame> games)
{
    const int rating = ratingAfter(games);
    return std::ranges::min(ladder, {}, [rating](const LevelRow& row) { return std::abs(row.rating - rating); }).level;
}

} // namespace wordring
