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
    /// By game, the seats whose result and name are deleted. A copy from before the game's end is deleted whole, since
    /// it couldn't be played on.
    std::map<std::string, std::set<int>> clearedSeats;
    /// Who each renamed player is now. Someone who was joined with another player has that one's id.
    std::map<PlayerId, Player> renamed;
    /// Whether some copy of the games may still lack one of the above.
    bool pending = false;

    /// A missing or damaged file reads as no edits.
    static Edits read(const QString& dataDir);
    /// The caller holds lockBackups().
    Outcome<void> write(const QString& dataDir) const;

    // Each of these works out from a database what the player's wish means there, and adds that.

    /// Returns who the player is now: if the name is in use, that other player.
    Player rename(SqlConnection& database, const Player& player, const std::string& name);
    /// The game goes too, if nobody else has a result in it.
    void removeResult(SqlConnection& database, const std::string& game, int seat);
    /// With their results, and the unfinished games that can't go on without them.
    void removePlayer(SqlConnection& database, const Player& player);
    /// From every ended game.
    void removeGuests(SqlConnection& database);
    void removeEndedGames(SqlConnection& database);
    /// Adds those of the other edits that concern games and players which `database` lacks.
    void addMissing(SqlConnection& database, const Edits& other);

    /// Whether anything is to be deleted from a database, which may be of any version.
    bool deletesFrom(SqlConnection& database) const;
    void applyTo(SqlConnection& database) const;
    /// Returns false if the game was deleted.
    bool applyTo(GameRecord& record) const;
};

} // namespace wordring
