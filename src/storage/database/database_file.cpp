#include "storage/database/database_file.h"

#include "storage/database/schema.h"
#include "storage/recovery/backups.h"
#include "system/log.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QStorageInfo>
#include <QThread>
#include <QUuid>

#include <filesystem>

namespace wordring {
namespace {

struct DatabaseFile {
    Q_DECLARE_TR_FUNCTIONS(DatabaseFile)
};

/// The lock that a window holds while it creates or moves the database.
QString moveLockOf(const QString& path)
{
    return path + ".lock";
}

OpenedDatabase openToLookOnly(const QString& path, const QString& options)
{
    auto database = std::make_unique<SqlConnection>(path, options);
    database->run("PRAGMA query_only = ON");
    const int version = checkedVersion(*database);
    if (!database->status())
        return database->status().error();
    return version == 0 ? nullptr : std::move(database);
}

bool isOnLocalVolume(const QString& path)
{
    const QStorageInfo volume(QFileInfo(path).absolutePath());
    return isLocalVolume(volume.fileSystemType(), volume.device());
}

/// Changing the journal mode needs exclusive access, and SQLite doesn't wait for it. This retries, in case two windows
/// start at once.
void chooseJournal(SqlConnection& database, bool local, std::chrono::milliseconds patience)
{
    for (const QDeadlineTimer deadline(patience); database.status(); QThread::msleep(5)) {
        // With an exclusive lock, SQLite can read a leftover write-ahead log without using shared memory.
        if (!local)
            database.run("PRAGMA locking_mode = EXCLUSIVE");
        checkedVersion(database);
        database.run(local ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE");
        database.run("PRAGMA locking_mode = NORMAL");
        if (database.status() || database.status().error().kind != SqlFault::Kind::Busy || deadline.hasExpired())
            return;
        std::ignore = database.recover();
    }
}

/// Creates the database with its first page already written. SQLite would start with an empty file, which another
/// window could mistake for damage.
SqlStatus createBlank(const QString& path)
{
    const QString blank = path + '.' + QUuid::createUuid().toString(QUuid::Id128);
    SqlStatus status;
    {
        SqlConnection database(blank, "mode=rwc");
        // Writing any field of the header gives the file its first page.
        database.run("PRAGMA user_version = 0");
        status = database.status();
    }
    // If two windows both create the database, the second must not replace the first one's file. Qt's rename checks for
    // the target and renames in two steps, so it needs this lock.
    const auto lock = takeLock(moveLockOf(path), std::chrono::seconds(2));
    if (QFile file(blank); !status || !file.rename(path)) {
        if (status && !QFileInfo::exists(path))
            status = SqlFault{SqlFault::Kind::Unavailable, file.errorString()};
        file.remove();
    }
    return status;
}

QString recoveryMarker(const QString& damagedPath)
{
    return QFileInfo(damagedPath).dir().filePath("not-yet-recovered");
}

/// Moves all of the files or none, and gives other windows a moment to close them.
bool moveWithLogs(const QString& from, const QString& to)
{
    const QDeadlineTimer deadline(std::chrono::seconds(2));
    QStringList moved;
    // The log is moved first, because the new database would discard a log that was left behind.
    for (const char* suffix : {"-wal", "-shm", "-journal", ""}) {
        std::error_code refusal;
        // Qt's rename would copy a file that it can't move.
        const auto move = [&] {
            std::filesystem::rename((from + suffix).toStdU16String(), (to + suffix).toStdU16String(), refusal);
        };
        for (move(); refusal && QFileInfo::exists(from + suffix); move()) {
            if (deadline.hasExpired()) {
                for (const QString& earlier : moved)
                    QFile::rename(to + earlier, from + earlier);
                return false;
            }
            QThread::msleep(20);
        }
        moved << suffix;
    }
    return true;
}

} // namespace

QString databasePath(const QString& dataDir)
{
    return QDir(dataDir).filePath("games.sqlite");
}

std::unique_ptr<QLockFile> takeLock(const QString& path, std::chrono::milliseconds patience)
{
    // Qt removes an old lock file only if no living process holds the system's lock on it. A short age is therefore
    // safe, and frees a file that a kill left empty or whose process id has been used again.
    constexpr std::chrono::milliseconds staleAge{200};
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(staleAge);
    const QDeadlineTimer deadline(patience);
    while (!lock->tryLock(staleAge) && lock->error() == QLockFile::LockFailedError && !deadline.hasExpired()) {
        // Qt guards that removal with a second lock, which a kill can leave too. Taking it here clears it. If it can't
        // even be written, as on a full disk, waiting is no use.
        QLockFile guard(path + ".rmlock");
        guard.setStaleLockTime(staleAge);
        if (!guard.tryLock(0) && guard.error() != QLockFile::LockFailedError)
            break;
    }
    return lock;
}

bool isLocalVolume(const QByteArray& type, const QByteArray& device)
{
    // Windows gives a network drive the type of the disk behind it, and a device such as \\server\share.
    if (device.startsWith(R"(\\)") && !device.startsWith(R"(\\?\Volume)"))
        return false;
    return QByteArray("apfs bcachefs btrfs ecryptfs exfat ext2 ext3 ext4 f2fs fat32 fuseblk hfs jfs ntfs ntfs3 overlay "
                      "refs tmpfs ufs vfat xfs zfs")
        .split(' ')
        .contains(type.toLower());
}

OpenedDatabase openForReading(const QString& path)
{
    if (!QFileInfo::exists(path))
        return {nullptr};
    // A write-ahead log means that a window is open or has crashed, so it is read and left as it is. If there is none,
    // SQLite creates one even to read, and only a writable connection removes it afterwards.
    if (const bool hasLog = QFileInfo::exists(path + "-wal"); hasLog || QFileInfo(path).isWritable()) {
        OpenedDatabase opened = openToLookOnly(path, hasLog ? "mode=ro" : "mode=rw");
        if (opened || opened.error().kind != SqlFault::Kind::Unavailable)
            return opened;
    }
    // The log's index file can't be written here, so SQLite builds the index in memory, or ignores the log if it is
    // empty.
    return openToLookOnly(path, QFileInfo(path + "-wal").size() > 0 ? "mode=ro&readonly_shm=1" : "mode=ro&immutable=1");
}

OpenedDatabase openForWriting(const QString& path, const QString& dataDir, std::chrono::milliseconds patience)
{
    // A writer folds the log into the file as it closes, so a newer database must be refused before one opens.
    if (QFileInfo::exists(path + "-wal") && !QFileInfo::exists(path + "-journal")) {
        if (const OpenedDatabase looked = openForReading(path); !looked)
            return looked.error();
    }
    const QFileInfo file(path);
    if (!QDir().mkpath(file.absolutePath()))
        return SqlFault{SqlFault::Kind::Unavailable, DatabaseFile::tr("its folder can't be created")};
    // SQLite would fall back to reading, and leave read-only logs behind that block later writes.
    if (file.exists() && !file.isWritable())
        return SqlFault{SqlFault::Kind::Unavailable, DatabaseFile::tr("the file is read-only")};

    if (const SqlStatus created = file.exists() ? SqlStatus() : createBlank(path); !created)
        return created.error();

    auto database = std::make_unique<SqlConnection>(path, "mode=rw");
    database->setPatience(patience);
    chooseJournal(*database, isOnLocalVolume(path), patience);
    // Unlike FULL, this also waits for the deletion of a rollback journal, which is what commits in that mode.
    database->run("PRAGMA synchronous = EXTRA");
    database->run("PRAGMA fullfsync = ON");
    if (const int version = checkedVersion(*database); version != databaseVersion) {
        if (version > 0)
            backUpBeforeMigration(*database, path, version);
        SqlTransaction transaction(*database, SqlTransaction::Mode::Write);
        migrate(*database, dataDir);
        if (transaction.commit())
            qCInfo(logStorage) << "Migrated" << path << "from version" << version;
    }
    checkTables(*database, databaseVersion);
    if (!database->status())
        return database->status().error();
    return database;
}

bool emptyLog(SqlConnection& database)
{
    return database.number("PRAGMA wal_checkpoint(TRUNCATE)") == 0;
}

SqlStatus checkNotEmptied(const QString& dataDir)
{
    constexpr qint64 blankSize = 4096;
    const QString path = databasePath(dataDir);
    // Another window may be creating or replacing the file. Read in this order, none of its steps looks like a loss.
    const bool startingAnew = !awaitingRecovery(dataDir).isEmpty();
    const bool hasBackups = !backupFiles(dataDir).isEmpty();
    const bool hasLog = QFileInfo(path + "-wal").size() > 0;
    const QFileInfo file(path);
    if (!file.exists() && (hasLog || (hasBackups && !startingAnew)))
        return SqlFault{SqlFault::Kind::Damaged, DatabaseFile::tr("the file is missing")};
    if (file.isFile() && (file.size() == 0 || (file.size() <= blankSize && !hasLog && hasBackups && !startingAnew)))
        return SqlFault{SqlFault::Kind::Damaged, DatabaseFile::tr("the file has become empty")};
    return {};
}

SqlStatus checkWriteVersion(const QString& path)
{
    constexpr qint64 offset = 18;
    constexpr quint8 highest = 2;
    QFile file(path);
    if (char version = 0; file.open(QIODevice::ReadOnly) && file.seek(offset) && file.getChar(&version) &&
                          static_cast<quint8>(version) > highest)
        return SqlFault{SqlFault::Kind::Damaged, DatabaseFile::tr("its header is not valid")};
    return {};
}

QStringList awaitingRecovery(const QString& dataDir)
{
    QStringList paths;
    for (const QFileInfo& folder :
         QDir(dataDir + "/damaged").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
        if (const QString path = databasePath(folder.filePath()); QFileInfo::exists(recoveryMarker(path)))
            paths << path;
    }
    return paths;
}

void markRecovered(const QString& damagedPath)
{
    QFile::remove(recoveryMarker(damagedPath));
}

qsizetype setAsideCount(const QString& dataDir)
{
    return QDir(dataDir + "/damaged").entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted).size();
}

bool isBeingMoved(const QString& dataDir)
{
    return QFileInfo::exists(moveLockOf(databasePath(dataDir)));
}

void waitWhileBeingMoved(const QString& dataDir)
{
    if (isBeingMoved(dataDir))
        takeLock(moveLockOf(databasePath(dataDir)), std::chrono::seconds(3));
}

Result<std::optional<QString>, SqlFault> setAside(const QString& dataDir, qsizetype knownCount)
{
    const SqlFault stuck{SqlFault::Kind::Unavailable, DatabaseFile::tr("it is damaged and can't be moved aside")};
    const QString path = databasePath(dataDir);
    const auto lock = takeLock(moveLockOf(path), std::chrono::seconds(2));
    if (!lock->isLocked())
        return stuck;
    if (setAsideCount(dataDir) != knownCount)
        return std::optional<QString>();

    const QString stem = dataDir + "/damaged/" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-");
    qsizetype number = knownCount + 1;
    while (QFileInfo::exists(stem + QString::number(number)))
        ++number;
    const QString folder = stem + QString::number(number);
    const QString target = databasePath(folder);
    QDir disk;
    disk.mkpath(folder);
    if (!QFile(recoveryMarker(target)).open(QIODevice::WriteOnly)) {
        disk.rmdir(folder);
        return stuck;
    }
    if (!moveWithLogs(path, target)) {
        markRecovered(target);
        disk.rmdir(folder);
        return stuck;
    }
    return std::optional(target);
}

} // namespace wordring
