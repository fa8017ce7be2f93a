#pragma once

#include "base/random.h"
#include "lexicon/lexicon.h"

namespace wordring {

/// A list of up to this many words is dealt in turn when it is the dictionary.
constexpr WordId maxShortListWords = 1000;
/// A rack grows to hide a word of up to this many letters.
constexpr int maxPracticeLetters = 12;

/// The list's words of `shortest` to `longest` letters, in the order in which a game deals them: first those of the
/// plan, and then as the seed has it. Masked words are left out, but a history class may well be set `slavery`.
std::vector<WordId> wordsInTurn(const Lexicon& list, std::size_t shortest, std::size_t longest, Seed seed,
                                std::span<const WordId> plan = {});

/// The word of that deal, counted from 0. After the last word the first comes again. Empty if no word fits.
std::optional<Word> wordInTurn(const Lexicon& list, std::span<const WordId> order, std::size_t deal);

} // namespace wordring
