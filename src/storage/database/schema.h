#pragma once

#include "storage/database/sql_connection.h"

namespace wordring {

constexpr int databaseVersion = 2;

/// 0 for an empty database. Fails the connection if it is newer than ours, or isn't ours.
int checkedVersion(SqlConnection& database);
/// Brings the database at `path` to the current version in one transaction, after copying it to backupPath().
/// `dataDir` has the word lists that its games name.
void migrate(SqlConnection& database, const QString& path, const QString& dataDir);
QString backupPath(const QString& path, int version);
/// Fails the connection unless every table and column of the current version is there.
void checkTables(SqlConnection& database);

} // namespace wordring
