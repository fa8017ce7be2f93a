#include "storage/database/database.h"

#include "storage/database/database_file.h"
#include "storage/database/game_table.h"
#include "storage/database/schema.h"

#include <QDir>

namespace wordring {

using namespace std::chrono_literals;

Database::Database(QString dataDir, Listener listener)
    : m_dataDir(std::move(dataDir)), m_path(databasePath(m_dataDir)), m_listener(std::move(listener))
{
}

std::optional<Problem> Database::read(const Work& work)
{
    return attempt(work, SqlTransaction::Mode::Read);
}

std::optional<Problem> Database::write(const Work& work)
{
    return attempt(work, SqlTransaction::Mode::Write);
}

std::optional<Problem> Database::attempt(const Work& work, SqlTransaction::Mode mode)
{
    try {
        try {
            runOnce(work, mode);
        } catch (const SqlFault& fault) {
            if (fault.kind != SqlFault::Kind::Damaged)
                throw;
            replaceDamaged(fault.cause);
            runOnce(work, mode);
        }
        if (mode == SqlTransaction::Mode::Write && std::exchange(m_wasBusy, false))
            m_connection.reset();
        return std::nullopt;
    } catch (const SqlFault& fault) {
        m_connection.reset();
        m_wasBusy = fault.kind == SqlFault::Kind::Busy;
        return Problem{describe(fault)};
    }
}

void Database::runOnce(const Work& work, SqlTransaction::Mode mode)
{
    dropIfReplaced();
    std::unique_ptr<SqlConnection> readOnly;
    try {
        open();
    } catch (const SqlFault& fault) {
        if (mode == SqlTransaction::Mode::Write || fault.kind != SqlFault::Kind::Unavailable)
            throw;
        readOnly = openForReading(m_path);
        if (!readOnly)
            return;
    }
    {
        SqlConnection& connection = readOnly ? *readOnly : *m_connection;
        SqlTransaction transaction(connection, mode);
        // A newer release may have migrated the file since we opened it.
        checkedVersion(connection);
        work(connection);
        transaction.commit();
    }
    if (mode == SqlTransaction::Mode::Write && dropIfReplaced())
        runOnce(work, mode);
}

void Database::open()
{
    if (m_connection)
        return;
    m_setAsideCount = setAsideCount(m_dataDir);
    // A lock that has outlasted one wait must not hold up every later move as well.
    m_connection = openForWriting(m_path, m_wasBusy ? 50ms : 3000ms);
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

void Database::replaceDamaged(const QString& cause)
{
    m_connection.reset();
    const std::optional<QString> damagedPath = setAside(m_dataDir, m_setAsideCount);
    m_listener.replaced();
    if (!damagedPath)
        return;
    const int recovered = salvage(*damagedPath);
    QString message =
        tr("The database of saved games was damaged (%1). It has been moved to %2, and a new one started.")
            .arg(cause, QDir::toNativeSeparators(*damagedPath));
    if (recovered > 0)
        message += ' ' + tr("Games recovered from it: %1.").arg(recovered);
    m_listener.notice(message);
}

/// Copies each game that still reads whole, since one bad page rarely spoils them all.
int Database::salvage(const QString& damagedPath)
{
    const auto orSkip = [](const auto& step) {
        try {
            step();
        } catch (const SqlFault& fault) {
            if (fault.kind != SqlFault::Kind::Damaged)
                throw;
        }
    };
    try {
        const auto damaged = openForReading(damagedPath);
        if (!damaged)
            return 0;
        open();
        int count = 0;
        SqlTransaction transaction(*m_connection, SqlTransaction::Mode::Write);
        const auto copy = [&](const GameRow& row) {
            const Outcome<GameRecord> record = readGame(*damaged, row.number);
            if (record && !findGame(*m_connection, record->id)) {
                writeGame(*m_connection, std::nullopt, *record, 0, row.stamp);
                ++count;
            }
        };
        orSkip([&] { forEachGame(*damaged, [&](const GameRow& row) { orSkip([&] { copy(row); }); }); });
        transaction.commit();
        return count;
    } catch (const SqlFault&) {
        return 0;
    }
}

QString Database::describe(const SqlFault& fault) const
{
    return QDir::toNativeSeparators(m_path) + ": " + fault.cause;
}

} // namespace wordring
