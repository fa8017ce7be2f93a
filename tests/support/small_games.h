#pragma once

#include "base/random.h"
#include "rules/wrestle/wrestle.h"

// Seeded games small enough for a textbook search, which shares no code with Expert's.

namespace wordring::test {

struct SmallGame {
    std::vector<WordEntry> words;
    std::shared_ptr<const Lexicon> lexicon;
    Wrestle position;
};

/// A position with `turnsLeft` turns to go and any cards spent, in a dictionary of at most `mostWords` words, of which
/// some may be offensive, inflected, related to others or used. Half of the positions have Fresh words.
SmallGame smallGame(Seed seed, int seats, int turnsLeft, int mostWords);

/// Minimax with the textbook alpha-beta cut-off and nothing else: every card order and every word, on whole chains.
/// The mover plays no offensive word. With more than two seats it serves for the last two turns.
int minimaxValue(const SmallGame& game);
int minimaxValueOf(const SmallGame& game, const Move& move);

} // namespace wordring::test
