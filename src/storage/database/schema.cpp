#include "storage/database/schema.h"

#include "storage/database/game_table.h"
#include "storage/database/result_table.h"
#include "storage/identity.h"
#include "wordlists/word_list_store.h"

namespace wordring {
namespace {

struct Schema {
    Q_DECLARE_TR_FUNCTIONS(Schema)
};

/// These four bytes spell "Wrng", and mark the file's header as ours.
constexpr qint64 applicationId = 0x57726e67;

/// Call this after a read-only statement that SQLite can reject only if a table, a column or the header is damaged.
void treatRejectionAsDamage(SqlConnection& database)
{
    if (!database.status() && database.status().error().kind == SqlFault::Kind::Rejected)
        database.fail({SqlFault::Kind::Damaged, database.recover().error().cause});
}

void runAll(SqlConnection& database, std::initializer_list<const char*> statements)
{
    for (const char* statement : statements)
        database.run(statement);
}

// Each makeVersion function makes one version from the one before. A released one never changes. docs/dev/database.md
// explains each column.

void makeVersion1(SqlConnection& database)
{
    // clang-format off
    runAll(database, {
        R"(CREATE TABLE games (
            number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, stamp INTEGER NOT NULL,
            kind TEXT NOT NULL, state TEXT NOT NULL, daily TEXT, recency INTEGER, entry_count INTEGER NOT NULL,
            header TEXT NOT NULL))",
        "CREATE INDEX games_by_recency ON games (recency) WHERE recency IS NOT NULL",
        "CREATE INDEX games_by_day ON games (kind, daily) WHERE daily IS NOT NULL",
        R"(CREATE TABLE entries (
            game INTEGER NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL,
            PRIMARY KEY (game, position)) WITHOUT ROWID)",
        R"(CREATE TABLE boards (
            id INTEGER PRIMARY KEY, kind TEXT NOT NULL, level TEXT NOT NULL, rounds INTEGER NOT NULL,
            submissions INTEGER NOT NULL, clock_seconds INTEGER NOT NULL, start_choice TEXT NOT NULL,
            start TEXT NOT NULL, opposition TEXT NOT NULL, dictionary TEXT NOT NULL, daily TEXT NOT NULL,
            list_name TEXT NOT NULL,
            UNIQUE (kind, level, rounds, submissions, clock_seconds, start_choice, start, opposition, dictionary,
                    daily)))",
        "CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE)",
        R"(CREATE TABLE results (
            game INTEGER NOT NULL, seat INTEGER NOT NULL, board INTEGER NOT NULL, name INTEGER NOT NULL,
            ended_at INTEGER NOT NULL, score INTEGER NOT NULL, marks INTEGER NOT NULL, remote INTEGER NOT NULL,
            won INTEGER NOT NULL, rounds INTEGER NOT NULL, best_points INTEGER NOT NULL,
            longest_overlap INTEGER NOT NULL, earned INTEGER NOT NULL, possible INTEGER NOT NULL,
            best_word TEXT NOT NULL,
            PRIMARY KEY (game, seat)) WITHOUT ROWID)",
        "CREATE INDEX results_by_board ON results (board, marks, score)",
        // Has all that the leaderboard reads, in its order.
        "CREATE INDEX results_by_score ON results (score DESC, ended_at, game, seat, board, name, marks, remote)",
    });
    // clang-format on
}

/// Fills in what version 1 had only in its records. It uses today's code, so it runs after the last migration.
void addWhatOnlyRecordsKnow(SqlConnection& database, const QString& dataDir)
{
    TargetMeasure targets(dataDir);
    for (SqlRows games = database.query("SELECT number FROM games ORDER BY number"); games.next();) {
        const GameNumber game{games.number(0)};
        const Outcome<GameRecord> record = readGame(database, game);
        if (record)
            completeGame(database, game, *record);
        if (record && record->isOver())
            targets.update(database, game, *record);
    }
    database.run(R"(UPDATE results SET rival_score = (SELECT max(score) FROM results AS other
                    WHERE other.game = results.game AND other.seat != results.seat) WHERE rival_score IS NULL)");
}

