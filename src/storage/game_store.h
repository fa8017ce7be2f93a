#pragma once

#include "ai/rating.h"
#include "storage/daily_status.h"
#include "storage/history.h"
#include "storage/record_change.h"
#include "system/problem.h"

#include <QDate>
#include <QFuture>
#include <QTimer>

namespace wordring {

/// Held for as long as a window plays a game, so that no other can continue it.
class GameClaim;
struct StoreBackend;

struct ClaimedGame {
    GameRecord record;
    std::shared_ptr<GameClaim> claim;
};

/// The saved games. Every call returns at once; the work is done in order on the store's own thread.
class GameStore : public QObject {
    Q_OBJECT

public:
    explicit GameStore(const QString& dataDir, QObject* parent = nullptr);
    /// Finishes the writes that were asked for.
    ~GameStore() override;

    /// Claims a new game, which must have an id, and saves it for the first time. It replaces an unfinished game of
    /// the same id.
    ClaimedGame add(GameRecord record);
    /// An id with which a file never overwrites a stored game, and a finished one is stored once however often it is
    /// opened. It takes as long as writing the record.
    static std::string idForImport(GameRecord record);
    /// Commits a change to a record as it was last saved; a save costs only what changed.
    /// The future finishes once the commit is on disk or has failed, in which case the store keeps trying.
    /// A game that is over gets its leaderboard rows in the same transaction, exactly once.
    QFuture<void> save(const RecordChange& change);

    /// Most recently played first.
    QFuture<std::vector<GameRecord>> unfinished();
    QFuture<Outcome<GameRecord>> load(const std::string& id);
    /// The latest state of an unfinished game; a problem if another window has it or has ended it.
    QFuture<Outcome<ClaimedGame>> claim(const std::string& id);
    /// The seats of the people here who beat all their earlier scores with those settings, of which there is at least
    /// one.
    QFuture<std::vector<int>> personalBests(const std::string& id);
    QFuture<DailyStatus> daily(QDate date, const std::string& name,
                               const std::string& language = Language::english().code);
    /// Everyone who has ended a game at this computer.
    QFuture<std::vector<std::string>> localPlayers();
    QFuture<std::vector<GameRecord>> recentPractice(const std::string& name);
    /// Whether a stored game was dealt from this seed.
    QFuture<bool> hasDealt(GameKind kind, Seed seed);

    QFuture<Outcome<std::shared_ptr<const History>>> history();
    QFuture<Outcome<Statistics>> statistics(const QString& name);
    /// That name's ranked games against one AI, oldest first.
    QFuture<std::vector<RatedGame>> ratedGames(GameKind kind, const std::string& name);
    QFuture<std::optional<GameNumber>> numberOf(const std::string& id);
    /// Empty if the game is gone.
    QFuture<std::string> idOf(GameNumber game);

    /// In every stored game. If `to` is in use, the two players become one.
    QFuture<Outcome<void>> rename(const QString& from, const QString& to);
    /// Deletes a game, ended or not, unless another window has it.
    QFuture<Outcome<void>> remove(const std::string& id);
    /// Deletes every ended game.
    QFuture<Outcome<void>> clearHistory();

signals:
    /// The message names the file and the cause. It comes again only if the cause changes.
    void savingFailed(const QString& message);
    void savingCaughtUp();
    /// Something that the player should know, such as where a damaged database was put.
    void notice(const QString& message);
    /// A game ended, was deleted or had a player renamed.
    void historyChanged();
    void playerRenamed(const QString& from, const QString& to);

private:
    template <typename Job>
    auto enqueue(Job job);

    std::shared_ptr<StoreBackend> m_backend;
    QTimer m_retry;
};

} // namespace wordring
