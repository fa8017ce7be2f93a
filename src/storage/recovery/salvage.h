#pragma once

#include "rules/record.h"

#include <QCoreApplication>

#include <functional>

namespace wordring {

struct SalvagedGame {
    GameRecord record;
    /// In the damaged database, as far as that is known.
    qint64 number = 0;
    /// Higher for an unfinished game that was played later.
    qint64 recency = 0;
    bool fromBackup = false;
};

struct SalvageReport {
    Q_DECLARE_TR_FUNCTIONS(SalvageReport)

public:
    int recovered = 0;
    /// Of those recovered.
    int fromBackups = 0;
    int lost = 0;
    bool moreMayBeLost = false;

    QString sentences() const;
};

/// Gives each game that can be read whole from the damaged file or else from a backup in `dataDir`, oldest first.
/// It changes no file.
SalvageReport salvageGames(const QString& damagedPath, const QString& dataDir,
                           const std::function<void(const SalvagedGame&)>& visit);

} // namespace wordring
