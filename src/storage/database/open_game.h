#pragma once

#include "storage/database/game_table.h"
#include "storage/record_change.h"
#include "storage/recovery/edits.h"

#include <QLockFile>

#include <memory>

namespace wordring {

/// Keeps other windows from one game. The system lets go of it when its process dies.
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

/// A game that this window is playing, or has yet to save. It is held whole, so it can be written again from
/// nothing however long saving fails and whatever becomes of the database.
class OpenGame {
public:
    /// `stamp` is that of the stored game that `record` was read from, if any.
    OpenGame(GameRecord record, std::optional<SaveStamp> stamp, GameLock lock = {});

    /// Its id is a new one if the game has been saved as a copy.
    const GameRecord& record() const { return m_record; }
    bool isSaved() const { return !m_firstUnsaved; }
    /// Nothing of it has been stored yet.
    bool isNew() const { return !m_savedStamp; }
    /// Its ending is stored, or it was deleted: it takes no more changes.
    bool isClosed() const { return m_closed; }

    /// Returns false if the change leaves out entries that this game lacks.
    bool apply(const RecordChange& change);
    void apply(const Edits& edits);
    /// Makes the next write check that the game is still in the database.
    void markForRecheck();

    /// Keeps other windows from the game. Call it before a transaction, since it may wait.
    void lock(const QString& dataDir);
    void write(SqlConnection& database);
    /// Call once that transaction is committed.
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