void makeVersion2(SqlConnection& database, const QString& dataDir)
{
    // clang-format off
    runAll(database, {
        "ALTER TABLE games ADD COLUMN seed TEXT",
        "ALTER TABLE games ADD COLUMN language TEXT NOT NULL DEFAULT 'en'",
        "UPDATE games SET seed = json_extract(header, '$.seed') WHERE json_valid(header)",
        "CREATE INDEX games_by_seed ON games (seed)",
        "ALTER TABLE names RENAME TO players",
        R"(CREATE TABLE seats (
            game INTEGER NOT NULL, seat INTEGER NOT NULL, player INTEGER NOT NULL,
            PRIMARY KEY (game, seat)) WITHOUT ROWID)",
        "INSERT INTO seats SELECT game, seat, name FROM results",
        "CREATE TABLE list_ids (former TEXT PRIMARY KEY, current TEXT NOT NULL) WITHOUT ROWID",
        "CREATE TABLE categories (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, list_name TEXT NOT NULL)",
        "ALTER TABLE results RENAME TO first_results",
        R"(CREATE TABLE results (
            game INTEGER NOT NULL, seat INTEGER NOT NULL, category INTEGER, player INTEGER, level TEXT,
            ended_at INTEGER NOT NULL, score INTEGER NOT NULL, marks INTEGER NOT NULL, remote INTEGER NOT NULL,
            won INTEGER NOT NULL, rounds INTEGER NOT NULL, best_points INTEGER NOT NULL,
            longest_overlap INTEGER NOT NULL, earned INTEGER NOT NULL, possible INTEGER NOT NULL,
            best_word TEXT NOT NULL, rival_score INTEGER,
            PRIMARY KEY (game, seat)) WITHOUT ROWID)",
        "CREATE TABLE exports (game INTEGER PRIMARY KEY, players TEXT NOT NULL, record TEXT NOT NULL)",
    });
    for (const auto& [former, current] : WordListStore::renamedIds(dataDir))
        database.run("INSERT INTO list_ids VALUES (?, ?)", {sqlText(former), sqlText(current)});

    // People's results are copied rather than worked out again, so that they outlive a damaged record.
    for (SqlRows boards = database.query(R"(SELECT id, json_object(
        'game', kind, 'level', nullif(level, ''), 'rounds', nullif(rounds, 0), 'submissions', submissions,
        'clockSeconds', clock_seconds, 'startChoice', nullif(start_choice, ''), 'start', nullif(start, ''),
        'against', opposition, 'list', iif(list_name = '', NULL, dictionary), 'daily', daily), list_name FROM boards)");
         boards.next();) {
        database.run(R"(INSERT INTO results SELECT game, seat, ?, name, NULL, ended_at, score, marks, remote, won,
                        rounds, best_points, longest_overlap, earned, possible, best_word, NULL
                        FROM first_results WHERE board = ?)",
                     {categoryIdFor(database, categoryFromKey(boards.text(1), boards.utf8(2))), boards.number(0)});
    }
    runAll(database, {
        "DROP TABLE first_results",
        "DROP TABLE boards",
        "CREATE INDEX results_by_category ON results (category, marks, score)",
        "CREATE INDEX results_by_player ON results (player)",
        // Has all that the leaderboard reads, in its order.
        R"(CREATE INDEX results_by_score
            ON results (score DESC, ended_at, game, seat, category, player, marks, remote, rival_score)
            WHERE player IS NOT NULL)",
    });
    // clang-format on
}

/// Gives each player an id. Version 2 had one row for each name, so this separates guests from local players of the
/// same name, and merges the translations of default names such as "Player 1".
void identifyPlayers(SqlConnection& database)
{
    // clang-format off
    runAll(database, {
        "ALTER TABLE players RENAME TO second_players",
        R"(CREATE TABLE players (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL, guest INTEGER NOT NULL, identity TEXT NOT NULL UNIQUE))",
        // Having every column makes this a second copy of the table, for a recovery.
        "CREATE INDEX players_by_name ON players (name, guest, identity)",
        R"(CREATE TABLE second_seats AS SELECT seats.game, seats.seat, seats.player, ifnull(remote, (
                SELECT iif(json_valid(header), json_extract(header, '$.players[' || seats.seat || '].remote'), 0)
                FROM games WHERE number = seats.game)) IS 1 AS guest
            FROM seats LEFT JOIN results USING (game, seat))",
        "CREATE TABLE new_rows (former INTEGER, guest INTEGER, current INTEGER, PRIMARY KEY (former, guest))",
    });
    for (SqlRows people = database.query(
             "SELECT DISTINCT id, guest, name FROM second_seats JOIN second_players ON id = player ORDER BY id, guest");
         people.next();) {
        const QString identity = idText(idOfName(people.utf8(2), people.number(1) != 0));
        database.run("INSERT OR IGNORE INTO players (name, guest, identity) VALUES (?, ?, ?)",
                     {storedName(people.text(2)), people.number(1), identity});
        database.run("INSERT INTO new_rows SELECT ?, ?, id FROM players WHERE identity = ?",
                     {people.number(0), people.number(1), identity});
    }
    runAll(database, {
        "DELETE FROM seats",
        R"(INSERT INTO seats SELECT game, seat, current FROM second_seats
            JOIN new_rows ON former = player AND new_rows.guest = second_seats.guest)",
        R"(UPDATE results SET player = (SELECT player FROM seats WHERE game = results.game AND seat = results.seat)
            WHERE player IS NOT NULL)",
        "DROP TABLE new_rows",
        "DROP TABLE second_seats",
        "DROP TABLE second_players",
    });
    // clang-format on
}

