#include "storage/game_store.h"

#include "records/json_field.h"
#include "records/record_json.h"
#include "storage/database/history_queries.h"
#include "storage/database/result_table.h"
#include "storage/database/store_worker.h"

#include <QJsonDocument>
#include <QPromise>
#include <QUuid>

#include <mutex>

namespace wordring {

/// The way to the worker from any thread. Claims share it, because they may outlive the store.
class StoreQueue {
public:
    explicit StoreQueue(StoreWorker* worker) : m_worker(worker) {}

    void post(std::function<void(StoreWorker&)> job)
    {
        const std::lock_guard guard(m_mutex);
        if (m_worker) {
            auto call = [worker = m_worker, job = std::move(job)] { job(*worker); };
            QMetaObject::invokeMethod(m_worker, std::move(call), Qt::QueuedConnection);
        }
    }

    void close()
    {
        const std::lock_guard guard(m_mutex);
        m_worker = nullptr;
    }

private:
    std::mutex m_mutex;
    StoreWorker* m_worker;
};

class GameClaim {
public:
    GameClaim(std::shared_ptr<StoreQueue> queue, std::string id) : m_queue(std::move(queue)), m_id(std::move(id)) {}
    /// The release waits its turn, so no other window gets the game before its last move is saved.
    ~GameClaim()
    {
        m_queue->post([id = m_id](StoreWorker& worker) { worker.release(id); });
    }
    Q_DISABLE_COPY_MOVE(GameClaim)

private:
    std::shared_ptr<StoreQueue> m_queue;
    std::string m_id;
};

namespace {

Outcome<void> asOutcome(const std::optional<Problem>& problem)
{
    return problem ? Outcome<void>(*problem) : Outcome<void>();
}

std::string idForImport(GameRecord record)
{
    record.id.clear();
    record.endedAt.reset();
    const QUuid id = record.isOver() ? QUuid::createUuidV5(QUuid(), QJsonDocument(recordToJson(record)).toJson())
                                     : QUuid::createUuid();
    return id.toString(QUuid::WithoutBraces).toStdString();
}

} // namespace

template <typename Job>
auto GameStore::enqueue(Job job)
{
    using Value = std::invoke_result_t<Job, StoreWorker&>;
    auto promise = std::make_shared<QPromise<Value>>();
    promise->start();
    m_queue->post([promise, job = std::move(job)](StoreWorker& worker) {
        if constexpr (std::is_void_v<Value>)
            job(worker);
        else
            promise->addResult(job(worker));
        promise->finish();
    });
    return promise->future();
}

GameStore::GameStore(const QString& dataDir, QObject* parent) : QObject(parent)
{
    auto* worker = new StoreWorker(dataDir);
    worker->moveToThread(&m_thread);
    m_queue = std::make_shared<StoreQueue>(worker);
    connect(&m_thread, &QThread::finished, worker, &QObject::deleteLater);
    connect(worker, &StoreWorker::savingFailed, this, &GameStore::savingFailed);
    connect(worker, &StoreWorker::savingCaughtUp, this, &GameStore::savingCaughtUp);
    connect(worker, &StoreWorker::notice, this, &GameStore::notice);
    connect(worker, &StoreWorker::historyChanged, this, &GameStore::historyChanged);
    m_thread.setObjectName("store");
    m_thread.start();
}

GameStore::~GameStore()
{
    m_queue->post([](StoreWorker& worker) {
        worker.flush();
        worker.thread()->quit();
    });
    m_queue->close();
    m_thread.wait();
}

ClaimedGame GameStore::add(GameRecord record)
{
    if (record.unranked.contains(UnrankedReason::Imported))
        record.id = idForImport(record);
    m_queue->post([record](StoreWorker& worker) { worker.add(record); });
    auto claim = std::make_shared<GameClaim>(m_queue, record.id);
    return {std::move(record), std::move(claim)};
}

QFuture<void> GameStore::save(const GameRecord& record, std::size_t firstChanged)
{
    return enqueue([change = RecordChange(record, firstChanged)](StoreWorker& worker) { worker.save(change); });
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
    return enqueue([id, queue = m_queue](StoreWorker& worker) -> Outcome<ClaimedGame> {
        Outcome<GameRecord> record = worker.claim(id);
        if (!record)
            return record.error();
        return ClaimedGame{std::move(*record), std::make_shared<GameClaim>(queue, id)};
    });
}

QFuture<std::vector<Standing>> GameStore::standings(const std::string& id)
{
    return enqueue([id](StoreWorker& worker) {
        const auto game = worker.numberOf(id);
        const auto found = worker.read(
            [&](SqlConnection& database) { return game ? readStandings(database, *game) : std::vector<Standing>(); });
        return found ? *found : std::vector<Standing>();
    });
}

QFuture<bool> GameStore::hasDealt(GameKind kind, Seed seed)
{
    return enqueue([kind, seed](StoreWorker& worker) { return worker.hasDealt(kind, seed); });
}

QFuture<DailyStatus> GameStore::daily(GameKind kind, QDate date)
{
    return enqueue([kind, date](StoreWorker& worker) { return worker.daily(kind, date); });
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

QFuture<Outcome<Statistics>> GameStore::statistics(const QString& name)
{
    return enqueue([name](StoreWorker& worker) {
        return worker.read([&](SqlConnection& database) { return readStatistics(database, name); });
    });
}

QFuture<std::optional<GameNumber>> GameStore::numberOf(const std::string& id)
{
    return enqueue([id](StoreWorker& worker) { return worker.numberOf(id); });
}

QFuture<std::string> GameStore::idOf(GameNumber game)
{
    return enqueue([game](StoreWorker& worker) {
        const auto id = worker.read([&](SqlConnection& database) { return findGameId(database, game).value_or(""); });
        return id ? *id : std::string();
    });
}

QFuture<Outcome<void>> GameStore::rename(const QString& from, const QString& to)
{
    return enqueue([from, to](StoreWorker& worker) -> Outcome<void> {
        if (to.trimmed().isEmpty() || codePointCount(to) > maxNameLength)
            return Problem{tr("A name has 1 to %1 characters.").arg(maxNameLength)};
        return asOutcome(worker.edit(
            [&](SqlConnection& database) { renamePlayer(database, from.toStdString(), to.toStdString()); }));
    });
}

QFuture<Outcome<void>> GameStore::remove(const std::string& id)
{
    return enqueue([id](StoreWorker& worker) { return asOutcome(worker.remove(id)); });
}

QFuture<Outcome<void>> GameStore::clearHistory()
{
    return enqueue([](StoreWorker& worker) { return asOutcome(worker.edit(deleteEndedGames)); });
}

} // namespace wordring
