#include "storage/database/export_table.h"

#include "records/record_json.h"
#include "storage/database/game_table.h"
#include "storage/database/schema.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace wordring {
namespace {

/// A longer game would hold up the saving of its last move, and is rare enough to be exported the slow way.
constexpr std::size_t mostExportedEntries = 1000;

/// Its quotation marks would be escaped inside any text, so only the key itself can match.
constexpr QByteArrayView emptyPlayers = R"("players":[])";

QByteArray compactJson(const QJsonDocument& json)
{
    return json.toJson(QJsonDocument::Compact);
}

QByteArray playersLine(const GameRecord& record)
{
    return compactJson(QJsonDocument(recordHeaderToJson(record).value("players").toArray()));
}

} // namespace

void writeExport(SqlConnection& database, GameNumber game, const GameRecord& record)
{
    if (record.entryCount() > mostExportedEntries)
        return;
    QJsonObject json = recordToJson(record);
    json["players"] = QJsonArray();
    database.run(
        "INSERT OR REPLACE INTO exports VALUES (?, ?, ?)",
        {sqlNumber(game), QString::fromUtf8(playersLine(record)), QString::fromUtf8(compactJson(QJsonDocument(json)))});
}

QByteArray exportLine(const GameRecord& record)
{
    return compactJson(QJsonDocument(recordToJson(record)));
}

Outcome<void> exportGames(SqlConnection& database, const std::function<void(GameNumber, const QByteArray&)>& write)
{
    SqlRows rows = database.query(checkedVersion(database) == 1
                                      ? "SELECT number, NULL, NULL FROM games ORDER BY number"
                                      : R"(SELECT number, iif(json_valid(record), CAST(record AS BLOB), NULL),
                    players || ifnull((SELECT group_concat(player) FROM seats WHERE seats.game = number), '')
             FROM games LEFT JOIN exports ON exports.game = number ORDER BY number)");
    // The same seats have the same present names in every game, so only the first such game is read in full.
    QHash<QString, QByteArray> playersBySeats;
    Outcome<void> outcome;
    while (rows.next()) {
        const GameNumber game{rows.number(0)};
        QByteArray line = rows.bytes(1);
        const QString seats = rows.text(2);
        if (const qsizetype at = line.indexOf(emptyPlayers); at >= 0 && playersBySeats.contains(seats)) {
            write(game, line.replace(at + emptyPlayers.size() - 2, 2, playersBySeats[seats]));
            continue;
        }
        const Outcome<GameRecord> record = readGame(database, game);
        if (record && database.status()) {
            playersBySeats[seats] = playersLine(*record);
            write(game, exportLine(*record));
        } else if (!record && outcome) {
            outcome = record.error();
        }
    }
    return outcome;
}

} // namespace wordring
