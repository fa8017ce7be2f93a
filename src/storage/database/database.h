#pragma once

#include "storage/database/database_file.h"
#include "storage/recovery/backups.h"
#include "storage/recovery/edits.h"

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
        /// Called when the database file has been replaced. The new file may lack what was saved before.
        std::function<void()> replaced;
    };
    using Work = std::function<void(SqlConnection&)>;
    /// A deletion or renaming that the player asked for. It looks up which games and players are affected in one copy
    /// of the database, and adds them to the edits.
    using Wish = std::function<void(SqlConnection&, Edits&)>;

    Database(QString dataDir, Listener listener);

    /// Runs `work` on one snapshot, or not at all if there is no database and none can be created. Like write(), it
    /// runs `work` a second time if the database turns out to be damaged and is replaced.
    Outcome<void> read(const Work& work);
    /// Runs `work` in one transaction, which is on disk when this returns no problem.
    Outcome<void> write(const Work& work);
    /// Carries out a deletion or renaming in the database and in every backup that can be changed now, and records it
    /// for the other backups. `wish` is called for the database first. Returns all the edits that were applied.
    Outcome<Edits> edit(const Wish& wish);
    /// Call this before storing a game whose id may have been deleted earlier, as when a game's file is opened again.
    /// Otherwise the recorded deletion would remove it again.
    Outcome<void> forgetDeletionOf(const std::string& game);
    /// Starts a backup in the background if one is due. If it finds damage, the next read or write replaces the
    /// database.
    void backUpIfDue(BackupOccasion occasion);
    /// Closes the file until it is next needed, if another window wants to move it.
    void letGoIfBeingMoved();
    /// Before closing, this makes a backup if one is due and retries any pending edits.
    void close();

private:
    Outcome<void> attempt(const Work& work, SqlTransaction::Mode mode);
    SqlStatus runOnce(const Work& work, SqlTransaction::Mode mode);
    SqlStatus open();
    OpenedDatabase openWithoutWriting();
    bool dropIfReplaced();
    SqlStatus replaceDamaged(const QString& cause);
    void recoverGames(const QString& damagedPath);
    void addFromOtherCopies(SqlConnection& database, const Wish& wish, Edits& edits) const;
    void awaitBackup() const;
    SqlStatus finishBackup();
    void tell(const QString& message);

    QString m_dataDir;
    QString m_path;
    Listener m_listener;
    std::unique_ptr<SqlConnection> m_connection;
    /// Holds a migrated copy of an older database that can't be written to.
    std::unique_ptr<QTemporaryDir> m_copyFolder;
    /// As it was when the database was last opened. It is empty before that, and once the file has been replaced.
    std::optional<qsizetype> m_setAsideCount;
    bool m_wasBusy = false;
    /// Whether anything was written since the last backup began.
    bool m_changed = false;
    std::future<SqlStatus> m_backup;
    QString m_lastNotice;
};

} // namespace wordring
