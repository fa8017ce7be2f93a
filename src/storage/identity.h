#pragma once

#include "rules/player.h"

#include <QString>

namespace wordring {

std::string newGameId();
PlayerId newPlayerId();

/// The id of someone whom a file of version 1 or 2 knows only by name. The settings, the database and each backup are
/// upgraded at different times, and this makes them agree.
PlayerId idOfName(const std::string& name, bool guest = false);

QString idText(PlayerId id);
/// None if the text is no id.
PlayerId idFromText(const QString& text);

// Someone who has given no name is "Player 2" in every file, and that in the window's language on screen.

QString unnamedPlayer(int number);
bool isUnnamed(const QString& name);
QString storedName(const QString& name);
QString shownName(const QString& name);

/// Both are people, with the same id or, where one has none, the same name.
bool isSamePerson(const Player& one, const Player& other);
/// Gives the seats of `before` the name and id of `now`.
void renameIn(std::vector<Player>& seats, const Player& before, const Player& now);

} // namespace wordring
