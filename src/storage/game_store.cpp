#include "storage/game_store.h"

#include "records/json_field.h"
#include "records/record_json.h"
#include "storage/database/player_table.h"
#include "storage/database/result_table.h"
#include "storage/database/store_worker.h"
#include "storage/identity.h"
#include "system/when_ready.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QJsonDocument>
#include <QPromise>
#include <QUuid>
#include <QtConcurrentRun>
#include <mutex>

namespace wordring {

/// Saves that are queued together share one commit. Otherwise each of 32 racers would wait for all the others' disk
/// syncs.
struct SaveBatch {
    /// This is empty once the store's thread has taken the changes.
    std::vector<RecordChange> changes;
    std::mutex lock;
    QFuture<void> saved;
    quint64 job = 0;
};

/// A pool of one thread runs its jobs in order. The thread never expires, since the connection belongs to it.
struct StoreBackend {
    explicit StoreBackend(const QString& dataDir) : worker(dataDir)
    {
        pool.setMaxThreadCount(1);
        pool.setExpiryTimeout(-1);
    }

    ~StoreBackend()
    {
        pool.waitForDone();
        if (lookout) {
            lookout->quit();
            lookout->wait();
        }
    }
    Q_DISABLE_COPY_MOVE(StoreBackend)

    /// Windows won't move an open file, so a window that finds the database damaged needs the others to close it.
    void letGoWheneverWanted()
    {
        const QString& dataDir = worker.dataDir();
        const QFileSystemWatcher watcher({dataDir});
        const auto look = [&] {
            if (isBeingMoved(dataDir))
                post(std::mem_fn(&StoreWorker::letGoIfBeingMoved));
        };
        QObject::connect(&watcher, &QFileSystemWatcher::directoryChanged, look);
        look();
        QEventLoop().exec();
    }

    template <typename Job>
    void post(Job job)
    {
        ++jobsPosted;
        std::ignore = QtConcurrent::run(&pool, [this, job = std::move(job)] {
            job(worker);
#ifdef Q_OS_WIN
            if (!lookout && QFileInfo::exists(worker.dataDir())) {
                lookout.reset(QThread::create(&StoreBackend::letGoWheneverWanted, this));
                lookout->start();
            }
#endif
        });
    }

    StoreWorker worker;
    /// This is atomic because a claim may be released from any thread.
    std::atomic<quint64> jobsPosted = 0;
    std::shared_ptr<SaveBatch> lastBatch;
    /// Null until there is a folder to watch. It is a thread of its own, so that a busy window answers too.
    std::unique_ptr<QThread> lookout;
    QThreadPool pool;
};

class GameClaim {
public:
    GameClaim(std::weak_ptr<StoreBackend> backend, std::string id) : m_backend(std::move(backend)), m_id(std::move(id))
    {
    }
    /// The release is queued behind the saves, so no other window gets the game before its last move is saved.
    ~GameClaim()
    {
        if (const auto backend = m_backend.lock())
            backend->post([id = m_id](StoreWorker& worker) { worker.release(id); });
    }
    Q_DISABLE_COPY_MOVE(GameClaim)

private:
    std::weak_ptr<StoreBackend> m_backend;
    std::string m_id;
};

std::string GameStore::idForImport(GameRecord record)
{
    if (!record.isOver())
        return newGameId();
    record.id.clear();
    record.endedAt.reset();
    return QUuid::createUuidV5(QUuid(), QJsonDocument(recordToJson(record)).toJson())
        .toString(QUuid::WithoutBraces)
        .toStdString();
}

template <typename Job>
auto GameStore::enqueue(Job job)
{
    using Value = std::invoke_result_t<Job, StoreWorker&>;
    // This uses its own promise, because waiting on the pool's future could run the job on the waiting thread, out of
    // order.
    auto promise = std::make_shared<QPromise<Value>>();
    promise->start();
    m_backend->post([promise, job = std::move(job)](StoreWorker& worker) {
        try {
            if constexpr (std::is_void_v<Value>)
                job(worker);
            else
                promise->addResult(job(worker));
        } catch (const std::exception& exception) {
            emit worker.notice(unexpectedProblem(exception).message);
            promise->setException(std::current_exception());
        }
        promise->finish();
    });
    return promise->future();
}

GameStore::GameStore(const QString& dataDir, QObject* parent)
    : QObject(parent), m_backend(std::make_shared<StoreBackend>(dataDir))
{
    const StoreWorker* worker = &m_backend->worker;
    connect(worker, &StoreWorker::savingFailed, this, &GameStore::savingFailed);
    connect(worker, &StoreWorker::savingCaughtUp, this, &GameStore::savingCaughtUp);
    connect(worker, &StoreWorker::notice, this, &GameStore::notice);
    connect(worker, &StoreWorker::historyChanged, this, &GameStore::historyChanged);
    connect(worker, &StoreWorker::flushWanted, &m_retry, qOverload<int>(&QTimer::start));
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, [this] { enqueue(std::mem_fn(&StoreWorker::flush)); });
}

