#pragma once

#include "base/result.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <map>

namespace wordring {

struct SqlFault {
    enum class Kind {
        /// The cause may pass, as with a full disk or a read-only folder.
        Unavailable,
        /// Another connection is in the way.
        Busy,
        /// SQLite refused the statement itself.
        Rejected,
        Damaged,
        /// Written by a newer release.
        Newer,
    };

    Kind kind;
    QString cause;
};

using SqlStatus = Result<void, SqlFault>;

class SqlConnection;

/// The rows of one running statement, read forward.
class SqlRows {
public:
    SqlRows(SqlConnection& connection, QSqlQuery& query) : m_connection(connection), m_query(query) {}
    ~SqlRows() { m_query.finish(); }
    Q_DISABLE_COPY_MOVE(SqlRows)

    bool next();
    qint64 number(int column) const { return m_query.value(column).toLongLong(); }
    int smallNumber(int column) const { return m_query.value(column).toInt(); }
    QString text(int column) const { return m_query.value(column).toString(); }
    QByteArray bytes(int column) const { return m_query.value(column).toByteArray(); }
    std::string utf8(int column) const { return text(column).toStdString(); }

private:
    SqlConnection& m_connection;
    QSqlQuery& m_query;
};

/// One SQLite connection, for use on the thread that opened it. Values reach SQL only as bound parameters. After its
/// first fault, statements do nothing and give no rows, so callers can run several and check status() once at the end.
class SqlConnection {
public:
    /// `options` is the query part of an SQLite URI, such as "mode=ro".
    SqlConnection(const QString& path, const QString& options);
    ~SqlConnection();
    Q_DISABLE_COPY_MOVE(SqlConnection)

    /// Each statement is prepared once and kept, so the same one can't run twice at a time.
    SqlRows query(std::string_view sql, const QVariantList& values = {});
    void run(std::string_view sql, const QVariantList& values = {});
    /// The first column of the first row, if there is one.
    std::optional<qint64> number(std::string_view sql, const QVariantList& values = {});
    /// Returns the new row's id.
    qint64 insert(std::string_view sql, const QVariantList& values);

    /// How long to wait for another connection's lock.
    void setPatience(std::chrono::milliseconds patience);

    const SqlStatus& status() const { return m_status; }
    void fail(const SqlFault& fault);
    /// Returns the status, and lets statements run again.
    SqlStatus recover() { return std::exchange(m_status, {}); }

private:
    QSqlQuery& execute(std::string_view sql, const QVariantList& values);

    QSqlDatabase m_database;
    std::map<std::string, QSqlQuery, std::less<>> m_statements;
    /// Stands in for a statement that could not run.
    QSqlQuery m_nothing;
    SqlStatus m_status;
};

/// Rolls back unless it was committed.
class SqlTransaction {
public:
    enum class Mode { Read, Write };

    SqlTransaction(SqlConnection& connection, Mode mode);
    ~SqlTransaction();
    Q_DISABLE_COPY_MOVE(SqlTransaction)

    /// Commits, or returns the fault of any statement that failed since the transaction began.
    SqlStatus commit();

private:
    SqlConnection& m_connection;
    bool m_committed = false;
};

template <typename Id>
QVariant sqlNumber(Id id)
{
    return static_cast<qint64>(id);
}

/// Converts text for binding. It never gives a null QString, which Qt would bind as NULL.
inline QVariant sqlText(std::string_view utf8)
{
    return utf8.empty() ? QString("") : QString::fromUtf8(utf8);
}

} // namespace wordring
