#pragma once

#include "storage/database/sql_connection.h"

#include <span>

namespace wordring {

/// The statements that turn one version of the database into the next.
using Migration = std::vector<const char*>;

/// Migration N makes version N + 1, so their count is the current version. A released one never changes.
std::span<const Migration> migrations();

/// 0 for an empty database. Throws if it is newer than `latest`, or isn't ours.
int checkedVersion(SqlConnection& database, std::size_t latest = migrations().size());

/// Brings the database at `path` to the last version in one transaction, after copying it to backupPath().
void migrate(SqlConnection& database, const QString& path, std::span<const Migration> steps = migrations());
QString backupPath(const QString& path, int version);

/// Throws unless every table and column of the current version is there.
void checkTables(SqlConnection& database);

} // namespace wordring
