#pragma once

#include "base/random.h"
#include "lexicon/lexicon.h"

namespace wordring {

/// Whether this is an everyday root of 5–9 letters that is neither offensive nor unpleasant.
bool isGoodStartWord(WordView word, WordFacts facts);

/// Whether the first mover could score much on it without a card: more than 16 with a word that people know, or more
/// than 25 with any.
bool isGift(const Word& start, const Lexicon& lexicon);

/// A good start word that is no gift, or the nearest that a small list has; never an offensive one. A game starts with
/// number 0. A list for practice gives its words in turn.
Word dealStartWord(const Lexicon& lexicon, Seed seed, std::size_t number = 0);

/// The start word that a list for practice gives; empty for any other lexicon, or if it has no word to give.
std::optional<Word> practiceStartWord(const Lexicon& lexicon, Seed seed, std::size_t number,
                                      std::span<const WordId> plan = {});

/// Like dealStartWord(), from the words that give the first mover no advantage. Quick enough for the GUI thread.
Word dealBalancedStartWord(const Lexicon& lexicon, Seed seed, std::size_t number = 0);

} // namespace wordring
