#include "storage/database/history_queries.h"

#include "storage/database/category_table.h"
#include "system/timestamps.h"

#include <QHash>

namespace wordring {
namespace {

void assignRanks(History& history)
{
    struct Ladder {
        int count = 0;
        const ResultRow* last = nullptr;
    };
    std::vector<Ladder> ladders(history.categories.size());
    for (ResultRow& row : history.rows) {
        if (!row.marks.ranked())
            continue;
        auto& [count, last] = ladders[row.category];
        ++count;
        row.rank = last && last->score == row.score ? last->rank : count;
        last = &row;
    }
    std::ranges::transform(ladders, std::back_inserter(history.rankedCounts), &Ladder::count);
}

/// The columns of the statistics query.
enum StatisticsColumn {
    CategoryId,
    EndedAt,
    Score,
    MarkBits,
    Won,
    Rounds,
    BestPoints,
    LongestOverlap,
    Earned,
    Possible,
    BestWord,
};

void countGame(GameStatistics& statistics, const SqlRows& row)
{
    ++statistics.games;
    statistics.earned += row.smallNumber(Earned);
    statistics.possible += row.smallNumber(Possible);
    statistics.longestOverlap = std::max(statistics.longestOverlap, row.smallNumber(LongestOverlap));
    if (const int points = row.smallNumber(BestPoints); points > statistics.bestWordPoints) {
        statistics.bestWordPoints = points;
        statistics.bestWord = row.text(BestWord);
    }
}

void addToTrend(GameStatistics& statistics, const SqlRows& row, bool contest)
{
    const bool byShare = row.number(Possible) > 0;
    const double amount = byShare ? 100.0 * row.smallNumber(Earned) : row.smallNumber(Score);
    if (const int outOf = row.smallNumber(byShare ? Possible : Rounds); outOf > 0 && (byShare || contest))
        statistics.trend.push_back({timestampFromMilliseconds(row.number(EndedAt)), amount / outOf});
}

void countContest(Statistics& statistics, const LeaderboardCategory& category, bool won)
{
    // These are shown as wins at the game in which players take turns.
    if (!rulesOf(category.kind()).facts().movesAreOpen)
        return;
    std::set<PlayerKind> kinds;
    std::ranges::transform(category.opposition, std::inserter(kinds, kinds.end()), playerKindOf);
    for (const PlayerKind kind : kinds) {
        ++statistics.against[kind].played;
        statistics.against[kind].won += won ? 1 : 0;
    }
}

} // namespace

History readHistory(SqlConnection& database)
{
    History history;
    QHash<qint64, int> categoryIndex;
    for (auto& [id, category] : readCategories(database)) {
        categoryIndex.insert(id, static_cast<int>(history.categories.size()));
        history.categories.push_back(std::move(category));
    }
    QHash<qint64, int> nameIndex;
    for (SqlRows names =
             database.query("SELECT id, name FROM players WHERE EXISTS (SELECT 1 FROM results WHERE player = id)");
         names.next();) {
        nameIndex.insert(names.number(0), static_cast<int>(history.names.size()));
        history.names.push_back(names.text(1));
    }
    // Most of the time goes on handing each value from SQLite through Qt, so nine columns travel as three.
    SqlRows rows =
        database.query("SELECT (ended_at << 14) | (marks << 6) | (seat << 1) | remote, (game << 32) | score, "
                       "(category << 42) | (player << 21) | min(ifnull(rival_score + 1, 0), 0x1fffff) "
                       "FROM results WHERE player IS NOT NULL ORDER BY score DESC, ended_at, game, seat");
    while (rows.next()) {
        const qint64 timeAndFlags = rows.number(0);
        const qint64 gameAndScore = rows.number(1);
        const qint64 categoryNameAndRival = rows.number(2);
        const auto rivalPlusOne = static_cast<int>(categoryNameAndRival & 0x1fffff);
        const ResultRow row{.game = GameNumber{gameAndScore >> 32},
                            .endedAt = timestampFromMilliseconds(timeAndFlags >> 14),
                            .category = categoryIndex.value(categoryNameAndRival >> 42, -1),
                            .name = nameIndex.value(categoryNameAndRival >> 21 & 0x1fffff, -1),
                            .score = static_cast<int>(gameAndScore & 0x7fffffff),
                            .rivalScore = rivalPlusOne > 0 ? std::optional(rivalPlusOne - 1) : std::nullopt,
                            .seat = static_cast<std::uint8_t>(timeAndFlags >> 1 & 31),
                            .marks = {static_cast<std::uint8_t>(timeAndFlags >> 6)},
                            .remote = (timeAndFlags & 1) != 0};
        if (row.category >= 0 && row.name >= 0)
            history.rows.push_back(row);
    }
    assignRanks(history);
    return history;
}

Statistics readStatistics(SqlConnection& database, const QString& name)
{
    const std::map<qint64, LeaderboardCategory> categories = readCategories(database);
    SqlRows row = database.query(
        "SELECT category, ended_at, score, marks, won, rounds, best_points, longest_overlap, earned, possible, "
        "best_word "
        "FROM results WHERE player = (SELECT id FROM players WHERE name = ?) AND NOT remote AND marks & ? = 0",
        {sqlText(name.toStdString()), int{Marks::bitOf(UnrankedReason::Imported)}});
    Statistics statistics;
    while (row.next()) {
        const auto category = categories.find(row.number(CategoryId));
        if (category == categories.end())
            continue;
        GameStatistics& games = statistics.games[category->second.kind()];
        countGame(games, row);
        if (!Marks{static_cast<std::uint8_t>(row.number(MarkBits))}.quit()) {
            addToTrend(games, row, !category->second.opposition.empty());
            countContest(statistics, category->second, row.number(Won) != 0);
        }
    }
    for (auto& [kind, games] : statistics.games)
        std::ranges::stable_sort(games.trend, {}, &GameStatistics::Point::time);
    return statistics;
}

std::vector<RatedGame> readRatedGames(SqlConnection& database, GameKind kind, const std::string& name)
{
    SqlRows rows = database.query(
        R"(SELECT other.level, own.score, other.score, own.rounds
           FROM results AS own JOIN games ON number = own.game
                JOIN results AS other ON other.game = own.game AND other.seat = 1 - own.seat
           WHERE own.player = (SELECT id FROM players WHERE name = ?) AND own.marks = 0 AND NOT own.remote
                 AND kind = ? AND NOT EXISTS (SELECT 1 FROM results WHERE game = own.game AND seat = 2)
           ORDER BY own.ended_at, own.game)",
        {sqlText(name), keyOf(kind)});
    std::vector<RatedGame> games;
    while (rows.next()) {
        if (const std::optional<Level> level = levelFromKey(rows.utf8(0)))
            games.push_back({*level, rows.smallNumber(1), rows.smallNumber(2), rows.smallNumber(3)});
    }
    return games;
}

} // namespace wordring
