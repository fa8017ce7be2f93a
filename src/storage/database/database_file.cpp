#include "storage/database/database_file.h"

#include "storage/database/schema.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QThread>

namespace wordring {
namespace {

struct DatabaseFile {
    Q_DECLARE_TR_FUNCTIONS(DatabaseFile)
};

std::unique_ptr<SqlConnection> openToLookOnly(const QString& path, const QString& options)
{
    auto database = std::make_unique<SqlConnection>(path, options);
    database->run("PRAGMA query_only = ON");
    if (checkedVersion(*database) == 0)
        return nullptr;
    return database;
}

/// The switch needs the file to itself, and SQLite doesn't wait for that, so two first launches could collide.
void useWriteAheadLog(SqlConnection& database, std::chrono::milliseconds patience)
{
    for (const QDeadlineTimer deadline(patience);; QThread::msleep(5)) {
        try {
            return database.run("PRAGMA journal_mode = WAL");
        } catch (const SqlFault& fault) {
            if (fault.kind != SqlFault::Kind::Busy || deadline.hasExpired())
                throw;
        }
    }
}

} // namespace

QString databasePath(const QString& dataDir)
{
    return QDir(dataDir).filePath("games.sqlite");
}

std::unique_ptr<SqlConnection> openForReading(const QString& path)
{
    if (!QFileInfo::exists(path))
        return nullptr;
    try {
        // A log means an open window or a crash: read through it, and leave it as it is.
        if (QFileInfo::exists(path + "-wal"))
            return openToLookOnly(path, "mode=ro");
        // SQLite needs a log even to read, and only a connection that may write removes it afterwards.
        if (QFileInfo(path).isWritable())
            return openToLookOnly(path, "mode=rw");
    } catch (const SqlFault& fault) {
        if (fault.kind != SqlFault::Kind::Unavailable)
            throw;
    }
    // The log's index can't be written: build it in memory or, with nothing in the log, do without.
    return openToLookOnly(path, QFileInfo(path + "-wal").size() > 0 ? "mode=ro&readonly_shm=1" : "mode=ro&immutable=1");
}

std::unique_ptr<SqlConnection> openForWriting(const QString& path, std::chrono::milliseconds patience)
{
    // A writer folds the log into the file as it closes, so a newer database must be refused before one opens.
    if (QFileInfo::exists(path + "-wal") && !QFileInfo::exists(path + "-journal"))
        openForReading(path);
    const QFileInfo file(path);
    if (!QDir().mkpath(file.absolutePath()))
        throw SqlFault{SqlFault::Kind::Unavailable, DatabaseFile::tr("its folder can't be created")};
    // SQLite would fall back to reading, and leave read-only logs behind that block later writes.
    if (file.exists() && !file.isWritable())
        throw SqlFault{SqlFault::Kind::Unavailable, DatabaseFile::tr("the file is read-only")};

    auto database = std::make_unique<SqlConnection>(path, "mode=rwc");
    database->setPatience(patience);
    checkedVersion(*database);
    useWriteAheadLog(*database, patience);
    database->run("PRAGMA synchronous = FULL");
    database->run("PRAGMA fullfsync = ON");
    migrate(*database, path);
    checkTables(*database);
    return database;
}

qsizetype setAsideCount(const QString& dataDir)
{
    return QDir(dataDir + "/damaged").entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted).size();
}

std::optional<QString> setAside(const QString& dataDir, qsizetype knownCount)
{
    const SqlFault stuck{SqlFault::Kind::Unavailable, DatabaseFile::tr("it is damaged and can't be moved aside")};
    const QString path = databasePath(dataDir);
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(std::chrono::seconds(2)))
        throw SqlFault{stuck};
    if (setAsideCount(dataDir) != knownCount)
        return std::nullopt;

    const QString folder = dataDir + "/damaged/" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-") +
                           QString::number(knownCount + 1);
    const QString target = databasePath(folder);
    QDir disk;
    disk.mkpath(folder);
    // The log goes first: one that stayed behind would be discarded by the new database.
    for (const char* suffix : {"-wal", "-shm", "-journal", ""}) {
        if (QFileInfo::exists(path + suffix) && !disk.rename(path + suffix, target + suffix)) {
            disk.rmdir(folder);
            throw SqlFault{stuck};
        }
    }
    return target;
}

} // namespace wordring
