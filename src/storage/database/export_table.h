#pragma once

#include "storage/database/sql_connection.h"
#include "storage/history.h"
#include "system/problem.h"

#include <functional>

namespace wordring {

// An ended game never changes but for its players' names, so its whole record is also kept as one line of JSON.
// Copying that line is several times quicker than reading the game and writing it out again.

void writeExport(SqlConnection& database, GameNumber game, const GameRecord& record);

QByteArray exportLine(const GameRecord& record);

/// Gives every game as one line of JSON, oldest first. Damaged games are skipped, and the first is the problem
/// returned.
Outcome<void> exportGames(SqlConnection& database, const std::function<void(GameNumber, const QByteArray&)>& write);

} // namespace wordring
