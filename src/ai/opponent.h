#pragma once

#include "base/random.h"
#include "rules/record.h"
#include "rules/wrestle/wrestle.h"
#include "rules/wrestle/wrestle_rules.h"
#include <functional>
#include <stop_token>

namespace wordring {
namespace search {
class Duel;
}
class IndexLoader;

struct AiRequest {
    Level level = Level::Easy;
    /// The game's seed. With the position, it fixes the move of every level but Expert.
    Seed seed{};
    std::chrono::milliseconds time{1000};
};

struct AiChoice {
    Move move;
    int points = 0;
    /// The mover's points minus the best opponent's from here to the end, this move included.
    int value = 0;
    /// Whether `value` is exact, given that the AI itself plays no offensive word.
    bool proved = false;
};

/// Plays Word Wrestle with one dictionary. Creating one is instant: it builds its tables when it first thinks.
/// It may be used from several threads at once.
class WrestleAi {
public:
    explicit WrestleAi(std::shared_ptr<const Lexicon> lexicon);
    ~WrestleAi();

    /// A legal move in an unfinished game, or a pass if no inoffensive word is left. Returns at once when stopped.
    AiChoice choose(const Wrestle& position, const AiRequest& request, std::stop_token stop = {}) const;

    const Lexicon& lexicon() const { return *m_lexicon; }

    /// A search of a position that isDuel(), to end within `time`. Null if stopped, or if there are no tables yet.
    std::unique_ptr<search::Duel> startDuel(const Wrestle& position, Seed seed, std::chrono::milliseconds time,
                                            const std::stop_token& stop) const;

private:
    std::shared_ptr<const Lexicon> m_lexicon;
    std::unique_ptr<IndexLoader> m_usualTables;
    std::unique_ptr<IndexLoader> m_freshTables;
};

/// Chooses the move of an AI's seat in any game, from what that seat may see and the game's seed. It may take a
/// second, so call it off the GUI thread; it returns at once when stopped.
using Opponent = std::function<Move(const GameRecord& view, int seat, Seed seed, const std::stop_token& stop)>;

/// Plays every level with the AI's dictionary. It passes in a game that has no AI of its own.
Opponent opponentUsing(std::shared_ptr<const WrestleAi> ai);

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
