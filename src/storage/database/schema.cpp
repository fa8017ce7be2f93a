#include "storage/database/schema.h"

#include <QCoreApplication>
#include <QFile>

namespace wordring {
namespace {

struct Schema {
    Q_DECLARE_TR_FUNCTIONS(Schema)
};

/// "Wrng", in the file's header.
constexpr qint64 applicationId = 0x57726e67;

void backUp(SqlConnection& database, const QString& target)
{
    // Under its own name only once it is whole.
    const QString partial = target + ".partial";
    QFile::remove(partial);
    database.run("VACUUM INTO ?", {partial});
    QFile::remove(target);
    if (QFile copy(partial); !copy.rename(target))
        throw SqlFault{SqlFault::Kind::Unavailable, copy.errorString()};
}

} // namespace

std::span<const Migration> migrations()
{
    // docs/saved-data.md explains each column.
    static const std::vector<Migration> steps{{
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
    }};
    return steps;
}

int checkedVersion(SqlConnection& database, std::size_t latest)
{
    // One statement, so that another window can't create the database between the readings.
    SqlRows header = database.query("SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
                                    "FROM pragma_user_version, pragma_application_id");
    header.next();
    const int version = header.smallNumber(0);
    if (version > static_cast<int>(latest)) {
        throw SqlFault{SqlFault::Kind::Newer,
                       Schema::tr("it comes from a newer release of Wordring (format %1; this release reads up to "
                                  "%2) and is left untouched")
                           .arg(version)
                           .arg(latest)};
    }
    const bool empty = version == 0 && header.number(2) == 0;
    if (!empty && (version < 1 || header.number(1) != applicationId))
        throw SqlFault{SqlFault::Kind::Damaged, Schema::tr("it is not a Wordring database")};
    return version;
}

QString backupPath(const QString& path, int version)
{
    return path + ".v" + QString::number(version) + ".backup";
}

void migrate(SqlConnection& database, const QString& path, std::span<const Migration> steps)
{
    const int found = checkedVersion(database, steps.size());
    if (found == std::ssize(steps))
        return;
    if (found > 0)
        backUp(database, backupPath(path, found));
    SqlTransaction transaction(database, SqlTransaction::Mode::Write);
    // Asked again under the lock: another window may have been quicker.
    for (const Migration& step : steps.subspan(checkedVersion(database, steps.size()))) {
        for (const char* statement : step)
            database.run(statement);
    }
    database.run("PRAGMA application_id = " + std::to_string(applicationId));
    database.run("PRAGMA user_version = " + std::to_string(steps.size()));
    transaction.commit();
}

void checkTables(SqlConnection& database)
{
    try {
        database.run("SELECT number, games.id, stamp, games.kind, state, games.daily, recency, entry_count, header, "
                     "entries.game, position, entry, boards.id, boards.kind, level, boards.rounds, submissions, "
                     "clock_seconds, start_choice, start, opposition, dictionary, boards.daily, list_name, names.id, "
                     "names.name, results.game, seat, board, results.name, ended_at, score, marks, remote, won, "
                     "results.rounds, best_points, longest_overlap, earned, possible, best_word "
                     "FROM games, entries, boards, names, results LIMIT 0");
    } catch (SqlFault& fault) {
        if (fault.kind == SqlFault::Kind::Rejected)
            fault.kind = SqlFault::Kind::Damaged;
        throw;
    }
}

} // namespace wordring
