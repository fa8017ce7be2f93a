#pragma once

#include "ai/rating.h"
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
    /// Chooses the id for a game that is opened from a file. The id never makes it overwrite a stored game, and a
    /// finished game gets the same id however often it is opened. The call can take as long as serialising the record.
    static std::string idForImport(GameRecord record);
    /// Commits a change to a record as it was last saved; a save costs only what changed.
    /// The future finishes once the commit is on disk or has failed, in which case the store keeps trying.
    /// A game that is over gets its leaderboard rows in the same transaction, exactly once.
    QFuture<void> save(const RecordChange& change);

    /// Returns the unfinished games, most recently played first.
    QFuture<std::vector<GameRecord>> unfinished();
    QFuture<Outcome<GameRecord>> load(const std::string& id);
    /// Claims an unfinished game and returns its latest state. It fails if another window has the game open or has
    /// ended it.
    QFuture<Outcome<ClaimedGame>> claim(const std::string& id);
    /// Returns the seats of the local players who beat their earlier best with this game's settings. A player's first
    /// score doesn't count as a new best.
    QFuture<std::vector<int>> personalBests(const std::string& id);
    QFuture<DailyStatus> daily(QDate date, const Player& player,
                               const std::string& language = Language::english().code);
    /// Everyone who has ended a game at this computer.
    QFuture<std::vector<Player>> localPlayers();
    QFuture<std::vector<GameRecord>> recentPractice(const std::optional<Player>& player);
    /// Whether a stored game was dealt from this seed.
    QFuture<bool> hasDealt(GameKind kind, Seed seed);

    QFuture<Outcome<std::shared_ptr<const History>>> history();
    QFuture<Outcome<Statistics>> statistics(const Player& player);
    /// That player's games that count for a rating, oldest first.
    QFuture<std::vector<RatedGame>> ratedGames(GameKind kind, const Player& player);
    QFuture<std::optional<GameNumber>> numberOf(const std::string& id);
    /// Returns an empty id if the game has been deleted.
    QFuture<std::string> idOf(GameNumber game);

    // The changes below are also recorded outside the database (see Edits), so that restoring a backup can't undo them.

    /// Renames the player in every stored game. If the name is in use, the two players become one.
    QFuture<Outcome<void>> rename(const Player& player, const QString& name);
    /// Deletes one person's result and name from an ended game, and the game itself if nobody else has a result in it.
    QFuture<Outcome<void>> removeResult(const std::string& id, int seat);
    /// Deletes each of the player's results as removeResult() does, and also their unfinished games.
    QFuture<Outcome<void>> removePlayer(const Player& player);
    /// Deletes every guest's results as removeResult() does.
    QFuture<Outcome<void>> removeGuests();
    /// Deletes a game, ended or not, unless another window has it.
    QFuture<Outcome<void>> remove(const std::string& id);
    /// Deletes every ended game.
    QFuture<Outcome<void>> clearHistory();

signals:
    /// The message names the file and the cause. The signal is repeated only if the cause changes.
    void savingFailed(const QString& message);
    void savingCaughtUp();
    /// Something that the player should know, such as where a damaged database was put.
    void notice(const QString& message);
    /// A game ended, was deleted or had a player renamed.
    void historyChanged();
    /// If the renaming merged two players, `now` has a different id from `before`.
    void playerRenamed(const wordring::Player& before, const wordring::Player& now);
    void playerRemoved(const wordring::Player& player);

private:
    template <typename Job>
    auto enqueue(Job job);

    std::shared_ptr<StoreBackend> m_backend;
    QTimer m_retry;
};

} // namespace wordring
