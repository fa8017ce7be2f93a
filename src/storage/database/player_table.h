#pragma once

#include "storage/database/sql_connection.h"
#include "storage/history.h"

namespace wordring {

// Each person has one row in `players`, and `seats` says where they sat. The name in that row overrides the one in a
// game's header, so renaming is one update, and reaches a game that is open in any window. A guest is never the same
// person as a member of the household. A seat without a name is nobody's: its player or result was deleted.

/// The row with that person's id or, failing that, with their name; 0 if there is none.
qint64 findPlayer(SqlConnection& database, const Player& player);
/// Empty if there is no such row.
std::optional<Player> readPlayer(SqlConnection& database, qint64 row);
/// Everyone who has played a game of their own at this computer.
std::vector<Player> readHousehold(SqlConnection& database);
/// If `to` has another id, the two become one.
void renamePlayer(SqlConnection& database, PlayerId from, const Player& to);

/// Gives a game's people their ids and present names. It reads a database of any version.
void readSeats(SqlConnection& database, GameNumber game, std::vector<Player>& players);
/// Gives each person the id under which they are stored, and adds those who are new. `game` is empty for a new game.
void enrolPlayers(SqlConnection& database, std::optional<GameNumber> game, std::vector<Player>& players);
/// The players must have been enrolled.
void writeSeats(SqlConnection& database, GameNumber game, const std::vector<Player>& players);

} // namespace wordring
