#pragma once

#include "storage/database/sql_connection.h"
#include "storage/history.h"

namespace wordring {

// Each person has one row in `players`, and `seats` says where they sat. The name in that row overrides the one in a
// game's header, so renaming is one update, and reaches a game that is open in any window. A guest is never the same
// person as a local player. A seat without a name belongs to nobody, because its player or result was deleted.

/// The row with that person's id or, failing that, with their name; 0 if there is none.
qint64 findPlayer(SqlConnection& database, const Player& player);
/// Returns nothing if there is no such row.
std::optional<Player> readPlayer(SqlConnection& database, qint64 row);
/// Everyone who has played a game of their own at this computer.
std::vector<Player> readHousehold(SqlConnection& database);
/// Renames a player. If `to` has a different id, the two players are merged.
void renamePlayer(SqlConnection& database, PlayerId from, const Player& to);

/// Fills in the ids and current names of a game's human players. It reads a database of any version.
void readSeats(SqlConnection& database, GameNumber game, std::vector<Player>& players);
/// Gives each person the id under which they are stored, and adds those who are new. `game` is empty for a new game.
void enrolPlayers(SqlConnection& database, std::optional<GameNumber> game, std::vector<Player>& players);
/// The players must have been through enrolPlayers().
void writeSeats(SqlConnection& database, GameNumber game, const std::vector<Player>& players);

} // namespace wordring
