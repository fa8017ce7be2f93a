#pragma once

#include "rules/record.h"

#include <QString>

namespace wordring {

/// A game's number in one database: far cheaper than its id when there are very many. Never used twice.
enum class GameNumber : qint64 {};

/// What results must share to be ranked together.
struct Board {
    /// A Wrestle board has a start word only if the players typed it.
    std::variant<ForgerSettings, WrestleSettings> settings;
    /// The other seats, sorted.
    std::vector<SeatKind> opposition;
    DictionaryRef dictionary;
    std::string daily;

    GameKind kind() const { return static_cast<GameKind>(settings.index()); }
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

/// One human's part in an ended game.
struct ResultRow {
    GameNumber game{};
    Timestamp endedAt;
    /// Indexes into the History's lists.
    int board = 0;
    int name = 0;
    int score = 0;
    /// On its board, counted from 1 and shared by equal scores; 0 if it doesn't rank.
    int rank = 0;
    std::uint8_t seat = 0;
    Marks marks;
    bool remote = false;
};

struct History {
    /// Only those that have a row.
    std::vector<Board> boards;
    std::vector<QString> names;
    /// Highest score first, and the earlier of equal scores.
    std::vector<ResultRow> rows;
};

/// One name's games of one kind on this computer. Imported games are left out, and quit ones from the trend.
struct GameStatistics {
    struct Point {
        Timestamp time;
        double value = 0;
    };

    int games = 0;
    QString bestWord;
    int bestWordPoints = 0;
    /// Oldest first. Forger: percent of the best possible score. Wrestle: points a turn.
    std::vector<Point> trend;
};

struct Statistics {
    struct Tally {
        int won = 0;
        int played = 0;
    };

    GameStatistics forger;
    GameStatistics wrestle;
    /// Wrestle games played to the end, by each SeatKind among the opponents.
    std::array<Tally, static_cast<std::size_t>(SeatKind::Expert) + 1> against;
    /// That of the best Wrestle word.
    int longestOverlap = 0;
    /// From 0 to 1, over the Forger rounds whose best score is known.
    std::optional<double> share;
};

} // namespace wordring
