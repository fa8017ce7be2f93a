#include "storage/database/database.h"

#include "storage/database/game_table.h"
#include "storage/database/result_table.h"
#include "storage/database/schema.h"
#include "storage/recovery/salvage.h"
#include "system/log.h"

#include <QDir>
#include <QStorageInfo>

namespace wordring {

using namespace std::chrono_literals;

namespace {

/// Adds the games that the database lacks. Their results, players and leaderboards are worked out from the records.
SalvageReport restoreGames(SqlConnection& database, const QString& damagedPath, const QString& dataDir)
{
    TargetMeasure targets(dataDir);
    return salvageGames(damagedPath, dataDir, [&](const SalvagedGame& game) {
        if (findGame(database, game.record.id) || !database.status())
            return;
        const GameNumber number = restoreGame(database, game.record, game.recency, game.onTime);
        if (game.record.isOver())
            targets.update(database, number, game.record);
    });
}

} // namespace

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

Outcome<Edits> Database::edit(const Wish& wish)
{
    awaitBackup();
    const auto lock = lockBackups(m_dataDir);
    const Edits before = Edits::read(m_dataDir);
    Edits edits;
    bool remembered = false;
    const Outcome<void> done = write([&](SqlConnection& database) {
        edits = before;
        edits.pending = true;
        wish(database, edits);
        addFromOtherCopies(database, wish, edits);
        edits.applyTo(database);
        if (!database.status())
            return;
        // The edits file is written before the commit, so that a crash can't leave an edit that only the database knows
        // of.
        if (const Outcome<void> written = edits.write(m_dataDir); !written)
            database.fail({SqlFault::Kind::Unavailable, written.error().message});
        else
            remembered = true;
    });
    if (!done) {
        if (remembered)
            std::ignore = before.write(m_dataDir);
        return done.error();
    }
    spreadEdits(m_dataDir);
    return edits;
}

/// Runs the wish on the backups or damaged files too, because a recovery could bring back games from them that the
/// database lacks now.
void Database::addFromOtherCopies(SqlConnection& database, const Wish& wish, Edits& edits) const
{
    const auto addFrom = [&](SqlConnection& copy) {
        Edits there{.renamed = edits.renamed};
        wish(copy, there);
        edits.addMissing(database, there);
    };
    if (!database.status())
        return;
    if (const QStringList damaged = awaitingRecovery(m_dataDir); !damaged.isEmpty()) {
        // A recovery that is still waiting probably lacks disk space, so the games are restored into memory instead.
        SqlConnection copy(m_path, "mode=memory");
        migrate(copy, m_dataDir);
        for (const QString& path : damaged)
            restoreGames(copy, path, m_dataDir);
        return addFrom(copy);
    }
    for (const QString& path : backupFiles(m_dataDir)) {
        SqlConnection copy(path, "mode=ro");
        copy.setPatience(100ms);
        addFrom(copy);
    }
}

Outcome<void> Database::forgetDeletionOf(const std::string& game)
{
    const auto forget = [&](Edits& edits) {
        return edits.deletedGames.erase(game) + edits.clearedSeats.erase(game) > 0;
    };
    if (Edits edits = Edits::read(m_dataDir); !forget(edits))
        return {};
    awaitBackup();
    const auto lock = lockBackups(m_dataDir);
    Edits edits = Edits::read(m_dataDir);
    return forget(edits) ? edits.write(m_dataDir) : Outcome<void>();
}

void Database::backUpIfDue(BackupOccasion occasion)
{
    if (m_connection && m_changed && !m_backup.valid() &&
        (isBackupDue(m_dataDir, occasion) || Edits::read(m_dataDir).pending)) {
        m_changed = false;
        m_backup = std::async(std::launch::async, makeBackup, m_dataDir, occasion);
    }
}

/// Call this before lockBackups(). Otherwise our own backup could be left waiting for that lock, while a recovery that
/// runs under the lock waits for the backup.
void Database::awaitBackup() const
{
    if (m_backup.valid())
        m_backup.wait();
}

/// Waits for the backup. It fails only if the database is damaged: other faults just put the backup off.
SqlStatus Database::finishBackup()
{
    const SqlStatus status = m_backup.valid() ? m_backup.get() : SqlStatus();
    if (status || status.error().kind == SqlFault::Kind::Damaged)
        return status;
    qCWarning(logStorage).noquote() << "No backup of" << m_path << "was made:" << status.error().cause;
    return {};
}

void Database::letGoIfBeingMoved()
{
    if (!isBeingMoved(m_dataDir))
        return;
    awaitBackup();
    m_connection.reset();
}

void Database::close()
{
    std::ignore = finishBackup();
    backUpIfDue(BackupOccasion::AtClose);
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
    // A bad byte in the header can make SQLite take the file for read-only.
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
        // The database is no longer busy, so this reconnects to get the usual lock timeout back.
        if (mode == SqlTransaction::Mode::Write && std::exchange(m_wasBusy, false))
            m_connection.reset();
        return {};
    }
    m_connection.reset();
    m_wasBusy = status.error().kind == SqlFault::Kind::Busy;
    qCInfo(logStorage).noquote() << m_path << status.error().cause;
    // SQLite reports a full disk as an I/O error when it is the log's index that can't grow.
    const bool isFull = status.error().cause.contains("I/O") && QStorageInfo(m_dataDir).bytesAvailable() == 0;
    return Problem{QDir::toNativeSeparators(m_path) + ": " + (isFull ? tr("the disk is full") : status.error().cause)};
}

