#pragma once

#include "storage/preferences.h"
#include "wordlists/dictionary.h"

#include <QDate>

namespace wordring {

/// Short enough for a game code.
Seed randomSeed();
std::string newGameId();

// A set-up is a record with players, settings and a seed, and nothing dealt yet.

GameRecord setupFromPreferences(GameKind kind, const Preferences& preferences, Seed seed);
/// The same for everyone on that date.
GameRecord dailySetup(GameKind kind, QDate date);
/// The same settings with a new seed; in Word Wrestle the next player starts.
GameRecord rematchSetup(const GameRecord& previous, Seed seed);

/// Gives each nameless seat a name: `ownName`, if there is one, goes to the first local human.
void nameSeats(std::vector<Player>& players, const QString& ownName);
/// The name under which an AI is stored. Windows show it translated.
std::string storedAiName(SeatKind level);

/// Turns a set-up into a game that is ready for its first move.
GameRecord dealGame(GameRecord setup, const Dictionary& dictionary);
/// Appends the next rack to a Word Forger game.
void dealNextRound(GameRecord& record, const Lexicon& lexicon);
/// A new, unranked game at the position before a Wrestle move, or at the start of a Forger round.
GameRecord retryFrom(GameRecord record, std::size_t entry);

void markFinished(GameRecord& record);
/// The player ends the game before its last move. That finishes an endless game.
void markQuit(GameRecord& record);

} // namespace wordring
