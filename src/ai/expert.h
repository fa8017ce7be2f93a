#pragma once

#include "ai/opponent.h"
#include "ai/search/duel.h"

namespace wordring {

/// Whether only the mover and the next player have turns left.
bool isDuel(const Wrestle& position);

/// The passes of iterative deepening, cheapest first. Only the last can be exact, and only if it reaches the end.
std::vector<search::Stage> stagesFor(const search::Duel& duel);

/// A quick move for a search to start from; empty if the vocabulary has no word left.
std::optional<ScoredMove> firstGuess(const Lexicon& lexicon, const Wrestle& position, Vocabulary vocabulary, Seed seed);

/// Expert's move in the duel's position. It keeps to words that show a meaning, so the move is proved only if no other
/// inoffensive word does better.
AiChoice searchDuel(search::Duel& duel, const Lexicon& lexicon, const Wrestle& position, Seed seed);

/// Expert's move where several opponents have turns left. It plays its best candidates out, assuming that each seat
/// then plays for itself, and so proves nothing.
AiChoice playOutTable(const Lexicon& lexicon, const Wrestle& position, Seed seed, const search::Budget& budget);

} // namespace wordring
