#pragma once

#include "storage/database/sql_connection.h"

#include <QLockFile>

#include <memory>

namespace wordring {

QString databasePath(const QString& dataDir);

/// Whether a file system is known to be local. SQLite's write-ahead log needs shared memory, so it is not safe on a
/// network drive. `device` is the name under which the volume is mounted.
bool isLocalVolume(const QByteArray& type, const QByteArray& device);

/// Waits up to `patience` for a lock that all windows share. The caller must check isLocked() on the result.
std::unique_ptr<QLockFile> takeLock(const QString& path, std::chrono::milliseconds patience);

using OpenedDatabase = Result<std::unique_ptr<SqlConnection>, SqlFault>;

/// Opens the database without changing any data or leaving any file behind. It isn't migrated, so it may be of an older
/// version. The connection is null if the database is missing or empty.
OpenedDatabase openForReading(const QString& path);

/// Creates or migrates the database as needed. Every commit on this connection waits for the disk.
OpenedDatabase openForWriting(const QString& path, const QString& dataDir, std::chrono::milliseconds patience);

/// Checkpoints the write-ahead log into the main file, so that losing the log loses nothing. Returns false if a reader
/// prevents that.
bool emptyLog(SqlConnection& database);

/// Reports damage if the file has been emptied or has gone missing. SQLite would mistake that for a new database.
SqlStatus checkNotEmptied(const QString& dataDir);
/// Reports damage if the header's write version is invalid. SQLite would mistake that for a read-only database. No
/// connection of this process may have the file open.
SqlStatus checkWriteVersion(const QString& path);

/// Counts the damaged databases that have been set aside in this folder. A change in the count tells a window that
/// another window has replaced the database.
qsizetype setAsideCount(const QString& dataDir);

/// The paths of the damaged databases whose games have yet to be recovered, as after a crash or with a full disk.
QStringList awaitingRecovery(const QString& dataDir);
void markRecovered(const QString& damagedPath);

/// Whether a window is about to move the database. Windows refuses that until every other window has closed the file.
bool isBeingMoved(const QString& dataDir);
void waitWhileBeingMoved(const QString& dataDir);

/// Moves the database and its log to a new folder, and returns its path there. If setAsideCount() is no longer
/// `knownCount`, another window has already replaced the damaged file, and nothing is moved.
Result<std::optional<QString>, SqlFault> setAside(const QString& dataDir, qsizetype knownCount);

} // namespace wordring
