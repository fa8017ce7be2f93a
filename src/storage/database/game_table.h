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

/// Makes a record of its stored JSON, whose players also have their ids. It is a problem unless every move has a
/// verdict and can be played, and the game has ended exactly if `over`.
Outcome<GameRecord> gameFromStoredJson(const QJsonObject& json, bool over, const QString& source);
/// A game's stored JSON, from the two tables that it is split between.
QJsonObject withEntries(QJsonObject header, const QJsonArray& entries);
/// The game's people have the names that they have now.
Outcome<GameRecord> readGame(SqlConnection& database, GameNumber game);

/// Writes the header, the entries from `firstChanged` on, and the results if the game is over.
/// With no `row` it adds the whole game.
GameNumber writeGame(SqlConnection& database, std::optional<GameNumber> row, const GameRecord& record,
                     std::size_t firstChanged, SaveStamp stamp);
/// Adds a game that was rescued from another file, with what that file knew beyond the record.
GameNumber restoreGame(SqlConnection& database, const GameRecord& record, qint64 recency, std::optional<bool> onTime);
/// Adds what version 1 left out of a stored game: its seats, its export and the AIs' results.
void completeGame(SqlConnection& database, GameNumber game, const GameRecord& record);

/// Most recently played first.
std::vector<GameNumber> unfinishedGames(SqlConnection& database);

/// That player's games with a list for practice, ended or not. It looks only among the latest few thousand games.
std::vector<GameRecord> recentPractice(SqlConnection& database, const Player& player);

bool hasGameWithSeed(SqlConnection& database, GameKind kind, Seed seed);

void deleteGames(SqlConnection& database, const std::set<std::string>& ids);
/// Deletes that seat's result and its player's name. Its moves stay, since the other scores depend on them.
void clearSeat(SqlConnection& database, GameNumber game, int seat);
/// Deletes the players and categories that no game needs any more.
void dropWhatNoGameUses(SqlConnection& database);

/// One line of `wordring-cli games`.
QByteArray exportLine(const GameRecord& record);
/// Gives every game's id and line, oldest first. Damaged games are skipped, and the first is the problem returned.
Outcome<void> exportGames(SqlConnection& database,
                          const std::function<void(const std::string& id, const QByteArray& line)>& write);

} // namespace wordring
