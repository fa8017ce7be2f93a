#include "storage/stored_games.h"

#include "storage/database/database_file.h"
#include "storage/database/game_table.h"
#include "storage/recovery/edits.h"
#include "storage/recovery/salvage.h"

#include <QCoreApplication>
#include <QDir>

#include <unordered_set>

namespace wordring {
namespace {

struct StoredGames {
    Q_DECLARE_TR_FUNCTIONS(StoredGames)
};

/// A damaged game counts as damage to the file.
SqlStatus exportThroughSqlite(const QString& dataDir,
                              const std::function<void(const std::string&, const QByteArray&)>& write)
{
    if (const SqlStatus present = checkNotEmptied(dataDir); !present)
        return present;
    const OpenedDatabase opened = openForReading(databasePath(dataDir));
    if (!opened || !*opened)
        return opened ? SqlStatus() : opened.error();
    SqlConnection& database = **opened;
    const Edits edits = Edits::read(dataDir);
    // Without a write-ahead log, nobody can save while we read. The lines are then buffered, so that a slow consumer of
    // our output can't block saving.
    const bool blocksSaving = database.number("SELECT journal_mode = 'wal' FROM pragma_journal_mode") == 0;
    std::vector<std::pair<std::string, QByteArray>> heldBack;
    {
        const SqlTransaction snapshot(database, SqlTransaction::Mode::Read);
        const Outcome<void> exported = exportGames(database, [&](const std::string& id, QByteArray line) {
            // After a crash, the database itself may lack an edit.
            if (const std::optional<GameRow> row = edits.pending ? findGame(database, id) : std::nullopt) {
                Outcome<GameRecord> record = readGame(database, row->number);
                if (record && !edits.applyTo(*record))
                    return;
                line = record ? exportLine(*record) : line;
            }
            if (blocksSaving)
                heldBack.emplace_back(id, line);
            else
                write(id, line);
        });
        if (!exported)
            database.fail({SqlFault::Kind::Damaged, exported.error().message});
    }
    for (const auto& [id, line] : heldBack)
        write(id, line);
    return database.status();
}

} // namespace

Outcome<void> forEachStoredGame(const QString& dataDir, const std::function<void(const QByteArray&)>& visit)
{
    if (const QFileInfo folder(dataDir); folder.exists() && !(folder.isDir() && folder.isReadable()))
        return Problem{StoredGames::tr("%1: this is not a readable folder").arg(dataDir)};
    std::unordered_set<std::string> given;
    const auto giveOnce = [&](const std::string& id, const QByteArray& line) {
        if (given.insert(id).second)
            visit(line);
    };
    const SqlStatus status = exportThroughSqlite(dataDir, giveOnce);
    QStringList damaged = awaitingRecovery(dataDir);
    if (status && damaged.isEmpty())
        return {};
    const QString path = databasePath(dataDir);
    const QString cause = status ? StoredGames::tr("its games have yet to be recovered") : status.error().cause;
    QStringList sentences{QDir::toNativeSeparators(path) + ": " + cause + '.'};
    if (!status && (status.error().kind == SqlFault::Kind::Damaged || status.error().kind == SqlFault::Kind::Rejected))
        damaged.prepend(path);
    for (const QString& file : damaged) {
        sentences << salvageGames(file, dataDir, [&](const SalvagedGame& game) {
                         giveOnce(game.record.id, exportLine(game.record));
                     }).sentences();
    }
    return Problem{sentences.join(' ')};
}

} // namespace wordring
