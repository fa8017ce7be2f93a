#pragma once

#include "storage/database/database_file.h"
#include "system/problem.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <future>

namespace wordring {

/// The app's database, opened at first use and again after any fault. A damaged one is set aside and replaced.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    struct Listener {
        std::function<void(const QString&)> notice;
        /// The file is no longer the one that was written to before.
        std::function<void()> replaced;
    };
    using Work = std::function<void(SqlConnection&)>;

    Database(QString dataDir, Listener listener);

    /// Runs `work` on one snapshot; not at all if there is no database and none can be made.
    /// Like write(), it may run it a second time, on a replacement.
    Outcome<void> read(const Work& work);
    /// Runs `work` in one transaction, which is on disk when this returns no problem.
    Outcome<void> write(const Work& work);
    /// Like write(), and then runs `work` on each backup, so that no recovery undoes it.
    Outcome<void> writeWithBackups(const Work& work);
    /// Returns at once. If the backup finds damage, the next read or write replaces the database.
    void backUpIfDue();
    /// Makes a backup first, if one is due.
    void close();

private:
    Outcome<void> attempt(const Work& work, SqlTransaction::Mode mode);
    SqlStatus runOnce(const Work& work, SqlTransaction::Mode mode);
    SqlStatus open();
    OpenedDatabase openWithoutWriting();
    bool dropIfReplaced();
    SqlStatus replaceDamaged(const QString& cause);
    void recoverGames(const QString& damagedPath);
    SqlStatus finishBackup();
    void tell(const QString& message);

    QString m_dataDir;
    QString m_path;
    Listener m_listener;
    std::unique_ptr<SqlConnection> m_connection;
    /// Holds a migrated copy of an older database that can't be written to.
    std::unique_ptr<QTemporaryDir> m_copyFolder;
    qsizetype m_setAsideCount = 0;
    bool m_wasBusy = false;
    /// Since the last backup began.
    bool m_changed = false;
    std::future<SqlStatus> m_backup;
    QString m_lastNotice;
};

} // namespace wordring