SqlStatus Database::runOnce(const Work& work, SqlTransaction::Mode mode)
{
    // Opening the file now could keep another window from moving it.
    if (!m_connection)
        waitWhileBeingMoved(m_dataDir);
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
    // After one wait for a lock has timed out, later waits are short, so that not every move is held up.
    OpenedDatabase opened = openForWriting(m_path, m_dataDir, m_wasBusy ? 50ms : 3000ms);
    if (!opened)
        return opened.error();
    m_connection = std::move(*opened);
    for (const QString& damagedPath : awaitingRecovery(m_dataDir))
        recoverGames(damagedPath);
    // A crash or a lost log may have kept an edit from the database. If it can't be applied now, play still goes on.
    if (Edits::read(m_dataDir).pending) {
        {
            SqlTransaction transaction(*m_connection, SqlTransaction::Mode::Write);
            Edits::read(m_dataDir).applyTo(*m_connection);
            m_changed = transaction.commit() || m_changed;
        }
        std::ignore = m_connection->recover();
    }
    return {};
}

/// Opens the database when its folder is read-only or full. An older database is read through a migrated copy in a
/// temporary folder.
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

/// Closes the connection if its file was deleted or set aside by another window, since SQLite would go on writing to
/// it.
bool Database::dropIfReplaced()
{
    const bool isGone = m_connection && !QFileInfo::exists(m_path);
    if (!m_setAsideCount || (!isGone && setAsideCount(m_dataDir) == m_setAsideCount))
        return false;
    std::ignore = finishBackup();
    m_connection.reset();
    m_setAsideCount.reset();
    m_listener.replaced();
    return true;
}

SqlStatus Database::replaceDamaged(const QString& cause)
{
    std::ignore = finishBackup();
    m_connection.reset();
    const auto moved = setAside(m_dataDir, m_setAsideCount.value_or(setAsideCount(m_dataDir)));
    if (!moved)
        return moved.error();
    m_setAsideCount.reset();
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

/// Restores the games from a damaged file that was set aside. If that fails, the next connection tries again.
void Database::recoverGames(const QString& damagedPath)
{
    SqlConnection& database = *m_connection;
    const auto emptyLogIfPossible = [&database] {
        emptyLog(database);
        std::ignore = database.recover();
    };
    // If the attempt fills the disk, a log that holds nothing else can be dropped without needing any room.
    emptyLogIfPossible();
    {
        SqlTransaction transaction(database, SqlTransaction::Mode::Write);
        // Another window may have done it while this one waited.
        if (database.status() && awaitingRecovery(m_dataDir).contains(damagedPath)) {
            const SalvageReport report = restoreGames(database, damagedPath, m_dataDir);
            if (transaction.commit()) {
                // The games must be in the main file before markRecovered(), or losing the write-ahead log would lose
                // them for good.
                emptyLogIfPossible();
                markRecovered(damagedPath);
                tell(report.sentences());
            }
        }
    }
    if (const SqlStatus status = database.recover(); !status && status.error().kind != SqlFault::Kind::Busy) {
        tell(tr("The games in %1 can't be recovered yet (%2). Wordring will try again when it next starts.")
                 .arg(QDir::toNativeSeparators(damagedPath), status.error().cause));
        emptyLogIfPossible();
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
