#pragma once

#include "rules/record.h"

#include <QString>

#include <algorithm>
#include <map>

namespace wordring {

/// A game's number in one database: far cheaper than its id when there are very many. Never used twice.
enum class GameNumber : qint64 {};

/// What results must share to be ranked together.
struct LeaderboardCategory {
    /// As GameRules::chosenSettings() gives them.
    Play settings;
    /// The levels of the other seats, sorted. A person has none.
    std::vector<std::optional<Level>> opposition;
    /// A built-in dictionary has no id here, so its categories carry on from one edition to the next.
    DictionaryRef dictionary;
    std::string daily;

    GameKind kind() const { return kindOf(settings); }
};

/// Why a result doesn't rank. The bits are stored.
struct Marks {
    std::uint8_t bits = 0;

    static constexpr std::uint8_t quitBit = 1;
    static constexpr std::uint8_t bitOf(UnrankedReason reason) { return 2U << static_cast<unsigned>(reason); }

    bool ranked() const { return bits == 0; }
    bool quit() const { return (bits & quitBit) != 0; }
    bool has(UnrankedReason reason) const { return (bits & bitOf(reason)) != 0; }
};

/// The best score among the other seats.
inline int rivalScore(int seat, std::vector<int> scores)
{
    scores[seat] = 0;
    return std::ranges::max(scores);
}

/// One human's part in an ended game.
struct ResultRow {
    GameNumber game{};
    Timestamp endedAt;
    /// Indexes into the History's lists.
    int category = 0;
    int name = 0;
    int score = 0;
    /// The best of the other seats' scores; empty in a game played alone, or where a damaged record hid it.
    std::optional<int> rivalScore;
    /// In its category, counted from 1 and shared by equal scores; 0 if it doesn't rank.
    int rank = 0;
    std::uint8_t seat = 0;
    Marks marks;
    bool remote = false;
};

struct History {
    /// Only those that have a row.
    std::vector<LeaderboardCategory> categories;
    /// For each category, how many of its rows rank.
    std::vector<int> rankedCounts;
    /// One of each for every person who has a row. A guest may have the name of a member of the household.
    std::vector<QString> names;
    std::vector<PlayerId> ids;
    /// Highest score first, and the earlier of equal scores.
    std::vector<ResultRow> rows;

    Player playerOf(const ResultRow& row) const
    {
        return {.name = names[row.name].toStdString(), .remote = row.remote, .id = ids[row.name]};
    }
};

/// One player's games of one kind on this computer. Imported games are left out, and quit ones from the trend.
struct GameStatistics {
    struct Point {
        Timestamp time;
        double value = 0;
    };

    int games = 0;
    /// As it is written.
    QString bestWord;
    int bestWordPoints = 0;
    /// Oldest first: percent of the target where a game has one, and otherwise points a round.
    std::vector<Point> trend;
    /// The overlap of the best word, which in Word Wrestle is the longest.
    int longestOverlap = 0;
    /// Points, and the sum of the targets, in the rounds whose target is known.
    qint64 earned = 0;
    qint64 possible = 0;
};

struct Statistics {
    struct Tally {
        int won = 0;
        int played = 0;
    };

    std::map<GameKind, GameStatistics> games;
    /// Games played to the end, by each kind of player among the opponents.
    std::map<PlayerKind, Tally> against;
};

} // namespace wordring
