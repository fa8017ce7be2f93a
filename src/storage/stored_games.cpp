#include "storage/stored_games.h"

#include "storage/database/database_file.h"
#include "storage/database/game_table.h"

#include <QCoreApplication>
#include <QDir>

namespace wordring {

std::optional<Problem> forEachStoredGame(const QString& dataDir, const std::function<void(const GameRecord&)>& visit)
{
    if (const QFileInfo folder(dataDir); folder.exists() && !(folder.isDir() && folder.isReadable()))
        return Problem{QCoreApplication::translate("StoredGames", "%1: this is not a readable folder").arg(dataDir)};
    const QString path = databasePath(dataDir);
    const QString prefix = QDir::toNativeSeparators(path) + ": ";
    std::optional<Problem> firstProblem;
    try {
        const auto database = openForReading(path);
        if (!database)
            return std::nullopt;
        const SqlTransaction snapshot(*database, SqlTransaction::Mode::Read);
        forEachGame(*database, [&](const GameRow& row) {
            const Outcome<GameRecord> record = readGame(*database, row.number);
            if (record)
                visit(*record);
            else if (!firstProblem)
                firstProblem = Problem{prefix + record.error().message};
        });
    } catch (const SqlFault& fault) {
        return Problem{prefix + fault.cause};
    }
    return firstProblem;
}

} // namespace wordring
