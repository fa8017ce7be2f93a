#pragma once

#include "storage/daily_status.h"
#include "storage/database/sql_connection.h"

namespace wordring {

/// The id of the game; empty if that player has not begun the challenge.
std::string firstDailyTry(SqlConnection& database, GameKind kind, QDate date, const std::string& name,
                          const std::string& language);
std::map<QDate, FinishedDay> finishedDays(SqlConnection& database, const std::string& name);

} // namespace wordring
