#include "storage/database/schema.h"

#include "storage/database/category_table.h"
#include "storage/database/database_file.h"
#include "storage/database/export_table.h"
#include "storage/database/game_table.h"
#include "storage/database/player_table.h"
#include "storage/database/result_table.h"
#include "storage/database/target_measure.h"
#include "system/log.h"
#include "wordlists/word_list_store.h"

namespace wordring {
namespace {

struct Schema {
    Q_DECLARE_TR_FUNCTIONS(Schema)
};

/// "Wrng", in the file's header.
constexpr qint64 applicationId = 0x57726e67;

/// Our own statements are refused only where a table or a column has gone, or the header names an unknown format.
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

/// The seats of unfinished games, what the AIs scored, and each game's target.
void addWhatOnlyRecordsKnow(SqlConnection& database, const QString& dataDir)
{
    TargetMeasure targets(dataDir);
    forEachGame(database, [&](const GameRow& row) {
        const Outcome<GameRecord> record = readGame(database, row.number);
        if (!record)
            return;
        writeSeats(database, row.number, record->players);
        if (!record->isOver())
            return;
        writeExport(database, row.number, *record);
        insertResults(database, row.number, *record);
        targets.update(database, row.number, *record);
    });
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
    addWhatOnlyRecordsKnow(database, dataDir);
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
    // No release will count this far, so such a number is a bad byte.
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

QString backupPath(const QString& path, int version)
{
    return path + ".v" + QString::number(version) + ".backup";
}

void migrate(SqlConnection& database, const QString& path, const QString& dataDir)
{
    const int found = checkedVersion(database);
    if (found == databaseVersion || !database.status())
        return;
    if (found > 0)
        copyDatabase(database, backupPath(path, found));
    SqlTransaction transaction(database, SqlTransaction::Mode::Write);
    // Asked again under the lock: another window may have been quicker.
    const int version = checkedVersion(database);
    if (version < 1)
        makeVersion1(database);
    database.run("PRAGMA application_id = " + std::to_string(applicationId));
    database.run("PRAGMA user_version = " + std::to_string(databaseVersion));
    if (version < 2)
        makeVersion2(database, dataDir);
    treatRejectionAsDamage(database);
    if (transaction.commit())
        qCInfo(logStorage) << "Migrated" << path << "from version" << version;
}

void checkTables(SqlConnection& database)
{
    database.run("SELECT number, games.id, stamp, kind, state, daily, recency, entry_count, header, seed, language, "
                 "entries.game, position, entry, categories.id, key, list_name, players.id, name, seats.game, "
                 "seats.seat, seats.player, former, current, results.game, results.seat, category, results.player, "
                 "level, ended_at, score, marks, remote, won, rounds, best_points, longest_overlap, earned, possible, "
                 "best_word, rival_score, exports.game, exports.players, record "
                 "FROM games, entries, categories, players, seats, list_ids, results, exports LIMIT 0");
    treatRejectionAsDamage(database);
}

} // namespace wordring
