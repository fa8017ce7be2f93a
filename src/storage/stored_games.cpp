#include "storage/stored_games.h"

#include "storage/database/database_file.h"
#include "storage/database/game_table.h"

#include <QCoreApplication>
#include <QDir>

namespace wordring {

Outcome<void> forEachStoredGame(const QString& dataDir, const std::function<void(const GameRecord&)>& visit)
{
    if (const QFileInfo folder(dataDir); folder.exists() && !(folder.isDir() && folder.isReadable()))
        return Problem{QCoreApplication::translate("StoredGames", "%1: this is not a readable folder").arg(dataDir)};
    const QString path = databasePath(dataDir);
    const QString prefix = QDir::toNativeSeparators(path) + ": ";
    const OpenedDatabase opened = openForReading(path);
    if (!opened || !*opened)
        return opened ? Outcome<void>() : Problem{prefix + opened.error().cause};
    SqlConnection& database = **opened;
    const SqlTransaction snapshot(database, SqlTransaction::Mode::Read);
    Outcome<void> outcome;
    forEachGame(database, [&](const GameRow& row) {
        const Outcome<GameRecord> record = readGame(database, row.number);
        if (record && database.status())
            visit(*record);
        else if (!record && outcome)
            outcome = Problem{prefix + record.error().message};
    });
    return database.status() ? outcome : Problem{prefix + database.status().error().cause};
}

} // namespace wordring
