#pragma once

#include "rules/record.h"

// The AI of Word Forger. Each function takes what an AI's seat may see of the game, and the game's seed. Those fix its
// words and its pace on every platform, however quick the other players are.

namespace wordring {

/// The seat's next word, or a pass once it has run out of ideas or of time.
Move racerMove(const GameRecord& view, int seat, Seed seed, const Lexicon& lexicon);

/// How long a person of that level would take over the next move. It is 0 in a game that is no race.
std::chrono::milliseconds thinkingTime(const GameRecord& view, int seat, Seed seed);

} // namespace wordring
