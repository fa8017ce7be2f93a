#pragma once

#include "storage/database/sql_connection.h"

#include <QLockFile>

#include <memory>

namespace wordring {

QString databasePath(const QString& dataDir);

/// SQLite's write-ahead log needs memory that all its users share, which computers on a network don't have. This is
/// true only for file systems that are known to be local. `device` is the name under which the volume is mounted.
bool isLocalVolume(const QByteArray& type, const QByteArray& device);

/// Waits that long for a lock that all windows share. Ask the result whether it is locked.
std::unique_ptr<QLockFile> takeLock(const QString& path, std::chrono::milliseconds patience);

using OpenedDatabase = Result<std::unique_ptr<SqlConnection>, SqlFault>;

/// Changes no data and leaves no file behind. The database isn't migrated, so it may be of an older version. Null if
/// there is none, or an empty one.
OpenedDatabase openForReading(const QString& path);

/// Creates or migrates the database as needed. Every commit on this connection waits for the disk.
OpenedDatabase openForWriting(const QString& path, const QString& dataDir, std::chrono::milliseconds patience);

/// Moves what is in the log into the file itself, so that losing the log loses nothing. False if a reader prevents it.
bool emptyLog(SqlConnection& database);

/// Finds the damage that SQLite takes for a new database: a file that has lost all its contents, or has gone.
SqlStatus checkNotEmptied(const QString& dataDir);
/// Finds the damage that SQLite takes for a read-only database. No connection of this process may have the file open.
SqlStatus checkWriteVersion(const QString& path);

/// How many damaged databases have been set aside in this folder. It tells a window that another has done so.
qsizetype setAsideCount(const QString& dataDir);

/// The paths of the damaged databases whose games have yet to be recovered, as after a crash or with a full disk.
QStringList awaitingRecovery(const QString& dataDir);
void markRecovered(const QString& damagedPath);

/// Moves the database and its log to a new folder, and returns its path there. If setAsideCount() is no longer
/// `knownCount`, another window has already replaced the damaged file, and nothing is moved.
Result<std::optional<QString>, SqlFault> setAside(const QString& dataDir, qsizetype knownCount);

} // namespace wordring
