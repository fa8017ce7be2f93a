#include "storage/database/store_worker.h"

#include "rules/keys.h"
#include "storage/database/player_table.h"
#include "storage/database/result_table.h"
#include "storage/identity.h"

namespace wordring {

StoreWorker::StoreWorker(const QString& dataDir)
    : m_dataDir(dataDir),
      m_database(dataDir, {[this](const QString& message) { emit notice(message); }, [this] { saveAllAgain(); }})
{
}

void StoreWorker::add(const GameRecord& record)
{
    OpenGame& game = m_open.try_emplace(record.id, GameRecord{.id = record.id}, std::nullopt).first->second;
    ++game.claims;
    game.apply({record, 0});
    flush();
}

Outcome<GameRecord> StoreWorker::claim(const std::string& id)
{
    if (!findOpen(id)) {
        GameLock lock;
        // The lock comes first, so that no other window can change the game after it has been read.
        if (lock.acquire(m_dataDir, id) == GameLock::State::HeldElsewhere)
            return Problem{tr("This game is being played in another window.")};
        Outcome<OpenGame> stored = readOpenGame(id, std::move(lock));
        if (!stored)
            return stored.error();
        m_open.emplace(id, std::move(*stored));
    }
    OpenGame& game = *findOpen(id);
    if (game.isClosed() || game.record().isOver()) {
        forgetIdleGames();
        return Problem{tr("This game has already ended.")};
    }
    ++game.claims;
    return game.record();
}

void StoreWorker::release(const std::string& id)
{
    if (OpenGame* game = findOpen(id))
        --game->claims;
    forgetIdleGames();
}

void StoreWorker::save(const std::vector<RecordChange>& changes)
{
    for (const RecordChange& change : changes) {
        if (!findOpen(change.id())) {
            Outcome<OpenGame> stored = readOpenGame(change.id());
            m_open.emplace(change.id(), stored ? std::move(*stored) : OpenGame({.id = change.id()}, std::nullopt));
        }
        if (!findOpen(change.id())->apply(change))
            tellOnce(tr("A move couldn't be saved, because the earlier moves of its game are no longer stored."));
    }
    flush();
}

void StoreWorker::flush()
{
    std::vector<OpenGame*> unsaved;
    for (auto& [id, game] : m_open) {
        if (!game.isSaved()) {
            game.lock(m_dataDir);
            unsaved.push_back(&game);
        }
    }
    Outcome<void> done;
    for (const OpenGame* game : unsaved) {
        if (done && game->isNew())
            done = m_database.forgetDeletionOf(game->record().id);
    }
    if (done && !unsaved.empty()) {
        done = m_database.write([&](SqlConnection& database) {
            for (OpenGame* game : unsaved)
                game->write(database);
        });
    }
    if (done) {
        std::ranges::for_each(unsaved, &OpenGame::markSaved);
        if (std::ranges::any_of(unsaved, &OpenGame::isClosed)) {
            m_database.backUpIfDue(BackupOccasion::DuringPlay);
            emit historyChanged();
        }
    }
    reportSaving(done);
    forgetIdleGames();
}

void StoreWorker::saveAllAgain()
{
    for (auto& [id, game] : m_open)
        game.markForRecheck();
    emit flushWanted(0);
    emit historyChanged();
}

void StoreWorker::close()
{
    flush();
    m_database.close();
}

void StoreWorker::reportSaving(const Outcome<void>& saved)
{
    if (!saved) {
        emit flushWanted(1000);
        if (std::exchange(m_failure, saved.error().message) != saved.error().message)
            emit savingFailed(saved.error().message);
    } else if (!std::exchange(m_failure, {}).isEmpty()) {
        emit savingCaughtUp();
    }
}

std::vector<GameRecord> StoreWorker::unfinished()
{
    const auto stored = read([this](SqlConnection& database) {
        std::vector<GameRecord> records;
        for (const GameNumber number : unfinishedGames(database)) {
            if (Outcome<GameRecord> record = readGame(database, number))
                records.push_back(std::move(*record));
            else
                tellOnce(record.error().message);
        }
        return records;
    });
    std::vector<GameRecord> records;
    for (const auto& [id, game] : m_open) {
        if (!game.isSaved() && !game.record().isOver())
            records.push_back(game.record());
    }
    if (!stored) {
        tellOnce(tr("Saved games can't be read. %1").arg(stored.error().message));
        return records;
    }
    std::ranges::copy_if(*stored, std::back_inserter(records), [this](const GameRecord& record) {
        const OpenGame* game = findOpen(record.id);
        return !game || game->isSaved();
    });
    return records;
}

Outcome<GameRecord> StoreWorker::load(const std::string& id)
{
    const OpenGame* game = findOpen(id);
    if (game && !game->isSaved())
        return game->record();
    const Outcome<OpenGame> stored = readOpenGame(game ? game->record().id : id);
    if (!stored)
        return stored.error();
    return stored->record();
}

DailyStatus StoreWorker::daily(QDate date, const Player& player, const std::string& language)
{
    DailyStatus status{.days = readOrDefault([&](SqlConnection& database) { return finishedDays(database, player); })};
    const std::string day = date.toString(Qt::ISODate).toStdString();
    for (const GameKind kind : valuesOf<GameKind>()) {
        std::string firstId = readOrDefault(
            [&](SqlConnection& database) { return firstDailyTry(database, kind, date, player, language); });
        for (const auto& [id, game] : m_open) {
            const GameRecord& record = game.record();
            if (firstId.empty() && !game.isSaved() && record.kind() == kind && record.daily == day &&
                record.dictionary.language == language && record.unranked.empty() &&
                std::ranges::any_of(record.players, [&](const Player& each) { return isSamePerson(each, player); }))
                firstId = id;
        }
        if (firstId.empty())
            continue;
        if (Outcome<GameRecord> record = load(firstId))
            status.firstTries[kind] = std::move(*record);
    }
    return status;
}

std::optional<GameNumber> StoreWorker::numberOf(const std::string& id)
{
    const OpenGame* game = findOpen(id);
    const auto row =
        readOrDefault([&](SqlConnection& database) { return findGame(database, game ? game->record().id : id); });
    return row ? std::optional(row->number) : std::nullopt;
}

Outcome<void> StoreWorker::remove(const std::string& id)
{
    const OpenGame* game = findOpen(id);
    const std::string stored = game ? game->record().id : id;
    return editLocked({stored}, [&](SqlConnection& /*database*/, Edits& edits) { edits.deletedGames.insert(stored); });
}

Outcome<void> StoreWorker::removePlayer(const Player& player)
{
    const std::vector<std::string> unfinished = readOrDefault([&](SqlConnection& database) {
        std::vector<std::string> ids;
        SqlRows rows = database.query("SELECT DISTINCT id FROM games CROSS JOIN seats ON game = number "
                                      "WHERE recency IS NOT NULL AND player = ?",
                                      {findPlayer(database, player)});
        while (rows.next())
            ids.push_back(rows.utf8(0));
        return ids;
    });
    return editLocked(unfinished, [&](SqlConnection& database, Edits& edits) { edits.removePlayer(database, player); });
}

Outcome<void> StoreWorker::editLocked(const std::vector<std::string>& games, const Database::Wish& wish)
{
    std::vector<GameLock> locks;
    for (const std::string& id : games) {
        if (!findOpen(id) && locks.emplace_back().acquire(m_dataDir, id) == GameLock::State::HeldElsewhere)
            return Problem{tr("This game is being played in another window.")};
    }
    return edit(wish);
}

Outcome<void> StoreWorker::edit(const Database::Wish& wish)
{
    // Unsaved games are written first, or the edit would miss them.
    flush();
    if (!m_failure.isEmpty())
        return Problem{m_failure};
    const Outcome<Edits> edits = m_database.edit(wish);
    if (!edits)
        return edits.error();
    for (auto& [id, game] : m_open)
        game.apply(*edits);
    forgetIdleGames();
    emit historyChanged();
    return {};
}

OpenGame* StoreWorker::findOpen(const std::string& id)
{
    const auto found = std::ranges::find_if(
        m_open, [&](const auto& entry) { return entry.first == id || entry.second.record().id == id; });
    return found == m_open.end() ? nullptr : &found->second;
}

Outcome<OpenGame> StoreWorker::readOpenGame(const std::string& id, GameLock lock)
{
    const Problem gone{tr("This game is no longer stored.")};
    Outcome<GameRecord> record = gone;
    std::optional<GameRow> row;
    const auto done = m_database.read([&](SqlConnection& database) {
        row = findGame(database, id);
        record = row ? readGame(database, row->number) : gone;
    });
    if (!done || !record || !row)
        return done ? record.error() : done.error();
    return OpenGame(std::move(*record), row->stamp, std::move(lock));
}

void StoreWorker::tellOnce(const QString& message)
{
    if (m_told.insert(message).second)
        emit notice(message);
}

void StoreWorker::forgetIdleGames()
{
    std::erase_if(m_open, [](const auto& entry) { return entry.second.claims <= 0 && entry.second.isSaved(); });
}

} // namespace wordring