void makeVersion3(SqlConnection& database)
{
    // Version 2 marked a first try as a retry if the same day's challenge had been played in another language.
    database.run(R"(UPDATE results SET marks = 0 WHERE marks = ? AND game IN (
        SELECT number FROM games AS own WHERE daily IS NOT NULL AND NOT instr(header, '"unranked":') AND NOT EXISTS (
            SELECT 1 FROM games CROSS JOIN seats ON game = number
            WHERE (kind, daily, language) = (own.kind, own.daily, own.language) AND number < own.number
                  AND player IN (SELECT player FROM seats WHERE game = own.number))))",
                 {int{Marks::bitOf(UnrankedReason::Retry)}});
    identifyPlayers(database);
}

/// A statement that SQLite rejects unless the database has every table and column of that version.
std::string selectEveryColumn(int version)
{
    std::string columns =
        "number, games.id, stamp, games.kind, state, games.daily, recency, entry_count, header, "
        "entries.game, position, entry, results.game, results.seat, ended_at, score, marks, remote, won, "
        "results.rounds, best_points, longest_overlap, earned, possible, best_word, list_name, ";
    if (version == 1) {
        return "SELECT " + columns +
               "board, results.name, names.id, names.name, boards.id, boards.kind, level, "
               "boards.rounds, submissions, clock_seconds, start_choice, start, opposition, dictionary, boards.daily "
               "FROM games, entries, results, names, boards LIMIT 0";
    }
    if (version >= 3)
        columns += "guest, identity, ";
    return "SELECT " + columns +
           "seed, language, categories.id, key, players.id, name, seats.game, seats.seat, "
           "seats.player, former, current, category, results.player, level, rival_score, exports.game, "
           "exports.players, "
           "record FROM games, entries, categories, players, seats, list_ids, results, exports LIMIT 0";
}

} // namespace

int checkedVersion(SqlConnection& database)
{
    if (!database.status())
        return 0;
    // One statement, so that another window can't create the database between the readings.
    SqlRows header = database.query("SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
                                    "FROM pragma_user_version, pragma_application_id");
    if (!header.next()) {
        treatRejectionAsDamage(database);
        return 0;
    }
    const int version = header.smallNumber(0);
    // No release will reach this version, so such a number means that the header is damaged.
    constexpr int absurdVersion = 128;
    if (version > databaseVersion && version < absurdVersion) {
        database.fail({SqlFault::Kind::Newer,
                       Schema::tr("it comes from a newer release of Wordring (format %1; this release reads up to "
                                  "%2) and is left untouched")
                           .arg(version)
                           .arg(databaseVersion)});
    }
    const bool empty = version == 0 && header.number(2) == 0;
    if (!empty && (version < 1 || version >= absurdVersion || header.number(1) != applicationId))
        database.fail({SqlFault::Kind::Damaged, Schema::tr("it is not a Wordring database")});
    return version;
}

void migrate(SqlConnection& database, const QString& dataDir)
{
    const int version = checkedVersion(database);
    if (version == databaseVersion)
        return;
    if (version < 1)
        makeVersion1(database);
    // Damage is looked for first. Whatever SQLite rejects after this is our own mistake, and the file is sound.
    checkTables(database, std::max(version, 1));
    database.run("PRAGMA application_id = " + std::to_string(applicationId));
    database.run("PRAGMA user_version = " + std::to_string(databaseVersion));
    if (version < 2)
        makeVersion2(database, dataDir);
    if (version < 3)
        makeVersion3(database);
    if (version < 2)
        addWhatOnlyRecordsKnow(database, dataDir);
    database.run(selectEveryColumn(databaseVersion));
}

void checkTables(SqlConnection& database, int version)
{
    if (!database.status())
        return;
    database.run(selectEveryColumn(version));
    treatRejectionAsDamage(database);
}

} // namespace wordring
