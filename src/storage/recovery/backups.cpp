#include "storage/recovery/backups.h"

#include "storage/database/database_file.h"
#include "storage/database/schema.h"
#include "storage/identity.h"
#include "storage/recovery/edits.h"
#include "storage/recovery/salvage.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

#include <filesystem>

namespace wordring {
namespace {

struct Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

constexpr qsizetype keptBackups = 3;
constexpr qint64 secondsBetweenBackups = 15 * 60;
/// About 10,000 games. A larger copy would hold up the exit.
constexpr qint64 quickBackupBytes = 24 << 20;
constexpr std::chrono::seconds longestBackup{35};
/// How long to wait for a file that is busy. The work can be done another time.
constexpr std::chrono::milliseconds briefly{100};

QDir backupFolder(const QString& dataDir)
{
    return {dataDir + "/backups"};
}

QString todaysBackup(const QString& dataDir)
{
    return backupFolder(dataDir).filePath("games-" + QDate::currentDate().toString(Qt::ISODate) + ".sqlite");
}

void checkPages(SqlConnection& database)
{
    if (database.number("SELECT quick_check = 'ok' FROM pragma_quick_check") == 0)
        database.fail({SqlFault::Kind::Damaged, Backups::tr("a check found a bad page")});
}

/// Checks the database and its copy before the copy replaces `target`.
void copyChecked(SqlConnection& database, const QString& target)
{
    checkPages(database);
    const QString partial = target + ".partial";
    QFile::remove(partial);
    database.run("VACUUM INTO ?", {partial});
    if (database.status()) {
        SqlConnection copy(partial, "mode=ro");
        checkPages(copy);
        if (!copy.status())
            database.fail({SqlFault::Kind::Unavailable, copy.status().error().cause});
    }
    // Unlike QFile::rename(), this replaces the target in one step.
    std::error_code error;
    if (database.status())
        std::filesystem::rename(partial.toStdU16String(), target.toStdU16String(), error);
    if (error)
        database.fail({SqlFault::Kind::Unavailable, QString::fromStdString(error.message())});
    QFile::remove(partial);
}

SqlStatus makeTodaysBackup(const QString& dataDir)
{
    const QString target = todaysBackup(dataDir);
    SqlConnection database(databasePath(dataDir), "mode=rw");
    database.setPatience(briefly);
    if (checkedVersion(database) != databaseVersion)
        return database.status();
    backupFolder(dataDir).mkpath(".");
    copyChecked(database, target);
    if (!database.status())
        return database.status();
    // The log is emptied now. If it were lost later, the database would be older than its backup, and the next backup
    // would drop the missing games.
    emptyLog(database);
    // Today's backup is always kept, although its name doesn't sort as the newest if the clock has been set back.
    QStringList older = backupFiles(dataDir);
    older.removeAll(target);
    for (const QString& path : older.mid(keptBackups - 1))
        QFile::remove(path);
    return {};
}

/// Returns whether the file now has all the edits that it needs.
bool applyToFile(const Edits& edits, const QString& path, const QString& dataDir)
{
    SqlConnection database(path, "mode=rw");
    database.setPatience(briefly);
    SqlTransaction transaction(database, SqlTransaction::Mode::Write);
    // A backup of an older version is the way back from a faulty migration, so it is migrated only if something must be
    // deleted from it. Renamings can wait, because they stay in the edits file and a recovery applies them.
    if (checkedVersion(database) == databaseVersion || edits.deletesFrom(database)) {
        migrate(database, dataDir);
        edits.applyTo(database);
    }
    return transaction.commit() && emptyLog(database);
}

} // namespace

QStringList backupFiles(const QString& dataDir)
{
    std::map<QString, QString> byDay;
    for (const QFileInfo& file : backupFolder(dataDir).entryInfoList({"games-*.sqlite"}, QDir::Files))
        byDay[file.fileName()] = file.filePath();
    for (int version = 1; version < databaseVersion; ++version) {
        // A backup of version 1 always sorts as the oldest, even if copying the folder has changed the file's time.
        const QFileInfo file(migrationBackupPath(databasePath(dataDir), version));
        if (file.isFile())
            byDay[version == 1 ? ""
                               : "games-" + file.lastModified().date().toString(Qt::ISODate) + '-' + file.fileName()] =
                file.filePath();
    }
    QStringList paths;
    for (const auto& [day, path] : byDay)
        paths.prepend(path);
    return paths;
}

QString migrationBackupPath(const QString& path, int version)
{
    return path + ".v" + QString::number(version) + ".backup";
}

void backUpBeforeMigration(SqlConnection& database, const QString& path, int version)
{
    checkTables(database, version);
    // Two windows may both be about to migrate.
    const QString target = migrationBackupPath(path, version);
    const auto lock = takeLock(target + ".lock", longestBackup);
    if (checkedVersion(database) == version)
        copyChecked(database, target);
}

bool isBackupDue(const QString& dataDir, BackupOccasion occasion)
{
    const QFileInfo file(todaysBackup(dataDir));
    return !file.exists() || (occasion == BackupOccasion::AtClose && file.size() <= quickBackupBytes) ||
           std::abs(file.lastModified().secsTo(QDateTime::currentDateTime())) >= secondsBetweenBackups;
}

SqlStatus makeBackup(const QString& dataDir, BackupOccasion occasion)
{
    const auto lock = lockBackups(dataDir);
    if (!lock->isLocked())
        return {};
    const bool wanted = isBackupDue(dataDir, occasion) && awaitingRecovery(dataDir).isEmpty();
    SqlStatus status = wanted ? makeTodaysBackup(dataDir) : SqlStatus();
    if (status || status.error().kind != SqlFault::Kind::Damaged)
        spreadEdits(dataDir);
    return status;
}

std::unique_ptr<QLockFile> lockBackups(const QString& dataDir)
{
    auto lock = takeLock(dataDir + "/backups.lock", longestBackup);
    if (!lock->isLocked())
        return lock;
    // A killed process may have left a partial copy, which would keep games that the player deletes later.
    QDir folder = backupFolder(dataDir);
    for (const QString& name : folder.entryList({"*.partial*"}, QDir::Files))
        folder.remove(name);
    return lock;
}

void spreadEdits(const QString& dataDir)
{
    Edits edits = Edits::read(dataDir);
    if (!edits.pending)
        return;
    bool reachedAll = applyToFile(edits, databasePath(dataDir), dataDir) && awaitingRecovery(dataDir).isEmpty();
    for (const QFileInfo& folder : QDir(dataDir + "/damaged").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        reachedAll = reachedAll && wipeDeletedGames(databasePath(folder.filePath()), dataDir);
    for (const QString& path : backupFiles(dataDir)) {
        const QDateTime made = QFileInfo(path).lastModified();
        if (!applyToFile(edits, path, dataDir))
            reachedAll = false;
        // The modification time is restored, because it tells how old the backup's games are.
        if (QFile file(path); QFileInfo(path).lastModified() != made && file.open(QIODevice::ReadWrite))
            file.setFileTime(made, QFileDevice::FileModificationTime);
    }
    if (!reachedAll)
        return;
    // A game's header keeps the names that it was played under, so a renaming is needed as long as its player has
    // games.
    SqlConnection database(databasePath(dataDir), "mode=rw");
    std::erase_if(edits.renamed, [&](const auto& entry) {
        return !database.number("SELECT 1 FROM players WHERE identity = ?", {idText(entry.second.id)});
    });
    if (database.status())
        std::ignore = Edits{.renamed = edits.renamed}.write(dataDir);
}

} // namespace wordring
