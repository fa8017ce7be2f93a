#include "storage/database/database.h"

#include "storage/database/game_table.h"
#include "storage/database/schema.h"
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

Outcome<void> Database::attempt(const Work& work, SqlTransaction::Mode mode)
{
    SqlStatus status = runOnce(work, mode);
    if (!status && status.error().kind == SqlFault::Kind::Damaged) {
        status = replaceDamaged(status.error().cause);
        if (status)
            status = runOnce(work, mode);
    }
    if (status) {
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
    // A lock that has outlasted one wait must not hold up every later move as well.
    OpenedDatabase opened = openForWriting(m_path, m_dataDir, m_wasBusy ? 50ms : 3000ms);
    if (!opened)
        return opened.error();
    m_connection = std::move(*opened);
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
    m_connection.reset();
    m_listener.replaced();
    return true;
}

SqlStatus Database::replaceDamaged(const QString& cause)
{
    m_connection.reset();
    const auto moved = setAside(m_dataDir, m_setAsideCount);
    if (!moved)
        return moved.error();
    const std::optional<QString>& damagedPath = *moved;
    m_listener.replaced();
    if (!damagedPath)
        return {};
    const int recovered = salvage(*damagedPath);
    QString message =
        tr("The database of saved games was damaged (%1). It has been moved to %2, and a new one started.")
            .arg(cause, QDir::toNativeSeparators(*damagedPath));
    if (recovered > 0)
        message += ' ' + tr("Games recovered from it: %1.").arg(recovered);
    qCInfo(logStorage).noquote() << message;
    m_listener.notice(message);
    return {};
}

/// Copies each game that still reads whole, since one bad page rarely spoils them all.
int Database::salvage(const QString& damagedPath)
{
    const OpenedDatabase opened = openForReading(damagedPath);
    if (!opened || !*opened || !open())
        return 0;
    SqlConnection& damaged = **opened;
    int count = 0;
    SqlTransaction transaction(*m_connection, SqlTransaction::Mode::Write);
    forEachGame(damaged, [&](const GameRow& row) {
        const Outcome<GameRecord> record = readGame(damaged, row.number);
        if (damaged.recover() && record && !findGame(*m_connection, record->id)) {
            writeGame(*m_connection, std::nullopt, *record, 0, row.stamp);
            ++count;
        }
    });
    return transaction.commit() ? count : 0;
}

} // namespace wordring