GameStore::~GameStore()
{
    enqueue(std::mem_fn(&StoreWorker::close));
    m_backend->pool.waitForDone();
}

ClaimedGame GameStore::add(GameRecord record)
{
    enqueue([record](StoreWorker& worker) { worker.add(record); });
    auto claim = std::make_shared<GameClaim>(m_backend, record.id);
    return {std::move(record), std::move(claim)};
}

QFuture<void> GameStore::save(const RecordChange& change)
{
    // A save joins a batch only if that is the last job in the queue, so that it never overtakes another job.
    if (SaveBatch* waiting = m_backend->lastBatch.get(); waiting && waiting->job == m_backend->jobsPosted) {
        if (const std::scoped_lock locked(waiting->lock); !waiting->changes.empty()) {
            waiting->changes.push_back(change);
            return waiting->saved;
        }
    }
    const auto batch = std::make_shared<SaveBatch>();
    batch->changes = {change};
    batch->saved = enqueue([batch](StoreWorker& worker) {
        std::unique_lock locked(batch->lock);
        const std::vector<RecordChange> changes = std::exchange(batch->changes, {});
        locked.unlock();
        worker.save(changes);
    });
    batch->job = m_backend->jobsPosted;
    m_backend->lastBatch = batch;
    return batch->saved;
}

QFuture<std::vector<GameRecord>> GameStore::unfinished()
{
    return enqueue([](StoreWorker& worker) { return worker.unfinished(); });
}

QFuture<Outcome<GameRecord>> GameStore::load(const std::string& id)
{
    return enqueue([id](StoreWorker& worker) { return worker.load(id); });
}

QFuture<Outcome<ClaimedGame>> GameStore::claim(const std::string& id)
{
    return enqueue([id, backend = std::weak_ptr(m_backend)](StoreWorker& worker) -> Outcome<ClaimedGame> {
        Outcome<GameRecord> record = worker.claim(id);
        if (!record)
            return record.error();
        return ClaimedGame{std::move(*record), std::make_shared<GameClaim>(backend, id)};
    });
}

QFuture<std::vector<int>> GameStore::personalBests(const std::string& id)
{
    return enqueue([id](StoreWorker& worker) {
        const auto game = worker.numberOf(id);
        return worker.readOrDefault(
            [&](SqlConnection& database) { return game ? readPersonalBests(database, *game) : std::vector<int>(); });
    });
}

QFuture<std::vector<GameRecord>> GameStore::recentPractice(const std::optional<Player>& player)
{
    return enqueue([player](StoreWorker& worker) {
        return worker.readOrDefault(
            [&](SqlConnection& database) { return wordring::recentPractice(database, player); });
    });
}

