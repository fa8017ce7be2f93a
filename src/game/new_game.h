#pragma once

#include "wordlists/dictionary.h"

#include <QDate>

namespace wordring {

/// Short enough for a game code.
Seed randomSeed();

/// The same for everyone on that date.
GameRecord dailySetup(GameKind kind, QDate date);
/// The same settings with a new seed; the next player starts.
GameRecord rematchSetup(const GameRecord& previous, Seed seed);

/// The AI's level, where one person at this window plays one AI.
std::optional<Level> soleOpponent(const std::vector<Player>& players);
/// Makes those seats one person and one AI of that level. If there were several people, it is whoever is playing.
void seatAgainst(std::vector<Player>& players, Level level);

/// Gives each nameless seat a name. `own`, unless nameless or already seated, takes the first such seat at this window.
void nameSeats(std::vector<Player>& players, const Player& own);
/// The name under which an AI is stored. Windows show it translated.
std::string storedAiName(Level level);

/// Turns a set-up into a game that is ready for its first move.
GameRecord dealGame(GameRecord setup, const Dictionary& dictionary);
/// A new, unranked game at the position before that entry.
GameRecord retryFrom(GameRecord record, std::size_t entry);

/// Whether any person has made a move.
bool hasBegun(const GameRecord& record);
/// Whether an unfinished game is worth coming back to: a new one would not do as well.
bool isWorthKeeping(const GameRecord& record);

void markFinished(GameRecord& record);
/// The player ends the game before its last move.
void markQuit(GameRecord& record);

} // namespace wordring
