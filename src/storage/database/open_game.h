#pragma once

#include "storage/database/game_table.h"
#include "storage/record_change.h"
#include "storage/recovery/edits.h"

#include <QLockFile>

#include <memory>

namespace wordring {

/// Stops other windows from opening one game. The system releases the lock if its process dies.
class GameLock {
public:
    enum class State {
        Held,
        HeldElsewhere,
        /// The folder can't be written to.
        Unavailable,
    };

    State acquire(const QString& dataDir, const std::string& id);

private:
    std::unique_ptr<QLockFile> m_file;
};

/// A game that this window is playing, or has yet to save. The whole record stays in memory, so it can be written again
/// from scratch if saving fails or the database is replaced.
class OpenGame {
public:
    /// `stamp` is that of the stored game that `record` was read from, if any.
    OpenGame(GameRecord record, std::optional<SaveStamp> stamp, GameLock lock = {});

    /// The record has a new id if a conflict with another window made it be saved as a copy.
    const GameRecord& record() const { return m_record; }
    bool isSaved() const { return !m_firstUnsaved; }
    /// Whether no part of the game has been stored yet.
    bool isNew() const { return !m_savedStamp; }
    /// Whether the game's ending has been stored or the game was deleted. A closed game ignores further changes.
    bool isClosed() const { return m_closed; }

    /// Returns false if the change leaves out entries that this game lacks.
    bool apply(const RecordChange& change);
    void apply(const Edits& edits);
    /// Makes the next write check that the game is still in the database.
    void markForRecheck();

    /// Locks the game against other windows. Call it before starting a transaction, since it may wait.
    void lock(const QString& dataDir);
    void write(SqlConnection& database);
    /// Call this once the transaction that ran write() has been committed.
    void markSaved();

    /// How many GameClaims there are.
    int claims = 0;

private:
    void becomeCopy();

    GameRecord m_record;
    GameLock m_lock;
    std::optional<std::size_t> m_firstUnsaved;
    std::optional<SaveStamp> m_savedStamp;
    /// The stamp for the next save. It is kept through failed tries, since a commit that reported failure may still
    /// have reached the disk.
    SaveStamp m_nextStamp;
    bool m_closed = false;
    bool m_foundEnded = false;
};

} // namespace wordring