QFuture<bool> GameStore::hasDealt(GameKind kind, Seed seed)
{
    return enqueue([kind, seed](StoreWorker& worker) {
        return worker.readOrDefault([&](SqlConnection& database) { return hasGameWithSeed(database, kind, seed); });
    });
}

QFuture<DailyStatus> GameStore::daily(QDate date, const Player& player, const std::string& language)
{
    return enqueue([date, player, language](StoreWorker& worker) { return worker.daily(date, player, language); });
}

QFuture<std::vector<Player>> GameStore::localPlayers()
{
    return enqueue([](StoreWorker& worker) { return worker.readOrDefault(readHousehold); });
}

QFuture<Outcome<std::shared_ptr<const History>>> GameStore::history()
{
    return enqueue([](StoreWorker& worker) -> Outcome<std::shared_ptr<const History>> {
        Outcome<History> found = worker.read(readHistory);
        if (!found)
            return found.error();
        return std::make_shared<const History>(std::move(*found));
    });
}

QFuture<Outcome<Statistics>> GameStore::statistics(const Player& player)
{
    return enqueue([player](StoreWorker& worker) {
        return worker.read([&](SqlConnection& database) { return readStatistics(database, player, worker.dataDir()); });
    });
}

QFuture<std::vector<RatedGame>> GameStore::ratedGames(GameKind kind, const Player& player)
{
    return enqueue([kind, player](StoreWorker& worker) {
        return worker.readOrDefault([&](SqlConnection& database) { return readRatedGames(database, kind, player); });
    });
}

QFuture<std::optional<GameNumber>> GameStore::numberOf(const std::string& id)
{
    return enqueue([id](StoreWorker& worker) { return worker.numberOf(id); });
}

QFuture<std::string> GameStore::idOf(GameNumber game)
{
    return enqueue([game](StoreWorker& worker) {
        return worker.readOrDefault([&](SqlConnection& database) { return findGameId(database, game).value_or(""); });
    });
}

QFuture<Outcome<void>> GameStore::rename(const Player& player, const QString& name)
{
    return enqueue([this, player, name](StoreWorker& worker) -> Outcome<void> {
        if (name.trimmed().isEmpty() || codePointCount(name) > maxNameLength)
            return Problem{tr("A name has 1 to %1 characters.").arg(maxNameLength)};
        std::optional<Player> now;
        Outcome<void> done = worker.edit([&](SqlConnection& database, Edits& edits) {
            now = now.value_or(edits.rename(database, player, name.toStdString()));
        });
        if (done && now)
            QMetaObject::invokeMethod(this, [this, player, renamed = *now] { emit playerRenamed(player, renamed); });
        return done;
    });
}

QFuture<Outcome<void>> GameStore::removeResult(const std::string& id, int seat)
{
    return enqueue([id, seat](StoreWorker& worker) {
        return worker.edit([&](SqlConnection& database, Edits& edits) { edits.removeResult(database, id, seat); });
    });
}

QFuture<Outcome<void>> GameStore::removePlayer(const Player& player)
{
    return enqueue([this, player](StoreWorker& worker) {
        Outcome<void> done = worker.removePlayer(player);
        if (done)
            QMetaObject::invokeMethod(this, [this, player] { emit playerRemoved(player); });
        return done;
    });
}

QFuture<Outcome<void>> GameStore::removeGuests()
{
    return enqueue([](StoreWorker& worker) {
        return worker.edit([](SqlConnection& database, Edits& edits) { edits.removeGuests(database); });
    });
}

QFuture<Outcome<void>> GameStore::remove(const std::string& id)
{
    return enqueue([id](StoreWorker& worker) { return worker.remove(id); });
}

QFuture<Outcome<void>> GameStore::clearHistory()
{
    return enqueue([](StoreWorker& worker) {
        return worker.edit([](SqlConnection& database, Edits& edits) { edits.removeEndedGames(database); });
    });
}

} // namespace wordring
