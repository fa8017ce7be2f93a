#pragma once

#include "rules/player.h"

#include <QString>

namespace wordring {

std::string newGameId();
PlayerId newPlayerId();

/// Derives an id from a name, for a player from a file of version 1 or 2, which had no ids. The settings, the database
/// and each backup are upgraded at different times, and deriving the id makes them all agree.
PlayerId idOfName(const std::string& name, bool guest = false);

QString idText(PlayerId id);
/// Returns PlayerId::None if the text is not an id.
PlayerId idFromText(const QString& text);

// A player who has given no name is stored under an English name such as "Player 2", which is translated on screen.

QString unnamedPlayer(int number);
bool isUnnamed(const QString& name);
QString storedName(const QString& name);
QString shownName(const QString& name);

/// Whether both are human, both local or both remote, and have the same id. If either has no id, their names are
/// compared.
bool isSamePerson(const Player& one, const Player& other);
/// Gives the seats of `before` the name and id of `now`.
void renameIn(std::vector<Player>& seats, const Player& before, const Player& now);

} // namespace wordring
