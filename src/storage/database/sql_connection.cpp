#include "storage/database/sql_connection.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUrl>

#include <atomic>

namespace wordring {
namespace {

SqlFault faultFrom(const QSqlError& error)
{
    // SQLite's primary result codes, which are the low byte of the extended ones that Qt reports.
    enum ResultCode { Error = 1, Busy = 5, Corrupt = 11, Constraint = 19, NotADatabase = 26 };
    const QString cause = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Error:
    case Constraint:
        return {SqlFault::Kind::Rejected, cause};
    case Busy:
        return {SqlFault::Kind::Busy, cause};
    case Corrupt:
    case NotADatabase:
        return {SqlFault::Kind::Damaged, cause};
    default:
        return {SqlFault::Kind::Unavailable, cause};
    }
}

QString newConnectionName()
{
    static std::atomic<quint64> count;
    return "wordring-" + QString::number(++count);
}

} // namespace

bool SqlRows::next()
{
    if (!m_connection.status())
        return false;
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        m_connection.fail(faultFrom(m_query.lastError()));
    return false;
}

SqlConnection::SqlConnection(const QString& path, const QString& options)
    : m_database(QSqlDatabase::addDatabase("QSQLITE", newConnectionName()))
{
    // The whole path is escaped, or the server's name in //server/share would pass for a host, which SQLite refuses.
    m_database.setDatabaseName("file:" + QUrl::toPercentEncoding(QFileInfo(path).absoluteFilePath()) + '?' + options);
    m_database.setConnectOptions("QSQLITE_OPEN_URI");
    if (!m_database.open())
        fail(faultFrom(m_database.lastError()));
    // Recovery also reads pages that no table refers to, so nothing that writes may leave a copy of a game in them.
    run("PRAGMA secure_delete = ON");
}

SqlConnection::~SqlConnection()
{
    m_statements.clear();
    const QString name = std::exchange(m_database, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

void SqlConnection::fail(const SqlFault& fault)
{
    if (m_status)
        m_status = fault;
}

QSqlQuery& SqlConnection::execute(std::string_view sql, const QVariantList& values)
{
    if (!m_status)
        return m_nothing;
    auto found = m_statements.find(sql);
    if (found == m_statements.end()) {
        QSqlQuery prepared(m_database);
        prepared.setForwardOnly(true);
        if (!prepared.prepare(QString::fromUtf8(sql))) {
            fail(faultFrom(prepared.lastError()));
            return m_nothing;
        }
        found = m_statements.emplace(sql, std::move(prepared)).first;
    }
    QSqlQuery& statement = found->second;
    for (int index = 0; index < values.size(); ++index)
        statement.bindValue(index, values[index]);
    if (!statement.exec())
        fail(faultFrom(statement.lastError()));
    return statement;
}

SqlRows SqlConnection::query(std::string_view sql, const QVariantList& values)
{
    return {*this, execute(sql, values)};
}

void SqlConnection::run(std::string_view sql, const QVariantList& values)
{
    execute(sql, values).finish();
}

std::optional<qint64> SqlConnection::number(std::string_view sql, const QVariantList& values)
{
    SqlRows rows = query(sql, values);
    return rows.next() ? std::optional(rows.number(0)) : std::nullopt;
}

qint64 SqlConnection::insert(std::string_view sql, const QVariantList& values)
{
    run(sql, values);
    return number("SELECT last_insert_rowid()").value_or(0);
}

void SqlConnection::setPatience(std::chrono::milliseconds patience)
{
    // This pragma takes effect when it is prepared, so it can't go through the cache of prepared statements.
    if (m_status)
        QSqlQuery(m_database).exec("PRAGMA busy_timeout = " + QString::number(patience.count()));
}

SqlTransaction::SqlTransaction(SqlConnection& connection, Mode mode) : m_connection(connection)
{
    // A writer takes its lock at once: SQLite doesn't wait for one that is asked for after a read.
    connection.run(mode == Mode::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

SqlTransaction::~SqlTransaction()
{
    if (m_committed)
        return;
    const SqlStatus before = m_connection.recover();
    m_connection.run("ROLLBACK");
    // After a full disk or an I/O error, SQLite has rolled back already.
    std::ignore = m_connection.recover();
    if (!before)
        m_connection.fail(before.error());
}

SqlStatus SqlTransaction::commit()
{
    m_connection.run("COMMIT");
    m_committed = static_cast<bool>(m_connection.status());
    return m_connection.status();
}

} // namespace wordring
