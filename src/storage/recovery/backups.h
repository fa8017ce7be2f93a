#pragma once

#include "storage/database/sql_connection.h"

#include <QLockFile>

#include <memory>

namespace wordring {

// There is a backup for each day on which somebody played, and one from before each migration. The three newest are
// kept. A backup is deleted or replaced only after a newer one has been written and checked.

/// Newest first.
QStringList backupFiles(const QString& dataDir);
/// Where the database at `path` is copied before it is migrated from that version.
QString migrationBackupPath(const QString& path, int version);
/// Fails the connection if no sound copy can be made.
void backUpBeforeMigration(SqlConnection& database, const QString& path, int version);

enum class BackupOccasion { DuringPlay, AtClose };

/// Whether today's backup is missing, or should be made again. A recent one is, at the close, if that is quick.
bool isBackupDue(const QString& dataDir, BackupOccasion occasion);
/// Makes today's backup if it is due, and then calls spreadEdits(). It uses connections of its own, so it can run on
/// another thread. If the database is damaged, it makes no copy and returns that fault.
SqlStatus makeBackup(const QString& dataDir, BackupOccasion occasion = BackupOccasion::DuringPlay);

/// While this is held, nobody else changes a backup or the file of edits. It waits for a backup that is under way.
std::unique_ptr<QLockFile> lockBackups(const QString& dataDir);
/// Applies the pending edits to the database, and to each backup or damaged file that can be changed now. They stay
/// pending until they have reached every copy. The caller must hold lockBackups().
void spreadEdits(const QString& dataDir);

} // namespace wordring
