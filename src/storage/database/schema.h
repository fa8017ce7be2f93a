#pragma once

#include "storage/database/sql_connection.h"

namespace wordring {

constexpr int databaseVersion = 3;

/// Returns the database's format version, or 0 if it is empty. It fails the connection if the database is from a newer
/// release or from another program.
int checkedVersion(SqlConnection& database);
/// Brings the database to the current version, within the caller's transaction. `dataDir` has the word lists that its
/// games name.
void migrate(SqlConnection& database, const QString& dataDir);
/// Fails the connection as damaged unless every table and column of that version is there.
void checkTables(SqlConnection& database, int version);

} // namespace wordring
