#pragma once

#include "storage/database/sql_connection.h"
#include "storage/history.h"
#include "system/problem.h"

namespace wordring {

/// The deletions and renamings that the player has asked for. They are kept in a file beside the database, so that no
/// backup, damaged file or lost log can undo one. Each names a game or a player by id, so it can be applied to a copy
/// of any age, and more than once.
struct Edits {
    std::set<std::string> deletedGames;
    /// For each game id, the seats whose result and name are deleted. A copy from before the game's end is deleted
    /// whole, because it couldn't be continued without that player.
    std::map<std::string, std::set<int>> clearedSeats;
    /// Maps each renamed player's id to who they are now. A player who was merged into another has that player's id.
    std::map<PlayerId, Player> renamed;
    /// Whether some copy of the games may still lack one of the above.
    bool pending = false;

    /// A missing or damaged file reads as no edits.
    static Edits read(const QString& dataDir);
    /// The caller holds lockBackups().
    Outcome<void> write(const QString& dataDir) const;

    // Each of these looks up in `database` which games and players the request affects, and adds the edits for them.

    /// Returns the renamed player. If another player already has the name, the result has that player's id.
    Player rename(SqlConnection& database, const Player& player, const std::string& name);
    /// The game goes too, if nobody else has a result in it.
    void removeResult(SqlConnection& database, const std::string& game, int seat);
    /// Removes the player's results, and the unfinished games that can't go on without them.
    void removePlayer(SqlConnection& database, const Player& player);
    /// Removes the guests' results from every ended game, and the unfinished games in which only guests play.
    void removeGuests(SqlConnection& database);
    void removeEndedGames(SqlConnection& database);
    /// Adds the edits from `other` that concern games and players which `database` lacks.
    void addMissing(SqlConnection& database, const Edits& other);

    /// Whether anything is to be deleted from a database, which may be of any version.
    bool deletesFrom(SqlConnection& database) const;
    void applyTo(SqlConnection& database) const;
    /// Returns false if the game was deleted.
    bool applyTo(GameRecord& record) const;
};

} // namespace wordring
