#pragma once

#include "storage/database/sql_connection.h"
#include "storage/game_store.h"

namespace wordring {

/// One row for each human in a game that is over.
void insertResults(SqlConnection& database, GameNumber game, const GameRecord& record);

std::vector<Standing> readStandings(SqlConnection& database, GameNumber game);

/// Gives a game's humans the names of their results, which are what a renaming changes.
void readResultNames(SqlConnection& database, GameNumber game, std::vector<Player>& players);
/// If `to` is in use, the two become one.
void renameInResults(SqlConnection& database, const std::string& from, const std::string& to);

} // namespace wordring
