#pragma once

#include "ai/rating.h"
#include "storage/database/sql_connection.h"
#include "storage/history.h"

#include <QDateTime>

namespace wordring {

/// Returns the category's row id in `categories`, and adds the row if it is new.
qint64 categoryIdFor(SqlConnection& database, LeaderboardCategory category);
/// A key is a JSON object of the game's settings, with "game", "against", "language", "list", "use" and "daily".
/// A damaged value reads as a default.
LeaderboardCategory categoryFromKey(const QString& key, const std::string& listName);

/// Adds a row for each seat of an ended game that has none yet. The game's seats must have been written.
void insertResults(SqlConnection& database, GameNumber game, const GameRecord& record);

/// Every person's result, ranked.
History readHistory(SqlConnection& database);
/// `dataDir` has the word lists, which are needed to spell the best words.
Statistics readStatistics(SqlConnection& database, const Player& player, const QString& dataDir);
/// That player's games of one kind that count for a rating, oldest first.
std::vector<RatedGame> readRatedGames(SqlConnection& database, GameKind kind, const Player& player);
/// The seats of the household's players who beat their earlier best in this game.
std::vector<int> readPersonalBests(SqlConnection& database, GameNumber game);

/// Whether a daily challenge counts for a streak. `midnight` is the end of its day.
bool isOnTime(const QDateTime& midnight, Timestamp started, Timestamp ended);
/// Returns the id of the player's first game of that challenge, or an empty id if they have not begun it.
std::string firstDailyTry(SqlConnection& database, GameKind kind, QDate date, const Player& player,
                          const std::string& language);
std::map<QDate, FinishedDay> finishedDays(SqlConnection& database, const Player& player);

/// Works out a game's target score from its dictionary, because version 1 didn't store it.
class TargetMeasure {
public:
    /// `dataDir` has the word lists that games name.
    explicit TargetMeasure(QString dataDir) : m_dataDir(std::move(dataDir)) {}

    /// Brings the results of an ended game up to date.
    void update(SqlConnection& database, GameNumber game, GameRecord record);

private:
    const Lexicon* lexiconOf(const DictionaryRef& ref);

    QString m_dataDir;
    std::map<std::string, std::shared_ptr<const Lexicon>> m_lexicons;
};

} // namespace wordring
