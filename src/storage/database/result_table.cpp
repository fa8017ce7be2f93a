#include "storage/database/result_table.h"

#include "records/json_field.h"
#include "rules/keys.h"
#include "storage/database/board_table.h"
#include "system/timestamps.h"

namespace wordring {
namespace {

/// What the statistics need to know of one seat's game.
struct Feats {
    int rounds = 0;
    std::string bestWord;
    int bestPoints = 0;
    int longestOverlap = 0;
    int earned = 0;
    int possible = 0;

    void noteWord(const std::string& word, int points)
    {
        if (points > bestPoints) {
            bestWord = word;
            bestPoints = points;
        }
    }
};

Feats forgerFeats(const GameRecord& record)
{
    const auto& [settings, played] = record.forger();
    const bool stoppedAtWill = !settings.rounds || record.ending == Ending::Quit;
    Feats feats;
    for (const ForgerRound& round : played) {
        // The rack that was on the table when the player left is no missed chance.
        if (stoppedAtWill && &round == &played.back() && round.submissions.empty())
            break;
        ++feats.rounds;
        for (const Submission& submission : round.submissions)
            feats.noteWord(submission.word, submission.points());
        feats.earned += std::min(round.wordPoints(), round.best);
        feats.possible += round.best;
    }
    return feats;
}

Feats wrestleFeats(const Wrestle& position, int seat)
{
    Feats feats;
    for (const WrestleTurn& turn : position.turns()) {
        if (turn.seat != seat)
            continue;
        ++feats.rounds;
        feats.noteWord(turn.move.word, turn.points());
        feats.longestOverlap = std::max(feats.longestOverlap, turn.overlap);
    }
    return feats;
}

Marks marksOf(SqlConnection& database, GameNumber game, const GameRecord& record)
{
    Marks marks{record.ending == Ending::Quit ? Marks::quitBit : std::uint8_t{0}};
    for (const UnrankedReason reason : record.unranked)
        marks.bits |= Marks::bitOf(reason);
    // Two windows can each believe that theirs is the day's first try.
    if (!record.daily.empty() && marks.ranked() &&
        database.number("SELECT 1 FROM games WHERE kind = ? AND daily = ? AND number < ?",
                        {keyOf(record.kind()), sqlText(record.daily), static_cast<qint64>(game)})) {
        marks.bits |= Marks::bitOf(UnrankedReason::Retry);
    }
    return marks;
}

qint64 nameIdFor(SqlConnection& database, const std::string& name)
{
    if (const auto found = database.number("SELECT id FROM names WHERE name = ?", {sqlText(name)}))
        return *found;
    return database.insert("INSERT INTO names (name) VALUES (?)", {sqlText(name)});
}

} // namespace

void insertResults(SqlConnection& database, GameNumber game, const GameRecord& record)
{
    const std::vector<int> scores = record.scores();
    const Marks marks = marksOf(database, game, record);
    const qint64 endedAt = toMilliseconds(record.endedAt.value_or(currentTimestamp()));
    for (int seat = 0; seat < std::ssize(record.players); ++seat) {
        const Player& player = record.players[seat];
        if (!player.isHuman())
            continue;
        const bool solo = record.kind() == GameKind::Forger;
        const Feats feats = solo ? forgerFeats(record) : wrestleFeats(record.position(), seat);
        const bool won = !solo && !marks.quit() && placeOf(seat, scores) == 1;
        database.run("INSERT OR REPLACE INTO results (game, seat, board, name, ended_at, score, marks, remote, won, "
                     "rounds, best_points, longest_overlap, earned, possible, best_word) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {static_cast<qint64>(game), seat, boardIdFor(database, record, seat),
                      nameIdFor(database, player.name), endedAt, scores[seat], int{marks.bits}, player.remote, won,
                      feats.rounds, feats.bestPoints, feats.longestOverlap, feats.earned, feats.possible,
                      sqlText(feats.bestWord)});
    }
}

std::vector<Standing> readStandings(SqlConnection& database, GameNumber game)
{
    SqlRows rows = database.query(
        R"(SELECT seat,
                  1 + (SELECT count(*) FROM results WHERE board = own.board AND marks = 0 AND score > own.score),
                  score > (SELECT score FROM results
                           WHERE board = own.board AND marks = 0 AND name = own.name AND NOT remote
                                 AND (ended_at, game) < (own.ended_at, own.game)
                           ORDER BY score DESC LIMIT 1)
           FROM results AS own WHERE game = ? AND marks = 0 AND NOT remote ORDER BY seat)",
        {static_cast<qint64>(game)});
    std::vector<Standing> standings;
    while (rows.next())
        standings.push_back({rows.smallNumber(0), rows.smallNumber(1), rows.number(2) != 0});
    return standings;
}

void readResultNames(SqlConnection& database, GameNumber game, std::vector<Player>& players)
{
    SqlRows rows = database.query("SELECT seat, names.name FROM results JOIN names ON names.id = results.name "
                                  "WHERE game = ?",
                                  {static_cast<qint64>(game)});
    while (rows.next()) {
        const qint64 seat = rows.number(0);
        if (seat >= 0 && seat < std::ssize(players) && codePointCount(rows.text(1)) <= maxNameLength)
            players[seat].name = rows.utf8(1);
    }
}

void renameInResults(SqlConnection& database, const std::string& from, const std::string& to)
{
    const auto oldId = database.number("SELECT id FROM names WHERE name = ?", {sqlText(from)});
    if (!oldId || from == to)
        return;
    if (const auto newId = database.number("SELECT id FROM names WHERE name = ?", {sqlText(to)})) {
        database.run("UPDATE results SET name = ? WHERE name = ?", {*newId, *oldId});
        database.run("DELETE FROM names WHERE id = ?", {*oldId});
    } else {
        database.run("UPDATE names SET name = ? WHERE id = ?", {sqlText(to), *oldId});
    }
}

} // namespace wordring
