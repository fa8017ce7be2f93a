#include "storage/stored_games.h"

#include "storage/database/database_file.h"
#include "storage/database/export_table.h"

#include <QCoreApplication>
#include <QDir>

namespace wordring {

Outcome<void> forEachStoredGame(const QString& dataDir, const std::function<void(const QByteArray&)>& visit)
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
    const Outcome<void> exported = exportGames(database, visit);
    if (!database.status())
        return Problem{prefix + database.status().error().cause};
    return exported ? exported : Problem{prefix + exported.error().message};
}

} // namespace wordring
