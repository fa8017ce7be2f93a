#include "storage/database/game_table.h"

#include "records/record_json.h"
#include "storage/database/export_table.h"
#include "storage/database/player_table.h"
#include "storage/database/result_table.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace wordring {
namespace {

struct GameTable {
    Q_DECLARE_TR_FUNCTIONS(GameTable)
};

/// As text, since a seed can be too large for SQLite's numbers.
QVariant sqlSeed(Seed seed)
{
    return QString::number(static_cast<quint64>(seed));
}

QVariant sqlJson(const QJsonObject& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonObject jsonColumn(const SqlRows& row, int column)
{
    return QJsonDocument::fromJson(row.text(column).toUtf8()).object();
}

GameRow gameRowFrom(const SqlRows& row)
{
    return {GameNumber{row.number(0)}, SaveStamp{row.number(1)}, row.number(2) != 0};
}

const char* stateOf(const GameRecord& record)
{
    if (!record.isOver())
        return "unfinished";
    return record.ending == Ending::Quit ? "quit" : "finished";
}

/// Up to the first gap.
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
                       SaveStamp stamp)
{
    QVariant recency;
    if (!record.isOver())
        recency = database.number("SELECT max(recency) FROM games WHERE recency IS NOT NULL").value_or(0) + 1;
    // Somebody else's daily is no try at today's.
    const bool daily = !record.daily.empty() && !record.unranked.contains(UnrankedReason::Imported);
    QVariantList columns{static_cast<qint64>(stamp),
                         keyOf(record.kind()),
                         stateOf(record),
                         daily ? sqlText(record.daily) : QVariant(),
                         recency,
                         static_cast<qint64>(record.entryCount()),
                         record.seed ? sqlSeed(*record.seed) : QVariant(),
                         sqlText(record.dictionary.language),
                         sqlJson(recordHeaderToJson(record))};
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

void dropWhatNoGameUses(SqlConnection& database)
{
    database.run("DELETE FROM players WHERE id NOT IN (SELECT player FROM seats)");
    database.run("DELETE FROM categories WHERE NOT EXISTS (SELECT 1 FROM results WHERE category = categories.id)");
}

} // namespace

std::optional<GameRow> findGame(SqlConnection& database, const std::string& id)
{
    SqlRows rows = database.query("SELECT number, stamp, recency IS NULL FROM games WHERE id = ?", {sqlText(id)});
    return rows.next() ? std::optional(gameRowFrom(rows)) : std::nullopt;
}

std::optional<std::string> findGameId(SqlConnection& database, GameNumber game)
{
    SqlRows rows = database.query("SELECT id FROM games WHERE number = ?", {sqlNumber(game)});
    return rows.next() ? std::optional(rows.utf8(0)) : std::nullopt;
}

Outcome<GameRecord> assembleGame(QJsonObject header, const QJsonArray& entries, bool over, const QString& source)
{
    const GameKind kind = fromKey<GameKind>(header["game"].toString().toStdString()).value_or(GameKind{});
    header[rulesOf(kind).facts().entriesKey] = entries;
    Outcome<GameRecord> record = recordFromJson(header, source);
    if (record && (!record->rules().judgeAll(*record, nullptr, StoredVerdicts::Keep) || record->isOver() != over))
        return Problem{source + ": " + GameTable::tr("its moves don't fit together")};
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
    Outcome<GameRecord> record = assembleGame(json, entries, row.number(3) != 0, source);
    if (!record)
        return record;
    record->id = row.utf8(2);
    readSeatNames(database, game, record->players);
    return record;
}

GameNumber writeGame(SqlConnection& database, std::optional<GameNumber> row, const GameRecord& record,
                     std::size_t firstChanged, SaveStamp stamp)
{
    const GameNumber game = writeHeader(database, row, record, stamp);
    const std::size_t first = row ? firstChanged : 0;
    database.run("DELETE FROM entries WHERE game = ? AND position >= ?", {sqlNumber(game), static_cast<qint64>(first)});
    auto position = static_cast<qint64>(first);
    for (const Fields& entry : record.rules().entryFields(record, first)) {
        database.run("INSERT INTO entries (game, position, entry) VALUES (?, ?, ?)",
                     {sqlNumber(game), position++, sqlJson(toJson(entry))});
    }
    writeSeats(database, game, record.players);
    if (record.isOver()) {
        insertResults(database, game, record);
        writeExport(database, game, record);
    }
    return game;
}

void setRecency(SqlConnection& database, GameNumber game, qint64 recency)
{
    database.run("UPDATE games SET recency = ? WHERE number = ? AND recency IS NOT NULL", {recency, sqlNumber(game)});
}

std::vector<GameNumber> unfinishedGames(SqlConnection& database)
{
    std::vector<GameNumber> games;
    SqlRows rows = database.query("SELECT number FROM games WHERE recency IS NOT NULL ORDER BY recency DESC");
    while (rows.next())
        games.push_back(GameNumber{rows.number(0)});
    return games;
}

void forEachGame(SqlConnection& database, const std::function<void(const GameRow&)>& visit)
{
    SqlRows rows = database.query("SELECT number, stamp, recency IS NULL FROM games ORDER BY number");
    while (rows.next())
        visit(gameRowFrom(rows));
}

std::vector<GameRecord> recentPractice(SqlConnection& database, const std::string& name)
{
    SqlRows rows = database.query(R"(SELECT number FROM games CROSS JOIN seats ON game = number
        WHERE number > (SELECT max(number) FROM games) - 5000 AND instr(header, '"use":"practice"')
              AND player = (SELECT id FROM players WHERE name = ?) ORDER BY number DESC LIMIT 300)",
                                  {sqlText(name)});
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

void deleteGame(SqlConnection& database, const std::string& id)
{
    const std::optional<GameRow> row = findGame(database, id);
    if (!row)
        return;
    const GameNumber game = row->number;
    database.run("DELETE FROM results WHERE game = ?", {sqlNumber(game)});
    database.run("DELETE FROM entries WHERE game = ?", {sqlNumber(game)});
    database.run("DELETE FROM exports WHERE game = ?", {sqlNumber(game)});
    forgetSeats(database, game);
    database.run("DELETE FROM games WHERE number = ?", {sqlNumber(game)});
    dropWhatNoGameUses(database);
}

QStringList unfinishedIds(SqlConnection& database)
{
    QStringList ids;
    for (SqlRows rows = database.query("SELECT id FROM games WHERE recency IS NOT NULL"); rows.next();)
        ids << rows.text(0);
    return ids;
}

void deleteGamesExcept(SqlConnection& database, const QStringList& unfinished)
{
    database.run("DELETE FROM results");
    database.run("DELETE FROM exports");
    database.run("DELETE FROM games WHERE recency IS NULL OR id NOT IN (SELECT value FROM json_each(?))",
                 {QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(unfinished)).toJson())});
    database.run("DELETE FROM seats WHERE game NOT IN (SELECT number FROM games)");
    database.run("DELETE FROM entries WHERE game NOT IN (SELECT number FROM games)");
    dropWhatNoGameUses(database);
}

} // namespace wordring
