#include "storage/database/history_queries.h"

#include "storage/database/board_table.h"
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
    std::vector<Ladder> ladders(history.boards.size());
    for (ResultRow& row : history.rows) {
        if (!row.marks.ranked())
            continue;
        auto& [count, last] = ladders[row.board];
        ++count;
        row.rank = last && last->score == row.score ? last->rank : count;
        last = &row;
    }
}

/// The columns of the statistics query.
enum StatisticsColumn {
    BoardId,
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
    if (const int points = row.smallNumber(BestPoints); points > statistics.bestWordPoints) {
        statistics.bestWordPoints = points;
        statistics.bestWord = row.text(BestWord);
    }
}

void addToTrend(GameStatistics& statistics, const SqlRows& row, double amount, qint64 outOf)
{
    if (outOf > 0)
        statistics.trend.push_back({timestampFromMilliseconds(row.number(EndedAt)), amount / outOf});
}

void countContest(Statistics& statistics, const Board& board, bool won)
{
    for (const SeatKind kind : std::set(board.opposition.begin(), board.opposition.end())) {
        Statistics::Tally& tally = statistics.against[static_cast<std::size_t>(kind)];
        ++tally.played;
        tally.won += won ? 1 : 0;
    }
}

} // namespace

History readHistory(SqlConnection& database)
{
    History history;
    QHash<qint64, int> boardIndex;
    for (auto& [id, board] : readBoards(database)) {
        boardIndex.insert(id, static_cast<int>(history.boards.size()));
        history.boards.push_back(std::move(board));
    }
    QHash<qint64, int> nameIndex;
    for (SqlRows names = database.query("SELECT id, name FROM names"); names.next();) {
        nameIndex.insert(names.number(0), static_cast<int>(history.names.size()));
        history.names.push_back(names.text(1));
    }
    // Most of the time goes on handing each value from SQLite through Qt, so eight columns travel as three.
    SqlRows rows =
        database.query("SELECT (ended_at << 12) | (marks << 4) | (seat << 1) | remote, (game << 32) | score, "
                       "(board << 32) | name FROM results ORDER BY score DESC, ended_at, game, seat");
    while (rows.next()) {
        const qint64 timeAndFlags = rows.number(0);
        const qint64 gameAndScore = rows.number(1);
        const qint64 boardAndName = rows.number(2);
        const ResultRow row{.game = GameNumber{gameAndScore >> 32},
                            .endedAt = timestampFromMilliseconds(timeAndFlags >> 12),
                            .board = boardIndex.value(boardAndName >> 32, -1),
                            .name = nameIndex.value(boardAndName & 0xffffffff, -1),
                            .score = static_cast<int>(gameAndScore & 0x7fffffff),
                            .seat = static_cast<std::uint8_t>(timeAndFlags >> 1 & 7),
                            .marks = {static_cast<std::uint8_t>(timeAndFlags >> 4)},
                            .remote = (timeAndFlags & 1) != 0};
        if (row.board >= 0 && row.name >= 0)
            history.rows.push_back(row);
    }
    assignRanks(history);
    return history;
}

Statistics readStatistics(SqlConnection& database, const QString& name)
{
    const std::map<qint64, Board> boards = readBoards(database);
    SqlRows row = database.query(
        "SELECT board, ended_at, score, marks, won, rounds, best_points, longest_overlap, earned, possible, best_word "
        "FROM results WHERE name = (SELECT id FROM names WHERE name = ?) AND NOT remote AND marks & ? = 0",
        {sqlText(name.toStdString()), int{Marks::bitOf(UnrankedReason::Imported)}});
    Statistics statistics;
    double earned = 0;
    double possible = 0;
    while (row.next()) {
        const auto board = boards.find(row.number(BoardId));
        if (board == boards.end())
            continue;
        const bool completed = !Marks{static_cast<std::uint8_t>(row.number(MarkBits))}.quit();
        if (board->second.kind() == GameKind::Forger) {
            countGame(statistics.forger, row);
            earned += row.smallNumber(Earned);
            possible += row.smallNumber(Possible);
            if (completed)
                addToTrend(statistics.forger, row, 100.0 * row.smallNumber(Earned), row.number(Possible));
            continue;
        }
        countGame(statistics.wrestle, row);
        statistics.longestOverlap = std::max(statistics.longestOverlap, row.smallNumber(LongestOverlap));
        if (completed) {
            addToTrend(statistics.wrestle, row, row.smallNumber(Score), row.number(Rounds));
            countContest(statistics, board->second, row.number(Won) != 0);
        }
    }
    if (possible > 0)
        statistics.share = earned / possible;
    for (GameStatistics* games : {&statistics.forger, &statistics.wrestle})
        std::ranges::stable_sort(games->trend, {}, &GameStatistics::Point::time);
    return statistics;
}

} // namespace wordring
