#pragma once

#include "storage/database/sql_connection.h"
#include "storage/history.h"
#include "system/problem.h"

#include <QJsonObject>

#include <functional>

namespace wordring {

/// Drawn at random for each save, so that a window can tell whether a game is still as it left it.
enum class SaveStamp : qint64 {
    /// A recovery wrote the game, perhaps from an old backup, so a window that has it open may write over it.
    Recovered = 0,
};

struct GameRow {
    GameNumber number{};
    SaveStamp stamp{};
    bool over = false;
};

std::optional<GameRow> findGame(SqlConnection& database, const std::string& id);
std::optional<std::string> findGameId(SqlConnection& database, GameNumber game);

/// Builds a record from its stored JSON, which also has the players' ids. It fails unless every move has a verdict and
/// can be played, and `over` agrees with whether the game has ended.
Outcome<GameRecord> gameFromStoredJson(const QJsonObject& json, bool over, const QString& source);
/// Joins a game's header and entries, which are stored in separate tables, into one JSON object.
QJsonObject withEntries(QJsonObject header, const QJsonArray& entries);
/// The players in the result have their current names, which may differ from those they played under.
Outcome<GameRecord> readGame(SqlConnection& database, GameNumber game);

/// Writes the header, the entries from `firstChanged` on, and the results if the game is over.
/// With no `row` it adds the whole game.
GameNumber writeGame(SqlConnection& database, std::optional<GameNumber> row, const GameRecord& record,
                     std::size_t firstChanged, SaveStamp stamp);
/// Adds a game that was recovered from another file, together with the two facts that its record doesn't hold.
GameNumber restoreGame(SqlConnection& database, const GameRecord& record, qint64 recency, std::optional<bool> onTime);
/// Adds what version 1 left out of a stored game: its seats, its export and the AIs' results.
void completeGame(SqlConnection& database, GameNumber game, const GameRecord& record);

/// Returns the unfinished games, most recently played first.
std::vector<GameNumber> unfinishedGames(SqlConnection& database);

/// Returns the player's games, ended or not, that used a word list for practice or spelling. With no player, it returns
/// those that had guests. It looks only among the latest few thousand games.
std::vector<GameRecord> recentPractice(SqlConnection& database, const std::optional<Player>& player);

bool hasGameWithSeed(SqlConnection& database, GameKind kind, Seed seed);

void deleteGames(SqlConnection& database, const std::set<std::string>& ids);
/// Deletes that seat's result and its player's name. Its moves stay, since the other scores depend on them.
void clearSeat(SqlConnection& database, GameNumber game, int seat);
/// Deletes the players and categories that no game needs any more.
void dropWhatNoGameUses(SqlConnection& database);

/// Formats a game as one line of the output of `wordring-cli games`.
QByteArray exportLine(const GameRecord& record);
/// Passes every game's id and export line to `write`, oldest first. It skips damaged games, and returns the problem
/// with the first of them.
Outcome<void> exportGames(SqlConnection& database,
                          const std::function<void(const std::string& id, const QByteArray& line)>& write);

} // namespace wordring
