#pragma once

#include "storage/database/sql_connection.h"

#include <memory>

namespace wordring {

QString databasePath(const QString& dataDir);

using OpenedDatabase = Result<std::unique_ptr<SqlConnection>, SqlFault>;

/// Changes no data and leaves no file behind, so it may be of an older version. Null if there is no database, or an
/// empty one.
OpenedDatabase openForReading(const QString& path);

/// Creates or migrates the database as needed. Every commit on this connection waits for the disk.
OpenedDatabase openForWriting(const QString& path, const QString& dataDir, std::chrono::milliseconds patience);

/// Copies the open database to `target`, which it replaces only once the copy is whole.
void copyDatabase(SqlConnection& database, const QString& target);

/// Finds the damage that SQLite takes for a new database: a file that has lost all its contents, or has gone.
SqlStatus checkNotEmptied(const QString& dataDir);
/// Finds the damage that SQLite takes for a read-only database. No connection of this process may have the file open.
SqlStatus checkWriteVersion(const QString& path);

/// How many damaged databases have been set aside in this folder. It tells a window that another has done so.
qsizetype setAsideCount(const QString& dataDir);

/// The paths of those whose games have yet to be recovered, as after a crash or with a full disk.
QStringList awaitingRecovery(const QString& dataDir);
void markRecovered(const QString& damagedPath);

/// Moves the database and its log to a new folder and returns its path there, unless the count is no longer
/// `knownCount`, in which case the database that is there now is not the damaged one.
Result<std::optional<QString>, SqlFault> setAside(const QString& dataDir, qsizetype knownCount);

} // namespace wordring
