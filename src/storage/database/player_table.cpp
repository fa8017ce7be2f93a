#include "storage/database/player_table.h"

#include "records/json_field.h"

namespace wordring {
namespace {

std::optional<qint64> findPlayer(SqlConnection& database, const std::string& name)
{
    return database.number("SELECT id FROM players WHERE name = ?", {sqlText(name)});
}

} // namespace

void writeSeats(SqlConnection& database, GameNumber game, const std::vector<Player>& players)
{
    for (int seat = 0; seat < std::ssize(players); ++seat) {
        QVariantList place{sqlNumber(game), seat};
        const bool taken = database.number("SELECT 1 FROM seats WHERE game = ? AND seat = ?", place).has_value();
        if (taken && !players[seat].isHuman()) {
            database.run("DELETE FROM seats WHERE game = ? AND seat = ?", place);
        } else if (!taken && players[seat].isHuman()) {
            place << sqlText(players[seat].name);
            database.run("INSERT OR IGNORE INTO players (name) VALUES (?)", {place.last()});
            database.run("INSERT INTO seats SELECT ?, ?, id FROM players WHERE name = ?", place);
        }
    }
}

void readSeatNames(SqlConnection& database, GameNumber game, std::vector<Player>& players)
{
    SqlRows rows =
        database.query(database.number("SELECT user_version FROM pragma_user_version") == 1
                           ? "SELECT seat, names.name FROM results JOIN names ON names.id = results.name WHERE game = ?"
                           : "SELECT seat, name FROM seats JOIN players ON id = player WHERE game = ?",
                       {sqlNumber(game)});
    while (rows.next()) {
        const qint64 seat = rows.number(0);
        if (seat >= 0 && seat < std::ssize(players) && codePointCount(rows.text(1)) <= maxNameLength)
            players[seat].name = rows.utf8(1);
    }
}

void forgetSeats(SqlConnection& database, GameNumber game)
{
    database.run("DELETE FROM seats WHERE game = ?", {sqlNumber(game)});
}

void renamePlayer(SqlConnection& database, const std::string& from, const std::string& to)
{
    const auto oldId = findPlayer(database, from);
    if (!oldId || from == to)
        return;
    if (const auto newId = findPlayer(database, to)) {
        database.run("UPDATE seats SET player = ? WHERE player = ?", {*newId, *oldId});
        database.run("UPDATE results SET player = ? WHERE player = ?", {*newId, *oldId});
        database.run("DELETE FROM players WHERE id = ?", {*oldId});
    } else {
        database.run("UPDATE players SET name = ? WHERE id = ?", {sqlText(to), *oldId});
    }
}

std::vector<std::string> readLocalPlayers(SqlConnection& database)
{
    SqlRows rows = database.query(R"(SELECT name FROM players WHERE EXISTS
                                     (SELECT 1 FROM results WHERE player = id AND NOT remote AND marks & ? = 0))",
                                  {int{Marks::bitOf(UnrankedReason::Imported)}});
    std::vector<std::string> names;
    while (rows.next())
        names.push_back(rows.utf8(0));
    return names;
}

} // namespace wordring
