#pragma once

#include "base/random.h"
#include "lexicon/lexicon.h"

namespace wordring {

/// Whether this is an everyday root of 5–9 letters that is neither offensive nor unpleasant.
bool isGoodStartWord(std::string_view word, WordFacts facts);

/// A good start word, or the nearest that a small list has; never an offensive one. A game starts with number 0.
std::string dealStartWord(const Lexicon& lexicon, Seed seed, std::size_t number = 0);

} // namespace wordring
