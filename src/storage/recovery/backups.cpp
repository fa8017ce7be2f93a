#include "storage/recovery/backups.h"

#include "storage/database/database_file.h"
#include "storage/database/schema.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace wordring {
namespace {

struct Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

constexpr qsizetype keptBackups = 3;
constexpr qint64 secondsBetweenBackups = 15 * 60;

QDir backupFolder(const QString& dataDir)
{
    return {dataDir + "/backups"};
}

QString todaysBackup(const QString& dataDir)
{
    return backupFolder(dataDir).filePath("games-" + QDate::currentDate().toString(Qt::ISODate) + ".sqlite");
}

bool amend(const QString& path, const std::function<void(SqlConnection&)>& change)
{
    SqlConnection backup(path, "mode=rw");
    backup.run("PRAGMA secure_delete = ON");
    SqlTransaction transaction(backup, SqlTransaction::Mode::Write);
    if (checkedVersion(backup) != databaseVersion)
        return false;
    change(backup);
    return static_cast<bool>(transaction.commit());
}

} // namespace

QStringList backupFiles(const QString& dataDir)
{
    QStringList paths;
    for (const QFileInfo& file :
         backupFolder(dataDir).entryInfoList({"games-*.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed))
        paths << file.filePath();
    return paths;
}

bool isBackupDue(const QString& dataDir)
{
    const QFileInfo file(todaysBackup(dataDir));
    return !file.exists() ||
           std::abs(file.lastModified().secsTo(QDateTime::currentDateTime())) >= secondsBetweenBackups;
}

SqlStatus makeBackup(const QString& dataDir)
{
    const auto lock = lockBackups(dataDir);
    if (!lock->isLocked() || !isBackupDue(dataDir))
        return {};
    const OpenedDatabase opened = openForReading(databasePath(dataDir));
    if (!opened || !*opened)
        return opened ? SqlStatus() : opened.error();
    SqlConnection& database = **opened;
    if (database.number("SELECT quick_check = 'ok' FROM pragma_quick_check") == 0)
        return SqlFault{SqlFault::Kind::Damaged, Backups::tr("a check found a bad page")};

    const QString target = todaysBackup(dataDir);
    QDir folder = backupFolder(dataDir);
    folder.mkpath(".");
    for (const QString& unfinished : folder.entryList({"*.partial*"}, QDir::Files))
        folder.remove(unfinished);
    database.run("PRAGMA query_only = OFF");
    copyDatabase(database, target);
    if (!database.status())
        return database.status();
    // By name, today's is not the newest if the clock has been set back.
    QStringList older = backupFiles(dataDir);
    older.removeAll(target);
    for (const QString& path : older.mid(keptBackups - 1))
        QFile::remove(path);
    return {};
}

std::unique_ptr<QLockFile> lockBackups(const QString& dataDir)
{
    auto lock = std::make_unique<QLockFile>(dataDir + "/backups.lock");
    std::ignore = lock->tryLock(std::chrono::seconds(35));
    return lock;
}

SqlStatus amendBackups(const QString& dataDir, const std::function<void(SqlConnection&)>& change)
{
    for (const QString& path : backupFiles(dataDir)) {
        const QDateTime made = QFileInfo(path).lastModified();
        QFile file(path);
        if (!amend(path, change) && !file.remove()) {
            return SqlFault{SqlFault::Kind::Unavailable, Backups::tr("the backup %1 can't be changed: %2")
                                                             .arg(QDir::toNativeSeparators(path), file.errorString())};
        }
        // The file's time says how old its games are.
        if (file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
            file.setFileTime(made, QFileDevice::FileModificationTime);
    }
    return {};
}

} // namespace wordring
