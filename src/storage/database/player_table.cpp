#include "storage/database/player_table.h"

#include "records/json_field.h"
#include "storage/identity.h"

namespace wordring {
namespace {

QVariant sqlName(const Player& player)
{
    return sqlText(storedName(QString::fromStdString(player.name)).toStdString());
}

/// The row's first columns are name, guest and identity.
Player playerFromRow(const SqlRows& row)
{
    return {.name = shownName(row.text(0)).toStdString(), .remote = row.number(1) != 0, .id = idFromText(row.text(2))};
}

qint64 rowWithId(SqlConnection& database, PlayerId id)
{
    return database.number("SELECT id FROM players WHERE identity = ?", {idText(id)}).value_or(0);
}

const char* seatsQuery(qint64 version)
{
    if (version == 1)
        return "SELECT names.name, 0, '', seat FROM results JOIN names ON names.id = results.name WHERE game = ?";
    if (version == 2)
        return "SELECT name, 0, '', seat FROM seats JOIN players ON id = player WHERE game = ?";
    return "SELECT name, guest, identity, seat FROM seats JOIN players ON id = player WHERE game = ?";
}

} // namespace

qint64 findPlayer(SqlConnection& database, const Player& player)
{
    return database
        .number("SELECT id FROM players WHERE (identity = ? OR name = ?) AND guest = ? ORDER BY identity = ? DESC",
                {idText(player.id), sqlName(player), player.remote, idText(player.id)})
        .value_or(0);
}

std::optional<Player> readPlayer(SqlConnection& database, qint64 row)
{
    SqlRows rows = database.query("SELECT name, guest, identity FROM players WHERE id = ?", {row});
    return rows.next() ? std::optional(playerFromRow(rows)) : std::nullopt;
}

std::vector<Player> readHousehold(SqlConnection& database)
{
    SqlRows rows = database.query(R"(SELECT name, guest, identity FROM players WHERE NOT guest AND EXISTS
                                     (SELECT 1 FROM results WHERE player = id AND marks & ? = 0))",
                                  {int{Marks::bitOf(UnrankedReason::Imported)}});
    std::vector<Player> players;
    while (rows.next())
        players.push_back(playerFromRow(rows));
    return players;
}

void renamePlayer(SqlConnection& database, PlayerId from, const Player& to)
{
    const qint64 row = rowWithId(database, from);
    if (const qint64 other = rowWithId(database, to.id); row != 0 && other != 0 && other != row) {
        database.run("UPDATE seats SET player = ? WHERE player = ?", {other, row});
        database.run("UPDATE results SET player = ? WHERE player = ?", {other, row});
        database.run("DELETE FROM players WHERE id = ?", {row});
    } else {
        // A row that is right already is left alone, so that a backup isn't written to for nothing.
        database.run("UPDATE players SET name = ?, identity = ? WHERE id = ? AND (name, identity) != (?, ?)",
                     {sqlName(to), idText(to.id), row, sqlName(to), idText(to.id)});
    }
}

void readSeats(SqlConnection& database, GameNumber game, std::vector<Player>& players)
{
    const qint64 version = database.number("SELECT user_version FROM pragma_user_version").value_or(0);
    for (SqlRows rows = database.query(seatsQuery(version), {sqlNumber(game)}); rows.next();) {
        const qint64 seat = rows.number(3);
        if (seat < 0 || seat >= std::ssize(players) || codePointCount(rows.text(0)) > maxNameLength)
            continue;
        const Player stored = playerFromRow(rows);
        players[seat].name = stored.name;
        players[seat].id = version < 3 ? idOfName(stored.name, players[seat].remote) : stored.id;
    }
}

void enrolPlayers(SqlConnection& database, std::optional<GameNumber> game, std::vector<Player>& players)
{
    std::map<qint64, Player> seated;
    for (SqlRows rows = database.query(seatsQuery(3), {sqlNumber(game.value_or(GameNumber{}))}); rows.next();)
        seated[rows.number(3)] = playerFromRow(rows);
    for (int seat = 0; seat < std::ssize(players); ++seat) {
        Player& player = players[seat];
        // A guest whom the host has renamed has a new id, and is another player from then on.
        if (player.remote && player.id != PlayerId::None && seated.contains(seat) && seated[seat].id != player.id &&
            seated[seat].name != player.name) {
            database.run("DELETE FROM seats WHERE game = ? AND seat = ?",
                         {sqlNumber(game.value_or(GameNumber{})), seat});
            seated.erase(seat);
        }
        if (!player.isHuman() || player.name.empty()) {
            player.id = PlayerId::None;
        } else if (seated.contains(seat)) {
            player.id = seated[seat].id;
        } else if (const std::optional<Player> known = readPlayer(database, findPlayer(database, player))) {
            player.id = known->id;
        } else {
            if (player.id == PlayerId::None || rowWithId(database, player.id) != 0)
                player.id = newPlayerId();
            database.run("INSERT INTO players (name, guest, identity) VALUES (?, ?, ?)",
                         {sqlName(player), player.remote, idText(player.id)});
        }
    }
}

void writeSeats(SqlConnection& database, GameNumber game, const std::vector<Player>& players)
{
    for (int seat = 0; seat < std::ssize(players); ++seat) {
        if (players[seat].id == PlayerId::None)
            database.run("DELETE FROM seats WHERE game = ? AND seat = ?", {sqlNumber(game), seat});
        else
            database.run("INSERT OR IGNORE INTO seats SELECT ?, ?, id FROM players WHERE identity = ?",
                         {sqlNumber(game), seat, idText(players[seat].id)});
    }
}

} // namespace wordring
