#pragma once

#include "storage/database/sql_connection.h"
#include "storage/history.h"

namespace wordring {

/// The category of this seat's result.
LeaderboardCategory categoryOf(const GameRecord& record, int seat);
/// Adds the category if it is new.
qint64 categoryIdFor(SqlConnection& database, LeaderboardCategory category);
/// A key is a JSON object of the game's settings, with "game", "against", "language", "list", "use" and
/// "daily".
/// A damaged value reads as a default.
LeaderboardCategory categoryFromKey(const QString& key, const std::string& listName);
/// By id.
std::map<qint64, LeaderboardCategory> readCategories(SqlConnection& database);

} // namespace wordring
