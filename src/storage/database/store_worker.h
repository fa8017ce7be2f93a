#pragma once

#include "storage/database/database.h"
#include "storage/database/open_game.h"
#include "storage/game_store.h"

namespace wordring {

/// The part of GameStore that runs on its thread. Answers include the moves that couldn't be saved yet.
class StoreWorker : public QObject {
    Q_OBJECT

public:
    explicit StoreWorker(const QString& dataDir);

    const QString& dataDir() const { return m_dataDir; }

    /// Each of these two adds a claim, which release() takes away.
    void add(const GameRecord& record);
    Outcome<GameRecord> claim(const std::string& id);
    void release(const std::string& id);

    void save(const std::vector<RecordChange>& changes);
    /// Writes whatever is unsaved, and asks for another try if it can't.
    void flush();
    void letGoIfBeingMoved() { m_database.letGoIfBeingMoved(); }
    /// Tries a last time, and closes the database on the thread that opened it.
    void close();

    std::vector<GameRecord> unfinished();
    Outcome<GameRecord> load(const std::string& id);
    DailyStatus daily(QDate date, const Player& player, const std::string& language);
    std::optional<GameNumber> numberOf(const std::string& id);

    Outcome<void> remove(const std::string& id);
    Outcome<void> removePlayer(const Player& player);
    Outcome<void> edit(const Database::Wish& wish);

    template <typename Query, typename Value = std::invoke_result_t<Query, SqlConnection&>>
    Outcome<Value> read(Query query)
    {
        Value value{};
        if (const auto done = m_database.read([&](SqlConnection& database) { value = query(database); }); !done)
            return done.error();
        return value;
    }

    /// Works like read(), but returns a default value on failure. Use it for answers that the player can do without.
    template <typename Query, typename Value = std::invoke_result_t<Query, SqlConnection&>>
    Value readOrDefault(Query query)
    {
        Outcome<Value> value = read(query);
        return value ? std::move(*value) : Value();
    }

signals:
    void savingFailed(const QString& message);
    void savingCaughtUp();
    void notice(const QString& message);
    void historyChanged();
    /// Asks GameStore to call flush() later. The worker's thread has no event loop, so it can't run a timer itself.
    void flushWanted(int afterMilliseconds);

private:
    /// Finds an open game by its original id, or by the new id that it got when it was saved as a copy.
    OpenGame* findOpen(const std::string& id);
    Outcome<OpenGame> readOpenGame(const std::string& id, GameLock lock = {});
    /// Works like edit(), but locks these games so that no other window can open them while they are deleted.
    Outcome<void> editLocked(const std::vector<std::string>& games, const Database::Wish& wish);
    void saveAllAgain();
    void reportSaving(const Outcome<void>& saved);
    void tellOnce(const QString& message);
    void forgetIdleGames();

    QString m_dataDir;
    Database m_database;
    std::map<std::string, OpenGame> m_open;
    /// The reason why saving is failing. It is empty while saving works.
    QString m_failure;
    std::set<QString> m_told;
};

} // namespace wordring
