#include "storage/stored_games.h"

#include "storage/database/database_file.h"
#include "storage/database/export_table.h"
#include "storage/recovery/salvage.h"

#include <QCoreApplication>
#include <QDir>

namespace wordring {
namespace {

/// A damaged game counts as damage to the file.
SqlStatus exportThroughSqlite(const QString& dataDir, const std::function<void(GameNumber, const QByteArray&)>& write)
{
    if (const SqlStatus present = checkNotEmptied(dataDir); !present)
        return present;
    const OpenedDatabase opened = openForReading(databasePath(dataDir));
    if (!opened || !*opened)
        return opened ? SqlStatus() : opened.error();
    SqlConnection& database = **opened;
    const SqlTransaction snapshot(database, SqlTransaction::Mode::Read);
    if (const Outcome<void> exported = exportGames(database, write); !exported)
        database.fail({SqlFault::Kind::Damaged, exported.error().message});
    return database.status();
}

} // namespace

Outcome<void> forEachStoredGame(const QString& dataDir, const std::function<void(const QByteArray&)>& visit)
{
    if (const QFileInfo folder(dataDir); folder.exists() && !(folder.isDir() && folder.isReadable()))
        return Problem{QCoreApplication::translate("StoredGames", "%1: this is not a readable folder").arg(dataDir)};
    // In rising order.
    std::vector<GameNumber> given;
    const SqlStatus status = exportThroughSqlite(dataDir, [&](GameNumber game, const QByteArray& line) {
        given.push_back(game);
        visit(line);
    });
    if (status)
        return {};
    const QString path = databasePath(dataDir);
    const QString message = QDir::toNativeSeparators(path) + ": " + status.error().cause;
    if (status.error().kind != SqlFault::Kind::Damaged && status.error().kind != SqlFault::Kind::Rejected)
        return Problem{message};
    const SalvageReport report = salvageGames(path, dataDir, [&](const SalvagedGame& game) {
        if (game.fromBackup || !std::ranges::binary_search(given, GameNumber{game.number}))
            visit(exportLine(game.record));
    });
    return Problem{message + ". " + report.sentences()};
}

} // namespace wordring
