#pragma once

#include "storage/database/sql_connection.h"
#include "storage/history.h"
#include "system/problem.h"

#include <QJsonObject>

namespace wordring {

/// Drawn at random for each save, so that a window can tell whether a game is still as it left it.
enum class SaveStamp : qint64 {
    /// The game may be behind, and a window that has it open may write over it.
    Recovered = 0,
};

struct GameRow {
    GameNumber number{};
    SaveStamp stamp{};
    bool over = false;
};

std::optional<GameRow> findGame(SqlConnection& database, const std::string& id);
std::optional<std::string> findGameId(SqlConnection& database, GameNumber game);

/// Every move of the record has a verdict and can be played; a game of which that isn't so is a problem.
Outcome<GameRecord> assembleGame(QJsonObject header, const QJsonArray& entries, bool over, const QString& source);
/// Assembles a stored game, with the names that its people have now.
Outcome<GameRecord> readGame(SqlConnection& database, GameNumber game);

/// Writes the header, the entries from `firstChanged` on, and the results if the game is over.
/// With no `row` it adds the whole game.
GameNumber writeGame(SqlConnection& database, std::optional<GameNumber> row, const GameRecord& record,
                     std::size_t firstChanged, SaveStamp stamp);
/// Places an unfinished game among the others.
void setRecency(SqlConnection& database, GameNumber game, qint64 recency);

/// Most recently played first.
std::vector<GameNumber> unfinishedGames(SqlConnection& database);
/// In the order in which they were started. It visits what it can reach before any fault.
void forEachGame(SqlConnection& database, const std::function<void(const GameRow&)>& visit);

/// That player's games with a list for practice, ended or not. It looks only among the latest few thousand games.
std::vector<GameRecord> recentPractice(SqlConnection& database, const std::string& name);

bool hasGameWithSeed(SqlConnection& database, GameKind kind, Seed seed);

void deleteGame(SqlConnection& database, const std::string& id);
QStringList unfinishedIds(SqlConnection& database);
/// Keeps only the unfinished games with these ids.
void deleteGamesExcept(SqlConnection& database, const QStringList& unfinished);

} // namespace wordring
