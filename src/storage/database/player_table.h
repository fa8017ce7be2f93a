#pragma once

#include "storage/database/sql_connection.h"
#include "storage/history.h"

namespace wordring {

// A person has one id in every game. The name that goes with the id overrides the one in a game's header, so renaming
// is one update, and reaches a game that is open in any window.

/// Gives each person's seat that has no player yet the player of that name, who is added if new.
void writeSeats(SqlConnection& database, GameNumber game, const std::vector<Player>& players);
/// Gives a game's people the names that they have now. It also reads a database of version 1.
void readSeatNames(SqlConnection& database, GameNumber game, std::vector<Player>& players);
void forgetSeats(SqlConnection& database, GameNumber game);
std::vector<std::string> readLocalPlayers(SqlConnection& database);

/// If `to` is in use, the two become one.
void renamePlayer(SqlConnection& database, const std::string& from, const std::string& to);

} // namespace wordring
