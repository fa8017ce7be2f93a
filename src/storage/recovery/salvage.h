#pragma once

#include "rules/record.h"

#include <QCoreApplication>

#include <functional>

namespace wordring {

struct SalvagedGame {
    GameRecord record;
    /// The game's number in the damaged database or, failing that, in the backup. Games are sorted by it.
    qint64 number = 0;
    /// Orders the unfinished games. It is higher for one that was played later.
    qint64 recency = 0;
    std::optional<bool> onTime;
};

struct SalvageReport {
    Q_DECLARE_TR_FUNCTIONS(SalvageReport)

public:
    int recovered = 0;
    /// How many of the recovered games came from a backup.
    int fromBackups = 0;
    int lost = 0;
    bool moreMayBeLost = false;

    QString sentences() const;
};

/// Passes to `visit`, oldest first, each game that can be read whole from the damaged file or else from a backup in
/// `dataDir`. It applies the player's deletions and renamings to them, and changes no file.
SalvageReport salvageGames(const QString& damagedPath, const QString& dataDir,
                           const std::function<void(const SalvagedGame&)>& visit);

/// Wipes the games from which the player has deleted anything out of a damaged file whose recovery is over. What is
/// left of the other games stays, since it may be their only copy. Returns false if the file can't be changed now.
bool wipeDeletedGames(const QString& damagedPath, const QString& dataDir);

} // namespace wordring
