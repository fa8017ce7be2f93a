#pragma once

#include "storage/database/sql_connection.h"
#include "storage/game_store.h"

namespace wordring {

/// One row for each seat of a game that is over, unless it has one. Its seats must have been written.
void insertResults(SqlConnection& database, GameNumber game, const GameRecord& record);

std::vector<int> readPersonalBests(SqlConnection& database, GameNumber game);

} // namespace wordring
