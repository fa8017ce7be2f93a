#include "storage/database/database.h"

#include "storage/database/game_table.h"
#include "storage/database/schema.h"
#include "storage/database/target_measure.h"
#include "storage/recovery/backups.h"
#include "storage/recovery/salvage.h"
#include "system/log.h"

#include <QDir>

namespace wordring {

using namespace std::chrono_literals;

Database::Database(QString dataDir, Listener listener)
    : m_dataDir(std::move(dataDir)), m_path(databasePath(m_dataDir)), m_listener(std::move(listener))
{
}

Outcome<void> Database::read(const Work& work)
{
    return attempt(work, SqlTransaction::Mode::Read);
}

Outcome<void> Database::write(const Work& work)
{
    return attempt(work, SqlTransaction::Mode::Write);
}

Outcome<void> Database::writeWithBackups(const Work& work)
{
    // Our own backup may not have the lock yet, and a recovery would wait for it.
    if (m_backup.valid())
        m_backup.wait();
    const auto noBackupMeanwhile = lockBackups(m_dataDir);
    return write([&](SqlConnection& database) {
        work(database);
        if (const SqlStatus amended = database.status() ? amendBackups(m_dataDir, work) : SqlStatus(); !amended)
            database.fail(amended.error());
    });
}

void Database::backUpIfDue()
{
    if (m_connection && m_changed && !m_backup.valid() && isBackupDue(m_dataDir) &&
        awaitingRecovery(m_dataDir).isEmpty()) {
        m_changed = false;
        m_backup = std::async(std::launch::async, makeBackup, m_dataDir);
    }
}

/// The damage that it found, if any. Other faults only put the backup off.
SqlStatus Database::finishBackup()
{
    const SqlStatus status = m_backup.valid() ? m_backup.get() : SqlStatus();
    if (status || status.error().kind == SqlFault::Kind::Damaged)
        return status;
    qCWarning(logStorage).noquote() << "No backup of" << m_path << "was made:" << status.error().cause;
    return {};
}

void Database::close()
{
    std::ignore = finishBackup();
    backUpIfDue();
    // Damage that is found now is left for the next window, which can tell the player.
    std::ignore = finishBackup();
    m_connection.reset();
}

Outcome<void> Database::attempt(const Work& work, SqlTransaction::Mode mode)
{
    SqlStatus status =
        m_backup.valid() && m_backup.wait_for(0s) == std::future_status::ready ? finishBackup() : SqlStatus();
    if (status)
        status = runOnce(work, mode);
    if (!status && status.error().cause.contains("readonly")) {
        std::ignore = finishBackup();
        m_connection.reset();
        if (const SqlStatus header = checkWriteVersion(m_path); !header)
            status = header;
    }
    if (!status && status.error().kind == SqlFault::Kind::Damaged) {
        status = replaceDamaged(status.error().cause);
        if (status)
            status = runOnce(work, mode);
    }
    if (status) {
        m_changed = m_changed || mode == SqlTransaction::Mode::Write;
        if (mode == SqlTransaction::Mode::Write && std::exchange(m_wasBusy, false))
            m_connection.reset();
        return {};
    }
    m_connection.reset();
    m_wasBusy = status.error().kind == SqlFault::Kind::Busy;
    qCInfo(logStorage).noquote() << m_path << status.error().cause;
    return Problem{QDir::toNativeSeparators(m_path) + ": " + status.error().cause};
}

SqlStatus Database::runOnce(const Work& work, SqlTransaction::Mode mode)
{
    dropIfReplaced();
    std::unique_ptr<SqlConnection> readOnly;
    if (const SqlStatus opened = open(); !opened) {
        if (mode == SqlTransaction::Mode::Write || opened.error().kind != SqlFault::Kind::Unavailable)
            return opened;
        OpenedDatabase fallback = openWithoutWriting();
        if (!fallback || !*fallback)
            return fallback ? SqlStatus() : fallback.error();
        readOnly = std::move(*fallback);
    }
    {
        SqlConnection& connection = readOnly ? *readOnly : *m_connection;
        SqlTransaction transaction(connection, mode);
        // A newer release may have migrated the file since we opened it.
        checkedVersion(connection);
        work(connection);
        if (const SqlStatus committed = transaction.commit(); !committed)
            return committed;
    }
    return mode == SqlTransaction::Mode::Write && dropIfReplaced() ? runOnce(work, mode) : SqlStatus();
}

SqlStatus Database::open()
{
    if (m_connection)
        return {};
    m_setAsideCount = setAsideCount(m_dataDir);
    if (const SqlStatus present = checkNotEmptied(m_dataDir); !present)
        return present;
    // A lock that has outlasted one wait must not hold up every later move as well.
    OpenedDatabase opened = openForWriting(m_path, m_dataDir, m_wasBusy ? 50ms : 3000ms);
    if (!opened)
        return opened.error();
    m_connection = std::move(*opened);
    for (const QString& damagedPath : awaitingRecovery(m_dataDir))
        recoverGames(damagedPath);
    return {};
}

OpenedDatabase Database::openWithoutWriting()
{
    OpenedDatabase opened = openForReading(m_path);
    if (!opened || !*opened || checkedVersion(**opened) == databaseVersion)
        return opened;
    if (!m_copyFolder) {
        auto folder = std::make_unique<QTemporaryDir>();
        if (!folder->isValid())
            return SqlFault{SqlFault::Kind::Unavailable, folder->errorString()};
        (*opened)->run("PRAGMA query_only = OFF");
        (*opened)->run("VACUUM INTO ?", {databasePath(folder->path())});
        if (!(*opened)->status())
            return (*opened)->status().error();
        m_copyFolder = std::move(folder);
    }
    return openForWriting(databasePath(m_copyFolder->path()), m_dataDir, 0ms);
}

/// SQLite would go on writing to a file that another window has set aside, or that was deleted.
bool Database::dropIfReplaced()
{
    if (!m_connection || (QFileInfo::exists(m_path) && setAsideCount(m_dataDir) == m_setAsideCount))
        return false;
    std::ignore = finishBackup();
    m_connection.reset();
    m_listener.replaced();
    return true;
}

SqlStatus Database::replaceDamaged(const QString& cause)
{
    std::ignore = finishBackup();
    m_connection.reset();
    const auto moved = setAside(m_dataDir, m_setAsideCount);
    if (!moved)
        return moved.error();
    m_listener.replaced();
    if (const std::optional<QString>& damagedPath = *moved) {
        tell(QFileInfo::exists(*damagedPath)
                 ? tr("The database of saved games was damaged (%1). It has been moved to %2, and a new one started.")
                       .arg(cause, QDir::toNativeSeparators(*damagedPath))
                 : tr("The database of saved games, %1, was missing. A new one has been started.")
                       .arg(QDir::toNativeSeparators(m_path)));
    }
    return {};
}

/// Results, names and leaderboards are worked out again from the records. After a fault, the next connection tries
/// again.
void Database::recoverGames(const QString& damagedPath)
{
    SqlConnection& database = *m_connection;
    {
        SqlTransaction transaction(database, SqlTransaction::Mode::Write);
        // Another window may have done it while this one waited.
        if (database.status() && awaitingRecovery(m_dataDir).contains(damagedPath)) {
            TargetMeasure targets(m_dataDir);
            const SalvageReport report = salvageGames(damagedPath, m_dataDir, [&](const SalvagedGame& game) {
                if (findGame(database, game.record.id))
                    return;
                const GameNumber number = writeGame(database, std::nullopt, game.record, 0, SaveStamp::Recovered);
                if (game.record.isOver())
                    targets.update(database, number, game.record);
                else
                    setRecency(database, number, game.recency);
            });
            if (transaction.commit()) {
                markRecovered(damagedPath);
                tell(report.sentences());
            }
        }
    }
    if (const SqlStatus status = database.recover(); !status && status.error().kind != SqlFault::Kind::Busy) {
        tell(tr("The games in %1 can't be recovered yet (%2). Wordring will try again when it next starts.")
                 .arg(QDir::toNativeSeparators(damagedPath), status.error().cause));
    }
}

void Database::tell(const QString& message)
{
    if (std::exchange(m_lastNotice, message) == message)
        return;
    qCInfo(logStorage).noquote() << message;
    m_listener.notice(message);
}

} // namespace wordring
