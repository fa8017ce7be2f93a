#pragma once

#include "storage/database/sql_connection.h"

#include <QLockFile>

#include <functional>
#include <memory>

namespace wordring {

// There is one backup for each of the last three days on which somebody played.

/// Newest first.
QStringList backupFiles(const QString& dataDir);

/// Whether today's is missing, or old enough to be made again.
bool isBackupDue(const QString& dataDir);

/// Checks the database and copies it, on a connection of its own, which holds up no save. A damaged database is not
/// copied, and that is the fault returned.
SqlStatus makeBackup(const QString& dataDir);

/// No backup is made while this is held. It waits for one that is under way.
std::unique_ptr<QLockFile> lockBackups(const QString& dataDir);

/// Makes the same change in every backup. One that can't be changed is deleted, and it is a fault if it can't be.
SqlStatus amendBackups(const QString& dataDir, const std::function<void(SqlConnection&)>& change);

} // namespace wordring
