#pragma once

#include "ai/rating.h"
#include "storage/database/sql_connection.h"
#include "storage/history.h"

namespace wordring {

/// Every result, ranked.
History readHistory(SqlConnection& database);

Statistics readStatistics(SqlConnection& database, const QString& name);

/// That name's ranked games of one kind against one AI, oldest first.
std::vector<RatedGame> readRatedGames(SqlConnection& database, GameKind kind, const std::string& name);

} // namespace wordring
