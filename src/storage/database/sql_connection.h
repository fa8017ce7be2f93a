#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <map>

namespace wordring {

/// Thrown by everything that touches the database.
struct SqlFault {
    enum class Kind {
        /// Worth another try: a full disk, a read-only folder.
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

/// The rows of one running statement, read forward.
class SqlRows {
public:
    explicit SqlRows(QSqlQuery& query) : m_query(query) {}
    ~SqlRows() { m_query.finish(); }
    Q_DISABLE_COPY_MOVE(SqlRows)

    bool next();
    qint64 number(int column) const { return m_query.value(column).toLongLong(); }
    int smallNumber(int column) const { return m_query.value(column).toInt(); }
    QString text(int column) const { return m_query.value(column).toString(); }
    std::string utf8(int column) const { return text(column).toStdString(); }

private:
    QSqlQuery& m_query;
};

/// One SQLite connection, for use on the thread that opened it. Values reach SQL only as bound parameters.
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

private:
    QSqlQuery& execute(std::string_view sql, const QVariantList& values);
    void close();

    QSqlDatabase m_database;
    std::map<std::string, QSqlQuery, std::less<>> m_statements;
};

/// Rolls back unless it was committed.
class SqlTransaction {
public:
    enum class Mode { Read, Write };

    SqlTransaction(SqlConnection& connection, Mode mode);
    ~SqlTransaction();
    Q_DISABLE_COPY_MOVE(SqlTransaction)

    void commit();

private:
    SqlConnection& m_connection;
    bool m_committed = false;
};

/// Text for binding. Qt would bind a null QString as NULL.
inline QVariant sqlText(std::string_view utf8)
{
    return utf8.empty() ? QString("") : QString::fromUtf8(utf8);
}

} // namespace wordring
