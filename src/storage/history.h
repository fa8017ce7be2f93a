#pragma once

#include "ai/rating.h"
#include "rules/keys.h"
#include "rules/record.h"
#include <QDate>
#include <QString>
#include <algorithm>
#include <map>
#include <set>

namespace wordring {

/// Identifies a game within one database, far more cheaply than its text id. A number is never reused.
enum class GameNumber : qint64 {};

/// Results are ranked against each other only if they agree in all of these fields.
struct LeaderboardCategory {
    /// The settings, as GameRules::chosenSettings() gives them.
    Play settings;
    /// The AI levels of the other seats, sorted. A human opponent has an empty entry.
    std::vector<std::optional<Level>> opposition;
    /// A built-in dictionary has no id here, so its categories carry on from one edition to the next.
    DictionaryRef dictionary;
    std::string daily;

    GameKind kind() const { return kindOf(settings); }
};

/// The reasons why a result isn't ranked. The bits are stored in the database, so their values must not change.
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
    /// These two are indexes into History::categories and History::names.
    int category = 0;
    int name = 0;
    int score = 0;
    /// The best of the other seats' scores. It is empty in a game played alone, or if a damaged record has lost it.
    std::optional<int> rivalScore;
    /// The result's place in its category, counted from 1 and shared by equal scores. It is 0 if the result isn't
    /// ranked.
    int rank = 0;
    std::uint8_t seat = 0;
    /// Where it finished in its own game, and among how many. Both are 0 in a game of one or two seats.
    std::uint8_t place = 0;
    std::uint8_t seats = 0;
    Marks marks;
    bool remote = false;
};

struct History {
    /// Only the categories that have a row are listed.
    std::vector<LeaderboardCategory> categories;
    /// For each category, how many of its rows rank.
    std::vector<int> rankedCounts;
    /// These two lists have one item for each person who has a row. Names can repeat, because a guest may have the same
    /// name as a local player.
    std::vector<QString> names;
    std::vector<PlayerId> ids;
    /// The rows are sorted by score, highest first. Of equal scores, the earlier comes first.
    std::vector<ResultRow> rows;

    Player playerOf(const ResultRow& row) const
    {
        return {.name = names[row.name].toStdString(), .remote = row.remote, .id = ids[row.name]};
    }
};

/// The statistics of one player's games of one kind on this computer. Imported games are left out, and games that were
/// quit are left out of the trend.
struct GameStatistics {
    struct Point {
        Timestamp time;
        double value = 0;
    };

    int games = 0;
    /// The best word, in the spelling that players see.
    QString bestWord;
    int bestWordPoints = 0;
    /// The points are sorted oldest first. Each is a game's percentage of its target, up to 100, or, in a game that has
    /// no targets, its points per round.
    std::vector<Point> trend;
    /// The overlap of the best word, which in Word Wrestle is the longest.
    int longestOverlap = 0;
    /// The points earned and the sum of the targets, over the rounds whose target is known. A game earns at most its
    /// target here.
    qint64 earned = 0;
    qint64 possible = 0;
};

struct Statistics {
    struct Tally {
        int won = 0;
        int played = 0;
    };

    std::map<GameKind, GameStatistics> games;
    /// Ranked games and those that were forfeited, tallied for each kind of opponent that took part.
    std::map<PlayerKind, Tally> against;
    /// The games that count for either rating, oldest first.
    std::vector<RatedGame> rated;
};

/// A day on which a player has finished a challenge.
struct FinishedDay {
    std::set<GameKind> games;
    /// Whether a challenge was played on the day itself. Only such days count towards a streak.
    bool onTime = false;
};

/// The state of one player's daily challenges on a given day.
struct DailyStatus {
    /// The first try at each of that day's challenges in one word language, finished or not.
    std::map<GameKind, GameRecord> firstTries;
    /// The days on which the player has finished a challenge, in any word language.
    std::map<QDate, FinishedDay> days;

    /// Returns null if that challenge has not been begun.
    const GameRecord* firstTry(GameKind kind) const
    {
        return firstTries.contains(kind) ? &firstTries.at(kind) : nullptr;
    }
    bool isDone(GameKind kind) const { return firstTries.contains(kind) && firstTries.at(kind).isOver(); }

    /// The first of that day's challenges that isn't done.
    std::optional<GameKind> nextOpen() const
    {
        for (const GameKind kind : valuesOf<GameKind>()) {
            if (!isDone(kind))
                return kind;
        }
        return std::nullopt;
    }

    /// Days in a row with a challenge finished on time, up to `today` or the day before.
    int streak(QDate today) const
    {
        const auto counts = [this](QDate day) { return days.contains(day) && days.at(day).onTime; };
        int length = 0;
        for (QDate day = counts(today) ? today : today.addDays(-1); counts(day); day = day.addDays(-1))
            ++length;
        return length;
    }
};

} // namespace wordring
