#include "storage/recovery/salvage.h"

#include "storage/recovery/backups.h"
#include "storage/recovery/scanned_games.h"

namespace wordring {

QString SalvageReport::sentences() const
{
    QStringList parts{tr("Games recovered: %L1. Not recovered: %L2.").arg(recovered).arg(lost)};
    if (fromBackups > 0)
        parts << tr("%Ln of the recovered games came from a backup, and may lack the latest moves.", nullptr,
                    fromBackups);
    if (moreMayBeLost)
        parts << tr("So much of the file is gone that other games may be lost without a trace.");
    return parts.join(' ');
}

SalvageReport salvageGames(const QString& damagedPath, const QString& dataDir,
                           const std::function<void(const SalvagedGame&)>& visit)
{
    const ScannedGames damaged(damagedPath);
    std::vector<SalvagedGame> games;
    std::set<std::string> ids;
    std::set<qint64> lost;
    for (const qint64 number : damaged.numbers()) {
        if (std::optional<GameRecord> record = damaged.read(number); !record)
            lost.insert(number);
        else if (ids.insert(record->id).second)
            games.push_back({std::move(*record), number, damaged.recencyOf(number)});
    }

    int fromBackups = 0;
    // Deleting a game takes it out of the backups too, so whatever they have and the database lacks is a gap.
    for (const QString& path : lost.empty() && !damaged.mayLackTraces() ? QStringList() : backupFiles(dataDir)) {
        const ScannedGames backup(path);
        for (const qint64 numberThen : backup.numbers()) {
            std::optional<GameRecord> record =
                ids.contains(backup.idOf(numberThen)) ? std::nullopt : backup.read(numberThen);
            if (!record || !ids.insert(record->id).second)
                continue;
            // An earlier recovery may have numbered the games anew.
            const qint64 number = damaged.numberOf(record->id).value_or(numberThen);
            lost.erase(number);
            games.push_back({std::move(*record), number, backup.recencyOf(numberThen), true});
            ++fromBackups;
        }
    }
    std::ranges::stable_sort(games, {}, &SalvagedGame::number);
    std::ranges::for_each(games, visit);
    return {static_cast<int>(games.size()), fromBackups, static_cast<int>(lost.size()), damaged.mayLackTraces()};
}

} // namespace wordring
