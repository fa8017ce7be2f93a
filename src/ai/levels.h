#pragma once

#include "ai/ladder.h"
#include "rules/wrestle/options.h"

// The players that need neither tables nor a clock: the seed and the position fix their moves on every platform.
// Each reaches beyond its vocabulary rather than pass, and passes only when no inoffensive word is left.

namespace wordring {

struct ScoredMove {
    Move move;
    int points = 0;
    /// As AiChoice::value.
    int value = 0;
};

/// The points that the mover's cards must bring to be worth playing now rather than later.
int cardCost(const Wrestle& position, const CardOrder& cards);
/// The points that a seat's cards are likely to bring yet.
int handWorth(const Wrestle& position, int seat);

/// The words that the level plays from, in the order that it falls back on them as they run out.
std::vector<Vocabulary> vocabulariesOf(const LevelRow& level, const Lexicon& lexicon);
/// Whether the level thinks of a word of its vocabulary this time.
bool comesToMind(const LevelRow& level, WordFacts facts, Random& random);
/// A word that the lexicon lacks is an unknown root.
WordFacts factsOfWord(const Lexicon& lexicon, WordView word);

/// The level's move, looking no further than the next reply.
Move levelMove(const LevelRow& level, const Lexicon& lexicon, const Wrestle& position, Seed seed);
/// The most points that the whole dictionary and the fewest cards give now: the yardstick for the other levels.
Move greedyMove(const Lexicon& lexicon, const Wrestle& position, Seed seed);

/// The move with its points, valued at those less the most that the next player can score.
ScoredMove scoreByReply(const Lexicon& lexicon, const Wrestle& position, const Move& move);

/// About `breadth` words for each good overlap and card order, the best first by points won, points left to the next
/// player and cards kept, then by familiarity. Empty if the vocabulary has no word left.
std::vector<ScoredMove> rankByReply(const Lexicon& lexicon, const Wrestle& position, Vocabulary vocabulary,
                                    std::size_t breadth, Seed seed);

} // namespace wordring
