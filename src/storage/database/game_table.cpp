#include "storage/database/game_table.h"

#include "records/record_json.h"
#include "storage/database/player_table.h"
#include "storage/database/result_table.h"
#include "storage/database/schema.h"
#include "storage/identity.h"

#include <QCoreApplication>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace wordring {
namespace {

struct GameTable {
    Q_DECLARE_TR_FUNCTIONS(GameTable)
};

/// A seed is stored as text, because it can be too large for SQLite's integers.
QVariant sqlSeed(Seed seed)
{
    return QString::number(static_cast<quint64>(seed));
}

template <typename Json>
QByteArray compactJson(const Json& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

template <typename Json>
QVariant sqlJson(const Json& json)
{
    return QString::fromUtf8(compactJson(json));
}

/// The players are stored with their ids, so that a recovery can tell who played even if `seats` is lost.
QJsonArray storedPlayers(const std::vector<Player>& players)
{
    QJsonArray stored;
    for (const Player& player : players) {
        QJsonObject json = playerToJson(player);
        if (player.id != PlayerId::None)
            json["id"] = idText(player.id);
        stored.append(json);
    }
    return stored;
}

QJsonObject jsonColumn(const SqlRows& row, int column)
{
    return QJsonDocument::fromJson(row.text(column).toUtf8()).object();
}

const char* stateOf(const GameRecord& record)
{
    if (!record.isOver())
        return "unfinished";
    return record.ending == Ending::Quit ? "quit" : "finished";
}

/// Stops at the first entry that is missing.
QJsonArray readEntries(SqlConnection& database, GameNumber game)
{
    QJsonArray entries;
    SqlRows rows =
        database.query("SELECT position, entry FROM entries WHERE game = ? ORDER BY position", {sqlNumber(game)});
    while (rows.next() && rows.number(0) == entries.size())
        entries.append(jsonColumn(rows, 1));
    return entries;
}

GameNumber writeHeader(SqlConnection& database, std::optional<GameNumber> row, const GameRecord& record,
                       const std::vector<Player>& players, SaveStamp stamp)
{
    QVariant recency;
    if (!record.isOver())
        recency = database.number("SELECT max(recency) FROM games WHERE recency IS NOT NULL").value_or(0) + 1;
    // An imported daily challenge was played by somebody else, so it doesn't count as a try at that day's challenge.
    const bool daily = !record.daily.empty() && !record.unranked.contains(UnrankedReason::Imported);
    QJsonObject header = recordHeaderToJson(record);
    header["players"] = storedPlayers(players);
    // This depends on the time zone, so it is judged now and never again.
    if (daily && record.startedAt && record.endedAt && stamp != SaveStamp::Recovered)
        header["onTime"] =
            isOnTime(QDate::fromString(QString::fromStdString(record.daily), Qt::ISODate).addDays(1).startOfDay(),
                     *record.startedAt, *record.endedAt);
    QVariantList columns{static_cast<qint64>(stamp),
                         keyOf(record.kind()),
                         stateOf(record),
                         daily ? sqlText(record.daily) : QVariant(),
                         recency,
                         static_cast<qint64>(record.entryCount()),
                         record.seed ? sqlSeed(*record.seed) : QVariant(),
                         sqlText(record.dictionary.language),
                         sqlJson(header)};
    if (!row) {
        return GameNumber{database.insert("INSERT INTO games (stamp, kind, state, daily, recency, entry_count, "
                                          "seed, language, header, id) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                          columns << sqlText(record.id))};
    }
    database.run("UPDATE games SET stamp = ?, kind = ?, state = ?, daily = ?, recency = ?, entry_count = ?, "
                 "seed = ?, language = ?, header = ? WHERE number = ?",
                 columns << sqlNumber(*row));
    return *row;
}

/// A longer game gets no row in `exports`, because writing it would delay saving the last move. Such games are rare,
/// and are exported from their entries.
constexpr std::size_t mostExportedEntries = 1000;

/// Marks where the players are inserted into an export line. Inside a JSON string the quotation marks would be escaped,
/// so only the real key can match.
constexpr QByteArrayView emptyPlayers = R"("players":[])";

/// An ended game never changes but for its players, so the rest of its record is also kept as one line of JSON. Copying
/// that line is several times quicker than reading the game, and it is a second copy for a recovery.
void writeEnding(SqlConnection& database, GameNumber game, const GameRecord& record, const std::vector<Player>& players)
{
    insertResults(database, game, record);
    if (record.entryCount() > mostExportedEntries)
        return;
    QJsonObject json = recordToJson(record);
    json["players"] = QJsonArray();
    database.run("INSERT OR REPLACE INTO exports VALUES (?, ?, ?)",
                 {sqlNumber(game), sqlJson(storedPlayers(players)), sqlJson(json)});
}

} // namespace

std::optional<GameRow> findGame(SqlConnection& database, const std::string& id)
{
    SqlRows rows = database.query("SELECT number, stamp, recency IS NULL FROM games WHERE id = ?", {sqlText(id)});
    if (!rows.next())
        return std::nullopt;
    return GameRow{GameNumber{rows.number(0)}, SaveStamp{rows.number(1)}, rows.number(2) != 0};
}

std::optional<std::string> findGameId(SqlConnection& database, GameNumber game)
{
    SqlRows rows = database.query("SELECT id FROM games WHERE number = ?", {sqlNumber(game)});
    return rows.next() ? std::optional(rows.utf8(0)) : std::nullopt;
}

QJsonObject withEntries(QJsonObject header, const QJsonArray& entries)
{
    const GameKind kind = fromKey<GameKind>(header["game"].toString().toStdString()).value_or(GameKind{});
    header[rulesOf(kind).facts().entriesKey] = entries;
    return header;
}

Outcome<GameRecord> gameFromStoredJson(const QJsonObject& json, bool over, const QString& source)
{
    Outcome<GameRecord> record = recordFromJson(json, source);
    if (!record)
        return record;
    if (!record->rules().judgeAll(*record, nullptr, StoredVerdicts::Keep) || record->isOver() != over)
        return Problem{source + ": " + GameTable::tr("its moves don't fit together")};
    for (int seat = 0; seat < record->seats(); ++seat)
        record->players[seat].id = idFromText(json["players"][seat]["id"].toString());
    return record;
}

Outcome<GameRecord> readGame(SqlConnection& database, GameNumber game)
{
    const QString source = GameTable::tr("Saved game %1 is damaged").arg(static_cast<qint64>(game));
    SqlRows row = database.query("SELECT header, entry_count, id, recency IS NULL FROM games WHERE number = ?",
                                 {sqlNumber(game)});
    const QJsonObject json = row.next() ? jsonColumn(row, 0) : QJsonObject();
    if (json.isEmpty())
        return Problem{source + ": " + GameTable::tr("its set-up can't be read")};
    const QJsonArray entries = readEntries(database, game);
    if (entries.size() != row.number(1))
        return Problem{source + ": " + GameTable::tr("moves are missing")};
    Outcome<GameRecord> record = gameFromStoredJson(withEntries(json, entries), row.number(3) != 0, source);
    if (!record)
        return record;
    record->id = row.utf8(2);
    readSeats(database, game, record->players);
    return record;
}

GameNumber writeGame(SqlConnection& database, std::optional<GameNumber> row, const GameRecord& record,
                     std::size_t firstChanged, SaveStamp stamp)
{
    std::vector<Player> players = record.players;
    enrolPlayers(database, row, players);
    const GameNumber game = writeHeader(database, row, record, players, stamp);
    const std::size_t first = row ? firstChanged : 0;
    database.run("DELETE FROM entries WHERE game = ? AND position >= ?", {sqlNumber(game), static_cast<qint64>(first)});
    auto position = static_cast<qint64>(first);
    for (const QJsonValue entry : jsonOf(record.kind()).entries(record, first)) {
        database.run("INSERT INTO entries (game, position, entry) VALUES (?, ?, ?)",
                     {sqlNumber(game), position++, sqlJson(entry.toObject())});
    }
    writeSeats(database, game, players);
    if (record.isOver())
        writeEnding(database, game, record, players);
    return game;
}

GameNumber restoreGame(SqlConnection& database, const GameRecord& record, qint64 recency, std::optional<bool> onTime)
{
    const GameNumber game = writeGame(database, std::nullopt, record, 0, SaveStamp::Recovered);
    if (!record.isOver())
        database.run("UPDATE games SET recency = ? WHERE number = ?", {recency, sqlNumber(game)});
    if (onTime)
        database.run("UPDATE games SET header = json_set(header, '$.onTime', json(?)) WHERE number = ?",
                     {*onTime ? "true" : "false", sqlNumber(game)});
    return game;
}

void completeGame(SqlConnection& database, GameNumber game, const GameRecord& record)
{
    std::vector<Player> players = record.players;
    for (Player& player : players)
        player.id = idOfName(player.name, player.remote);
    enrolPlayers(database, game, players);
    writeSeats(database, game, players);
    if (record.isOver())
        writeEnding(database, game, record, players);
}

std::vector<GameNumber> unfinishedGames(SqlConnection& database)
{
    std::vector<GameNumber> games;
    SqlRows rows = database.query("SELECT number FROM games WHERE recency IS NOT NULL ORDER BY recency DESC");
    while (rows.next())
        games.push_back(GameNumber{rows.number(0)});
    return games;
}

std::vector<GameRecord> recentPractice(SqlConnection& database, const std::optional<Player>& player)
{
    SqlRows rows = database.query(
        R"(SELECT number FROM games
        WHERE number > (SELECT max(number) FROM games) - 5000
              AND (instr(header, '"use":"practice"') OR instr(header, '"use":"spelling"'))
              AND (EXISTS (SELECT 1 FROM seats WHERE game = number AND player = ?) OR instr(header, ?))
        ORDER BY number DESC LIMIT 300)",
        {player ? findPlayer(database, *player) : QVariant(), player ? QVariant() : QVariant(R"("remote":true)")});
    std::vector<GameRecord> games;
    while (rows.next()) {
        if (Outcome<GameRecord> record = readGame(database, GameNumber{rows.number(0)}))
            games.push_back(std::move(*record));
    }
    return games;
}

bool hasGameWithSeed(SqlConnection& database, GameKind kind, Seed seed)
{
    return database.number("SELECT 1 FROM games WHERE seed = ? AND kind = ?", {sqlSeed(seed), keyOf(kind)}).has_value();
}

void deleteGames(SqlConnection& database, const std::set<std::string>& ids)
{
    QJsonArray numbers;
    for (const std::string& id : ids) {
        if (const std::optional<GameRow> row = findGame(database, id))
            numbers.append(static_cast<qint64>(row->number));
    }
    const QVariantList list{sqlJson(numbers)};
    for (const char* rows :
         {"results WHERE game", "entries WHERE game", "exports WHERE game", "seats WHERE game", "games WHERE number"})
        database.run(std::string("DELETE FROM ") + rows + " IN (SELECT value FROM json_each(?))", list);
}

void clearSeat(SqlConnection& database, GameNumber game, int seat)
{
    const QVariantList place{sqlNumber(game), seat};
    database.run("DELETE FROM seats WHERE game = ? AND seat = ?", place);
    // The row stays, like an AI's, so that the others' results still count this opponent.
    database.run("UPDATE results SET player = NULL, category = NULL WHERE game = ? AND seat = ?", place);
    const auto inJson = [&](const QString& list) {
        const QString player = list + '[' + QString::number(seat) + ']';
        return QVariantList{player + ".name", player + ".id", sqlNumber(game)};
    };
    database.run("UPDATE games SET header = json_remove(json_replace(header, ?, ''), ?) "
                 "WHERE number = ? AND json_valid(header)",
                 inJson("$.players"));
    database.run("UPDATE exports SET players = json_remove(json_replace(players, ?, ''), ?) "
                 "WHERE game = ? AND json_valid(players)",
                 inJson("$"));
}

void dropWhatNoGameUses(SqlConnection& database)
{
    database.run("DELETE FROM players WHERE id NOT IN (SELECT player FROM seats)");
    database.run("DELETE FROM categories WHERE NOT EXISTS (SELECT 1 FROM results WHERE category = categories.id)");
}

QByteArray exportLine(const GameRecord& record)
{
    return compactJson(recordToJson(record));
}

Outcome<void> exportGames(SqlConnection& database,
                          const std::function<void(const std::string& id, const QByteArray& line)>& write)
{
    SqlRows rows = database.query(checkedVersion(database) == 1
                                      ? "SELECT number, NULL, NULL, id FROM games ORDER BY number"
                                      : R"(SELECT number, iif(json_valid(record), CAST(record AS BLOB), NULL),
                    players || ifnull((SELECT group_concat(player) FROM seats WHERE seats.game = number), ''), id
             FROM games LEFT JOIN exports ON exports.game = number ORDER BY number)");
    // Games with the same seats have the same current names, so only the first such game is read in full.
    QHash<QString, QByteArray> playersBySeats;
    Outcome<void> outcome;
    while (rows.next()) {
        const GameNumber game{rows.number(0)};
        QByteArray line = rows.bytes(1);
        const QString seats = rows.text(2);
        if (const qsizetype at = line.indexOf(emptyPlayers); at >= 0 && playersBySeats.contains(seats)) {
            write(rows.utf8(3), line.replace(at + emptyPlayers.size() - 2, 2, playersBySeats[seats]));
            continue;
        }
        const Outcome<GameRecord> record = readGame(database, game);
        if (record && database.status()) {
            playersBySeats[seats] = compactJson(recordHeaderToJson(*record).value("players").toArray());
            write(record->id, exportLine(*record));
        } else if (!record && outcome) {
            outcome = record.error();
        }
    }
    return outcome;
}

} // namespace wordring
