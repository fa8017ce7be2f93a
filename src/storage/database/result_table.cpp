#include "storage/database/result_table.h"

#include "lexicon/stored_letters.h"
#include "rules/game_rules.h"
#include "storage/database/category_table.h"
#include "system/timestamps.h"

namespace wordring {
namespace {

Marks marksOf(SqlConnection& database, GameNumber game, const GameRecord& record)
{
    Marks marks{record.ending == Ending::Quit ? Marks::quitBit : std::uint8_t{0}};
    for (const UnrankedReason reason : record.unranked)
        marks.bits |= Marks::bitOf(reason);
    // Two windows can each believe that theirs is the day's first try.
    if (!record.daily.empty() && marks.ranked() &&
        database.number(
            R"(SELECT 1 FROM games CROSS JOIN seats ON game = number WHERE kind = ? AND daily = ? AND number < ?
                           AND player IN (SELECT player FROM seats WHERE game = ?))",
            {keyOf(record.kind()), sqlText(record.daily), sqlNumber(game), sqlNumber(game)})) {
        marks.bits |= Marks::bitOf(UnrankedReason::Retry);
    }
    return marks;
}

} // namespace

void insertResults(SqlConnection& database, GameNumber game, const GameRecord& record)
{
    const std::vector<int> scores = record.scores();
    const Marks marks = marksOf(database, game, record);
    const qint64 endedAt = toMilliseconds(record.endedAt.value_or(currentTimestamp()));
    for (int seat = 0; seat < record.seats(); ++seat) {
        const Player& player = record.players[seat];
        const Feats feats = record.rules().feats(record, seat);
        const bool won = record.seats() > 1 && !marks.quit() && placeOf(seat, scores) == 1;
        database.run(
            "INSERT OR IGNORE INTO results (game, seat, player, category, level, ended_at, score, marks, remote, "
            "won, rounds, best_points, longest_overlap, earned, possible, best_word, rival_score) VALUES (?, ?, "
            "(SELECT player FROM seats WHERE game = ? AND seat = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {sqlNumber(game), seat, sqlNumber(game), seat,
             player.isHuman() ? categoryIdFor(database, categoryOf(record, seat)) : QVariant(),
             player.level ? sqlText(levelKey(*player.level)) : QVariant(), endedAt, scores[seat],
             marks.bits | (player.firstEntry > 0 ? Marks::bitOf(UnrankedReason::JoinedLate) : 0), player.remote, won,
             feats.rounds, feats.bestPoints, feats.longestOverlap, feats.earned, feats.possible,
             sqlText(utf8FromStored(feats.bestWord)), record.seats() > 1 ? rivalScore(seat, scores) : QVariant()});
    }
}

std::vector<int> readPersonalBests(SqlConnection& database, GameNumber game)
{
    SqlRows rows = database.query(
        R"(SELECT seat FROM results AS own WHERE game = ? AND marks = 0 AND NOT remote
           AND score > (SELECT score FROM results
                        WHERE category = own.category AND marks = 0 AND player = own.player AND NOT remote
                              AND (ended_at, game) < (own.ended_at, own.game)
                        ORDER BY score DESC LIMIT 1)
           ORDER BY seat)",
        {sqlNumber(game)});
    std::vector<int> seats;
    while (rows.next())
        seats.push_back(rows.smallNumber(0));
    return seats;
}

} // namespace wordring
