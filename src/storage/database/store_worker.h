#pragma once

#include "storage/database/database.h"
#include "storage/database/open_game.h"
#include "storage/game_store.h"

#include <QTimer>

namespace wordring {

/// The part of GameStore that lives on its thread. Answers include the moves that couldn't be saved yet.
class StoreWorker : public QObject {
    Q_OBJECT

public:
    explicit StoreWorker(const QString& dataDir);

    /// Each of these two adds a claim, which release() takes away.
    void add(const GameRecord& record);
    Outcome<GameRecord> claim(const std::string& id);
    void release(const std::string& id);

    void save(const RecordChange& change);
    /// Writes whatever is unsaved, and goes on trying if it can't.
    void flush();

    std::vector<GameRecord> unfinished();
    Outcome<GameRecord> load(const std::string& id);
    DailyStatus daily(GameKind kind, QDate date);
    bool hasDealt(GameKind kind, Seed seed);
    std::optional<GameNumber> numberOf(const std::string& id);

    std::optional<Problem> remove(const std::string& id);
    /// Changes ended games in one transaction.
    std::optional<Problem> edit(const Database::Work& work);

    template <typename Query, typename Value = std::invoke_result_t<Query, SqlConnection&>>
    Outcome<Value> read(Query query)
    {
        Value value{};
        if (auto problem = m_database.read([&](SqlConnection& database) { value = query(database); }))
            return *problem;
        return value;
    }

signals:
    void savingFailed(const QString& message);
    void savingCaughtUp();
    void notice(const QString& message);
    void historyChanged();

private:
    /// Also by the id of its copy.
    OpenGame* findOpen(const std::string& id);
    Outcome<OpenGame> readOpenGame(const std::string& id, GameLock lock = {});
    void saveAllAgain();
    void reportSaving(const std::optional<Problem>& problem);
    void tellOnce(const QString& message);
    void forgetIdleGames();

    QString m_dataDir;
    Database m_database;
    std::map<std::string, OpenGame> m_open;
    QTimer m_retry{this};
    /// Why saving is failing, while it is.
    QString m_failure;
    std::set<QString> m_told;
};

} // namespace wordring
